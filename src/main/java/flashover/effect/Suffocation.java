package flashover.effect;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Expiry;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.encounter.Turn;
import flashover.rules.Ability;
import flashover.rules.BuildingRules;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.Feature;
import flashover.rules.Immunity;
import flashover.rules.Sheet;

/** Holding one's breath, and being out of air. */
public final class Suffocation {
    /** Marks the levels of exhaustion that breathing takes away. */
    public static final ActiveCondition BREATHLESS =
            ActiveCondition.of(Condition.EXHAUSTION, Cause.of(Source.WOUNDS, "Suffocating"));

    private Suffocation() {}

    /** For a creature that is suffocating already, the count goes on as it was. */
    public static void begin(Step step, int id, Source source) {
        Creature creature = step.creature(id);
        int turns = Math.max(
                step.rules().fumes().leastSuffocationTurns(), creature.sheet().modifier(Ability.CON));
        boolean exhausts =
                step.rules().condition(Condition.SUFFOCATING).effects().contains(ConditionEffect.EXHAUSTS);
        ActiveCondition status =
                ActiveCondition.of(Condition.SUFFOCATING, source).withTurnsLeft(exhausts ? null : turns);
        if (creature.has(Condition.SUFFOCATING)) {
            return;
        }
        if (source == Source.GM
                || (creature.needsAir(step.rules())
                        && !creature.has(Immunity.to(Condition.SUFFOCATING), step.rules()))) {
            step.change(id, it -> it.without(Condition.HOLDING_BREATH));
            Conditions.impose(step, id, status);
            step.log(
                    LogEntry.of(LogKind.SUFFOCATING, creature).withAmount(turns).withCount(exhausts ? 1 : null));
        }
    }

    /** As its turn starts, it spends one of its last turns or drops. Having dropped, it is still out of air. */
    public static void countDown(Step step, int id) {
        Creature creature = step.creature(id);
        ActiveCondition status = creature.status(Condition.SUFFOCATING);
        if (status == null
                || status.turnsLeft() == null
                || creature.hasEffect(ConditionEffect.EXHAUSTS, step.rules())) {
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
            recover(step, id);
        }
    }

    /** As its turn ends, under rules by which want of air exhausts. */
    public static void exhaust(Step step, int id) {
        Creature creature = step.creature(id);
        if (creature.hasEffect(ConditionEffect.EXHAUSTS, step.rules())
                && !creature.has(Immunity.to(Condition.EXHAUSTION), step.rules())) {
            step.log(LogEntry.of(LogKind.GAINED, creature)
                    .withSubject(step.rules().condition(Condition.EXHAUSTION).name() + " " + (creature.exhaustion() + 1)
                            + ", for want of air"));
            Conditions.impose(step, id, BREATHLESS);
        }
    }

    public static void holdBreath(Step step, int id, Source source) {
        Creature creature = step.creature(id);
        BuildingRules.FumesRule rule = step.rules().fumes();
        int minutes = rule.breathMinutes() + creature.sheet().modifier(Ability.CON);
        for (Feature feature : creature.sheet().features()) {
            if (feature.trait() == Feature.Trait.HOLD_BREATH || feature.trait() == Feature.Trait.WATER_BREATHING) {
                minutes = Math.max(minutes, requireNonNullElse(feature.amount(), minutes));
            }
        }
        int rounds = Math.max(rule.leastBreathSeconds() / Turn.ROUND_SECONDS, minutes * Turn.ROUNDS_A_MINUTE);
        Expiry runsOut = new Expiry(Math.max(1, step.encounter().round()) + rounds, id, false);
        Conditions.impose(
                step, id, ActiveCondition.of(Condition.HOLDING_BREATH, source).withUntil(runsOut));
        step.log(LogEntry.of(LogKind.HELD_BREATH, creature).withAmount(rounds));
    }

    /** One that has just gone where it can't breathe holds its breath, and suffocates once that is gone. Coming out ends both. */
    public static void checkBreathing(Step step, int id) {
        Creature creature = step.creature(id);
        if (!drowning(step, creature)) {
            if (creature.has(Condition.HOLDING_BREATH, Source.WATER)) {
                Conditions.end(
                        step,
                        id,
                        it -> it.source() == Source.WATER && it.condition().equals(Condition.HOLDING_BREATH));
            }
            if (creature.has(Condition.SUFFOCATING, Source.WATER)) {
                end(step, id);
            }
            recover(step, id);
        } else if (!creature.has(Condition.HOLDING_BREATH)) {
            Creature before = step.before(id);
            if ((before != null && drowning(step, before))
                    || (creature.has(Condition.UNCONSCIOUS) && !creature.has(Condition.UNDERWATER, Source.WATER))
                    || creature.has(Condition.SUFFOCATING)) {
                begin(step, id, Source.WATER);
            } else {
                holdBreath(step, id, Source.WATER);
            }
        }
    }

    /** Under water with no gills, or out of it with nothing else. */
    private static boolean drowning(Step step, Creature creature) {
        Sheet sheet = creature.sheet();
        boolean gills = sheet.has(Feature.Trait.WATER_BREATHING);
        boolean airless = creature.has(Condition.UNDERWATER)
                ? !gills
                        && !sheet.has(Feature.Trait.AMPHIBIOUS)
                        && !creature.hasEffect(ConditionEffect.BREATHES_WATER, step.rules())
                : gills && !step.encounter().surroundings().inLiquid(creature);
        return airless && !creature.dead() && creature.needsAir(step.rules());
    }

    private static void recover(Step step, int id) {
        Creature creature = step.creature(id);
        if (creature.has(Condition.EXHAUSTION, BREATHLESS.source())
                && !creature.has(Condition.SUFFOCATING)
                && !creature.dead()) {
            Conditions.end(step, id, BREATHLESS::equals);
        }
    }
}
