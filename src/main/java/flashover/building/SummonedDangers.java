package flashover.building;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.FireState;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Settings;
import flashover.encounter.Step;
import flashover.encounter.Structure;
import flashover.grid.Area;
import flashover.grid.Ground;
import flashover.rules.Rules;

/** What the creatures that a fire has summoned do for it. */
public final class SummonedDangers {
    private SummonedDangers() {}

    /** The further rounds that those inside a structure take off its clocks as each round starts. */
    public static int hastening(Rules rules, Encounter encounter, Structure structure) {
        int inside = 0;
        for (Creature creature : encounter.creatures()) {
            if (creature.sheet().summoned()
                    && !creature.dead()
                    && creature.squares(encounter.board())
                            .within(structure.squares())
                            .overlaps(encounter.board().all(Ground.FLOOR))) {
                inside++;
            }
        }
        return inside * rules.hastening().rounds();
    }

    /** As a creature's turn ends: a summoned one lights the square that it stands in. */
    public static void endTurn(Step step, Creature creature) {
        if (!creature.sheet().summoned() || creature.dead() || !step.on(Settings.Part.SPREAD)) {
            return;
        }
        Area unlit = creature.squares(step.board())
                .within(step.encounter().flammable())
                .minus(step.fire().burning());
        if (!unlit.isEmpty()) {
            Area square = Area.of(unlit.first());
            step.set(step.fire()
                    .plus(new FireState.Fire(
                            step.rules()
                                    .origin(step.rules().hastening().origin())
                                    .rate(),
                            square)));
            step.log(LogEntry.of(LogKind.LIT, creature).withAmount(1).withWhere(square));
        }
    }
}
