package flashover.effect;

import flashover.common.Lists;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.Health;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollReason;
import flashover.encounter.RollRequest;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.CoreRules;
import flashover.rules.Feature;
import flashover.rules.Modifier;
import flashover.rules.Side;
import flashover.rules.Trigger;
import java.util.ArrayList;
import java.util.List;

/** Life at 0 hit points. */
public final class Dying {
    /** One that dies in hiding has still not been found. */
    private static final List<Condition> KEPT_IN_DEATH = List.of(Condition.EXHAUSTION, Condition.HIDDEN);

    private Dying() {}

    /** Takes a creature to 0 hit points, where an enemy dies. */
    public static void drop(Step step, int id) {
        if (step.creature(id).side() == Side.ENEMY) {
            die(step, id);
        } else {
            knockOut(step, id);
        }
    }

    public static void knockOut(Step step, int id) {
        step.change(
                id,
                it -> it.withHealth(it.health().withHp(0).withDeathSaves(0, 0))
                        .without(Condition.STABLE)
                        .without(Condition.DEAD));
        step.log(LogEntry.of(LogKind.FELL, step.creature(id)));
        Conditions.impose(step, id, ActiveCondition.of(Condition.DYING, Source.WOUNDS));
        Conditions.inflict(step, id, ActiveCondition.of(Condition.UNCONSCIOUS, Source.WOUNDS));
    }

    /** A blow that is meant not to kill, even one that has just been dealt as if it were. */
    public static void spare(Step step, int id) {
        int hp = Math.min(
                step.rules().wounds().knockedOutWith(), step.creature(id).maxHitPoints(step.rules()));
        knockOut(step, id);
        if (step.rules().wounds().knockedOutWith() == 0) {
            stabilize(step, id);
        } else {
            step.change(
                    id, it -> it.without(Condition.DYING).withHealth(it.health().withHp(hp)));
        }
    }

    /** For a creature that may yet regenerate: it is down, but makes no death saves. */
    static void lieAtZero(Step step, int id) {
        if (!step.creature(id).down()) {
            knockOut(step, id);
            step.change(
                    id, it -> it.without(Condition.DYING).plus(ActiveCondition.of(Condition.STABLE, Source.WOUNDS)));
        }
    }

    /** Once its turn has started, and it has had its chance to regenerate. */
    public static void dieIfStillAtZero(Step step, int id) {
        if (step.creature(id).down() && step.creature(id).sheet().has(Feature.Trait.SURVIVES_AT_ZERO)) {
            die(step, id);
        }
    }

    public static void die(Step step, int id) {
        Concentration.lose(step, id);
        step.change(
                id,
                it -> it.withHealth(Health.of(0))
                        .without(status -> !KEPT_IN_DEATH.contains(status.condition()))
                        .plus(ActiveCondition.of(Condition.DEAD, Source.WOUNDS)));
        step.log(LogEntry.of(LogKind.DIED, step.creature(id)));
        Falling.ifFlying(step, id);
        MonsterTraits.trigger(step, id, Trigger.Moment.DIES);
        step.hooks().died(step, step.creature(id));
    }

    public static void stabilize(Step step, int id) {
        if (step.creature(id).hasEffect(ConditionEffect.NO_HEALING, step.rules())) {
            step.log(LogEntry.of(LogKind.STABILIZED, step.creature(id)).noting(LogEntry.Note.NO_AIR, true));
            return;
        }
        step.change(id, it -> it.withHealth(it.health().withDeathSaves(0, 0)).without(Condition.DYING));
        Conditions.impose(step, id, ActiveCondition.of(Condition.STABLE, Source.WOUNDS));
        step.log(LogEntry.of(LogKind.STABILIZED, step.creature(id)));
    }

    /** Brings the downed or the dead round, still prone. */
    public static void wake(Step step, int id, int hp) {
        step.change(
                id,
                it -> it.withHealth(it.health()
                                .withHp(it.tracksHitPoints() ? hp : 0)
                                .withDeathSaves(0, 0))
                        .without(Condition.DYING)
                        .without(Condition.STABLE)
                        .without(Condition.DEAD));
        step.change(
                id,
                it -> it.withStatuses(Lists.minus(
                        it.statuses(),
                        status ->
                                status.condition().equals(Condition.UNCONSCIOUS) && status.source() == Source.WOUNDS)));
        if (!step.creature(id).has(Condition.PRONE)
                && !step.creature(id).sheet().immuneTo(Condition.PRONE)) {
            step.change(id, it -> it.plus(ActiveCondition.of(Condition.PRONE, Source.WOUNDS)));
        }
        step.log(LogEntry.of(LogKind.WOKE, step.creature(id)));
    }

    /** Back with a share of its hit points, at least 1, and short of the exhaustion that kills. */
    public static void revive(Step step, Creature creature, int percent) {
        if (creature.has(Condition.SUFFOCATING)) {
            step.log(LogEntry.of(LogKind.HEALED, creature).withAmount(0).noting(LogEntry.Note.NO_AIR, true));
            return;
        }
        List<ActiveCondition> left =
                new ArrayList<>(creature.without(Condition.DEAD).statuses());
        while (creature.withStatuses(left).hasEffect(ConditionEffect.DEATH, step.rules())) {
            left.remove(0);
        }
        step.change(creature.id(), it -> it.withStatuses(left));
        wake(
                step,
                creature.id(),
                Math.max(1, step.creature(creature.id()).maxHitPoints(step.rules()) * Math.min(100, percent) / 100));
    }

    public static void deathSave(Step step, int id) {
        Creature creature = step.creature(id);
        CoreRules.DeathSaves rule = step.rules().dying();
        List<RollReason> reasons = creature.reasons(step.rules(), Modifier.Target.SAVES, null);
        Roll save = step.roll(RollRequest.d20(RollPurpose.DEATH_SAVE, creature, null, 0, reasons)
                .withDc(rule.dc()));
        LogEntry entry = LogEntry.of(LogKind.DEATH_SAVE, creature).plus(save);
        if (save.numbered()
                && save.natural() >= rule.revivesOn()
                && !creature.hasEffect(ConditionEffect.NO_HEALING, step.rules())) {
            step.log(entry);
            wake(step, id, Math.min(rule.revivesWith(), creature.maxHitPoints(step.rules())));
        } else if (save.numbered() && save.natural() <= rule.fumbleOn()) {
            addDeathSaves(step, id, 0, rule.fumbleFailures(), entry);
        } else {
            addDeathSaves(step, id, save.succeeded() ? 1 : 0, save.failed() ? 1 : 0, entry);
        }
    }

    /** Damage that doesn't kill outright, taken at 0 hit points. */
    static void hurt(Step step, int id, boolean critical) {
        step.change(id, it -> it.without(Condition.STABLE));
        Conditions.impose(step, id, ActiveCondition.of(Condition.DYING, Source.WOUNDS));
        int failures = critical ? step.rules().dying().criticalFailures() : 1;
        addDeathSaves(step, id, 0, failures, LogEntry.of(LogKind.HURT_WHILE_DOWN, step.creature(id)));
    }

    private static void addDeathSaves(Step step, int id, int successes, int failures, LogEntry entry) {
        Health before = step.creature(id).health();
        CoreRules.DeathSaves rule = step.rules().dying();
        Health after = before.withDeathSaves(
                Math.min(rule.successes(), before.successes() + successes),
                Math.min(rule.failures(), before.failures() + failures));
        step.change(id, it -> it.withHealth(after));
        step.log(entry.withAmount(after.successes()).withCount(after.failures()));
        if (after.failures() == rule.failures()) {
            die(step, id);
        } else if (successes > 0 && after.successes() == rule.successes()) {
            stabilize(step, id);
        }
    }
}
