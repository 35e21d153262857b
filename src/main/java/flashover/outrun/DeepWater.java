package flashover.outrun;

import flashover.effect.Conditions;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Room;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.Immunity;
import flashover.rules.Rules;

/** Wading, swimming and going under in a hazard's water. What being under water does to breathing is in {@code Suffocation}. */
public final class DeepWater {
    private DeepWater() {}

    /** The squares in which water is deep enough to be difficult terrain for a creature, if it doesn't swim there. */
    public static Area waded(Rules rules, Encounter encounter, Creature creature) {
        int feet = rules.body(creature.sheet().size()).height() * rules.outrun().wadingPercent() / 100;
        return deeperThan(encounter, creature.elevation() + feet);
    }

    /** The squares in which water is over a creature's head. */
    public static Area swum(Rules rules, Encounter encounter, Creature creature) {
        return deeperThan(encounter, creature.headHeight(rules));
    }

    public static boolean wets(Encounter encounter, Creature creature) {
        return encounter.hazards().stream().anyMatch(it -> it.water() && it.touches(encounter.board(), creature));
    }

    /** The depth of a rising flow where it is deepest, under the highest of the ceilings that it has reached. */
    public static int deepest(Board board, Hazard hazard) {
        int highest = 0;
        for (Room room : board.rooms().holding(hazard.covered())) {
            Integer ceiling = room.label().ceiling();
            highest = Math.max(highest, ceiling == null ? Integer.MAX_VALUE : ceiling);
        }
        return Math.min(
                highest, hazard.traits().height().plus(hazard.flow().risen()).feet());
    }

    /** Puts a creature under water while it can't keep its head up. Skipped time spares it, as it does from other dangers. */
    public static void settle(Step step, int id) {
        Creature creature = step.creature(id);
        boolean under = false;
        for (Hazard hazard : step.encounter().hazards()) {
            under |= hazard.water() && holdsUnder(step, hazard, creature);
        }
        if (!under && creature.has(Condition.UNDERWATER, Source.WATER)) {
            Conditions.end(
                    step,
                    id,
                    it -> it.source() == Source.WATER && it.condition().equals(Condition.UNDERWATER));
        } else if (under
                && !step.quiet()
                && !creature.has(Condition.UNDERWATER)
                && !creature.has(Immunity.to(Condition.UNDERWATER), step.rules())) {
            step.log(LogEntry.of(LogKind.WENT_UNDER, creature));
            Conditions.impose(step, id, ActiveCondition.of(Condition.UNDERWATER, Source.WATER));
        }
    }

    private static boolean holdsUnder(Step step, Hazard water, Creature creature) {
        Board board = step.board();
        Rules rules = step.rules();
        if (!water.touches(board, creature)) {
            return false;
        }
        // Whatever holds a creature, or leaves it helpless, takes its speed.
        boolean sinks = (creature.hasEffect(ConditionEffect.NO_SPEED, rules) || creature.has(Condition.UNCONSCIOUS))
                && !creature.hasEffect(ConditionEffect.WALKS_ON_WATER, rules)
                && creature.tether() == null;
        return (sinks
                        && water.depthOn(board, creature)
                                > rules.body(creature.sheet().size()).height())
                || creature.squares(board).squares().stream().allMatch(it -> water.reachesCeiling(board, it));
    }

    private static Area deeperThan(Encounter encounter, int feet) {
        return Area.union(encounter.hazards(), it -> it.water() ? it.higherThan(encounter.board(), feet) : Area.NONE);
    }
}
