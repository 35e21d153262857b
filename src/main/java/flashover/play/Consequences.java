package flashover.play;

import flashover.building.Flames;
import flashover.building.Origins;
import flashover.building.Rescue;
import flashover.building.Spread;
import flashover.effect.Zones;
import flashover.encounter.Creature;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Reactions;
import flashover.encounter.Settings;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.outrun.Hazards;
import flashover.outrun.Perils;
import flashover.rules.Sheet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one rule set's effects set off in the others. */
final class Consequences implements Reactions {
    @Override
    public void fellProne(Step step, int creature) {
        Perils.splash(step, creature);
    }

    @Override
    public void died(Step step, Creature creature) {
        Hazards.triggerIf(step, trigger -> trigger.awaits(creature));
    }

    /** Being pushed into a hazard counts as moving in. Fire and fumes wait for the creature's own turn. */
    @Override
    public void shifted(Step step, int creature) {
        Rescue.follow(step);
        Perils.release(step);
        Perils.expose(step, creature);
        Zones.enter(step, creature, false);
        if (step.turn().actors().contains(creature)) {
            Rounds.faceFire(step, creature);
        }
    }

    @Override
    public void gust(Step step, @Nullable Direction way) {
        if (way != null && step.on(Settings.Part.SPREAD)) {
            Spread.fan(step, way);
        }
        Winds.stir(step, step.board().rooms().all());
    }

    @Override
    public void quench(Step step, Area area) {
        Flames.quench(step, area);
    }

    @Override
    public void ignite(Step step, Area area) {
        Origins.kindle(step, area);
    }

    @Override
    public void wind(Step step, Area area) {
        Winds.stir(step, step.board().rooms().holding(area));
    }

    @Override
    public Creature arrive(Step step, Sheet sheet, Square near) {
        Arrivals.mustHaveRoom(step, 1);
        List<Creature> added = Arrivals.add(
                step,
                sheet,
                Placement.near(step, step.rules().body(sheet.size()).squares(), near, 1, Area.NONE),
                true);
        step.log(Entry.of(Happening.JOINED, added.get(0))
                .withWhere(Area.of(added.get(0).at())));
        Arrivals.takeInitiative(step, added, false);
        return added.get(0);
    }
}
