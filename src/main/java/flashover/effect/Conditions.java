package flashover.effect;

import flashover.encounter.Creature;
import flashover.encounter.Entry;
import flashover.encounter.Expiry;
import flashover.encounter.Happening;
import flashover.encounter.Lists;
import flashover.encounter.Status;
import flashover.encounter.Step;
import flashover.rules.Condition;
import flashover.rules.Hindrance;
import flashover.rules.Rules;
import java.util.function.Predicate;

/** Gaining and losing conditions. Whoever causes one logs it, with its reason. */
public final class Conditions {
    private Conditions() {}

    /** A condition from a rule. Returns false if the creature is immune to it, or dead. */
    public static boolean inflict(Step step, int id, Status status) {
        Creature creature = step.creature(id);
        boolean takes = !creature.dead() && !creature.sheet().immuneTo(status.condition());
        if (takes) {
            impose(step, id, status);
        }
        return takes;
    }

    /** A condition whatever the creature's immunities, as when the GM sets it, and all that follows from it. */
    public static void impose(Step step, int id, Status status) {
        Rules rules = step.rules();
        boolean falls =
                status.condition().equals(Condition.PRONE) && !step.creature(id).has(Condition.PRONE);
        if (status.condition().equals(Condition.EXHAUSTION)
                || !step.creature(id).statuses().contains(status)) {
            step.change(id, it -> it.plus(status));
        }
        Creature creature = step.creature(id);
        if (creature.suffers(Hindrance.DEATH, rules) && !creature.dead()) {
            Dying.die(step, id);
            return;
        }
        if (creature.suffers(Hindrance.NO_ACTIONS, rules)) {
            step.change(id, it -> it.without(Condition.CONCENTRATING));
        }
        if (status.condition().equals(Condition.UNCONSCIOUS)) {
            step.change(id, it -> it.without(Condition.HOLDING_BREATH));
        }
        if (rules.condition(status.condition()).effects().contains(Hindrance.FALLS_PRONE)
                && !creature.has(Condition.PRONE)) {
            inflict(step, id, Status.of(Condition.PRONE, status.source()));
        }
        if (creature.health().hp() > creature.maxHitPoints(rules)) {
            step.change(id, it -> it.with(it.health().withHp(it.maxHitPoints(rules))));
        }
        if (falls) {
            step.reactions().fellProne(step, id);
        }
    }

    public static void end(Step step, Creature creature, Condition condition) {
        step.change(creature.id(), it -> it.without(condition));
        step.log(Entry.of(Happening.LOST, creature)
                .about(step.rules().condition(condition).name()));
    }

    /** Ends, on every creature, the statuses whose time has come. */
    public static void expire(Step step, Predicate<Expiry> due) {
        Predicate<Status> over = status -> status.until() != null && due.test(status.until());
        for (Creature before : step.encounter().creatures()) {
            if (before.statuses().stream().anyMatch(over)) {
                step.change(before.id(), it -> it.with(Lists.minus(it.statuses(), over)));
                for (Condition condition : before.conditions()) {
                    if (!step.creature(before.id()).has(condition)) {
                        end(step, before, condition);
                    }
                }
            }
        }
    }
}
