package flashover.outrun;

import flashover.effect.Tables;
import flashover.encounter.Call;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Hazard;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.rules.RollTable;

/** The GM's own tables of complications. */
public final class Chase {
    private Chase() {}

    /** As a creature's turn ends while any hazard runs. */
    public static void complicate(Step step, Creature creature) {
        for (RollTable table : step.rules().tables()) {
            if (table.chase()
                    && !creature.dead()
                    && step.encounter().hazards().stream().anyMatch(Hazard::running)) {
                Roll roll = step.roll(Call.of(Purpose.CHASE, table.dice())
                        .withRoller(creature.name())
                        .withAbout(table.name()));
                if (!roll.skipped()) {
                    RollTable.Result result = table.result(roll.total());
                    step.log(Entry.of(Happening.CHASED, creature)
                            .withSubject(result.text())
                            .plus(roll));
                    Tables.apply(step, creature, result, Cause.of(Source.HAZARD), null);
                }
            }
        }
    }
}
