package flashover.effect;

import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.rules.Condition;
import flashover.rules.Save;
import java.util.function.Predicate;

/** Keeping a spell going, and what ends when a creature stops. */
public final class Concentration {
    private Concentration() {}

    /** After damage. */
    static void test(Step step, Creature creature, int damage) {
        if (creature.has(Condition.CONCENTRATING)) {
            Save least = step.rules().concentration();
            RollRequest request =
                    SavesAndChecks.request(step, creature, RollPurpose.CONCENTRATION, least, Cause.of(Source.WOUNDS));
            Roll save = SavesAndChecks.roll(step, request.withDc(Math.max(least.dc(), damage / 2)));
            step.log(LogEntry.of(LogKind.CONCENTRATION, creature).plus(save));
            if (save.failed()) {
                step.change(creature.id(), it -> it.without(Condition.CONCENTRATING));
                endLapsed(step);
            }
        }
    }

    /** For a creature that can no longer concentrate. */
    static void lose(Step step, int id) {
        if (step.creature(id).has(Condition.CONCENTRATING)) {
            Conditions.end(step, step.creature(id), Condition.CONCENTRATING);
            endLapsed(step);
        }
    }

    /** Ends the conditions and zones that nobody is concentrating on any more. */
    public static void endLapsed(Step step) {
        Predicate<Cause> lapsed = cause -> {
            Creature caster =
                    cause.concentrating() == null ? null : step.encounter().find(cause.concentrating());
            return cause.concentrating() != null && (caster == null || !caster.has(Condition.CONCENTRATING));
        };
        step.encounter()
                .creatures()
                .forEach(creature -> Conditions.end(step, creature.id(), status -> lapsed.test(status.cause())));
        Zones.end(step, zone -> lapsed.test(zone.cause()));
    }
}
