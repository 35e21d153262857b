package flashover.outrun;

import flashover.effect.Conditions;
import flashover.effect.SavesAndChecks;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Expiry;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.rules.ChaseRules;
import flashover.rules.Condition;
import flashover.rules.Immunity;
import flashover.rules.Rules;
import org.jspecify.annotations.Nullable;

/** In a chase, a creature can dash only so often before it tires. */
public final class ChaseDashes {
    private ChaseDashes() {}

    /** The dashes that it can still take with no check, or null where there is no limit. */
    public static @Nullable Integer freeLeft(Rules rules, Encounter encounter, Creature creature) {
        ChaseRules.Dashes rule = rules.dashes();
        return encounter.settings().chase() == null || creature.has(Immunity.to(Condition.EXHAUSTION), rules)
                ? null
                : Math.max(
                        0,
                        rule.free()
                                + creature.sheet().modifier(rule.ability())
                                - creature.used().timesDashed());
    }

    /** For a Dash beyond the free ones. The exhaustion goes when the scene ends. */
    public static void check(Step step, int id) {
        ChaseRules.Dashes rule = step.rules().dashes();
        Creature creature = step.creature(id);
        Roll check = step.roll(SavesAndChecks.check(step.rules(), creature, RollPurpose.DASH, rule.ability())
                .withDc(rule.dc())
                .withAbout(rule.ability().fullName()));
        step.log(LogEntry.of(LogKind.TESTED, creature).withSubject("dashing on").plus(check));
        if (check.failed()) {
            step.log(LogEntry.of(LogKind.GAINED, creature)
                    .withSubject(
                            step.rules().condition(Condition.EXHAUSTION).name() + " " + (creature.exhaustion() + 1)));
            Conditions.inflict(
                    step,
                    id,
                    ActiveCondition.of(Condition.EXHAUSTION, Source.HAZARD).withUntil(Expiry.ENCOUNTER_END));
        }
    }
}
