package flashover.effect;

import flashover.common.Lists;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.rules.Ability;
import flashover.rules.Condition;
import flashover.rules.Immunity;

/** Being out of air. Until it breathes, a creature regains no hit points and can't be stabilized. */
public final class Suffocation {
    private Suffocation() {}

    /** For a creature that is suffocating already, the count goes on as it was. */
    public static void begin(Step step, int id, Source source) {
        Creature creature = step.creature(id);
        int turns = Math.max(
                step.rules().fumes().leastSuffocationTurns(), creature.sheet().modifier(Ability.CON));
        ActiveCondition status =
                ActiveCondition.of(Condition.SUFFOCATING, source).withTurnsLeft(turns);
        if (creature.has(Condition.SUFFOCATING)) {
            return;
        }
        if (source == Source.GM
                || (creature.needsAir(step.rules())
                        && !creature.has(Immunity.to(Condition.SUFFOCATING), step.rules()))) {
            step.change(id, it -> it.without(Condition.HOLDING_BREATH));
            Conditions.impose(step, id, status);
            step.log(LogEntry.of(LogKind.SUFFOCATING, creature).withAmount(turns));
        }
    }

    /** As its turn starts, it spends one of its last turns or drops. Having dropped, it is still out of air. */
    public static void countDown(Step step, int id) {
        Creature creature = step.creature(id);
        ActiveCondition status = creature.status(Condition.SUFFOCATING);
        if (status == null || status.turnsLeft() == null) {
            return;
        }
        int left = status.turnsLeft();
        step.change(
                id,
                it -> it.withStatuses(Lists.changed(
                        it.statuses(), status::equals, same -> same.withTurnsLeft(left > 0 ? left - 1 : null))));
        if (left == 0) {
            step.log(LogEntry.of(LogKind.SUFFOCATED, creature)
                    .noting(LogEntry.Note.UNTRACKED, !creature.tracksHitPoints()));
            if (creature.has(Condition.STABLE)) {
                Dying.knockOut(step, id);
            } else if (creature.tracksHitPoints() && !creature.down()) {
                Dying.drop(step, id);
            }
        }
    }

    public static void end(Step step, int id) {
        Creature creature = step.creature(id);
        if (creature.has(Condition.SUFFOCATING)) {
            step.change(id, it -> it.without(Condition.SUFFOCATING));
            if (!creature.down()) {
                step.log(LogEntry.of(LogKind.BREATHES, creature));
            }
        }
    }
}
