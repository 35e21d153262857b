package flashover.play;

import flashover.encounter.Creature;
import flashover.encounter.Hazard;
import flashover.encounter.Reactions;
import flashover.encounter.Step;
import flashover.outrun.Hazards;
import flashover.outrun.Perils;

/** What one rule set's effects set off in the others. */
final class Consequences implements Reactions {
    @Override
    public void fellProne(Step step, int creature) {
        Perils.splash(step, creature);
    }

    @Override
    public void died(Step step, Creature creature) {
        Hazards.triggerIf(
                step,
                trigger -> trigger.kind() == Hazard.Trigger.Kind.DEATH
                        && creature.name().equalsIgnoreCase(trigger.victim()));
    }
}
