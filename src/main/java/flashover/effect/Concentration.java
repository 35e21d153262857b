package flashover.effect;

import flashover.common.Lists;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Expiry;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.rules.Condition;
import flashover.rules.Save;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeping a spell going, and what ends when a creature stops. */
public final class Concentration {
    private Concentration() {}

    /** Starting on a spell ends the one before. */
    public static void begin(Step step, int id, String spell, @Nullable Expiry until) {
        lose(step, id);
        Conditions.impose(
                step,
                id,
                ActiveCondition.of(Condition.CONCENTRATING, Cause.of(Source.SPELL, spell))
                        .withNote("Concentrating on " + spell)
                        .withUntil(until));
    }

    /** After damage. */
    static void test(Step step, Creature creature, int damage) {
        if (creature.has(Condition.CONCENTRATING)) {
            Save least = step.rules().concentration().save();
            RollRequest request =
                    SavesAndChecks.request(step, creature, RollPurpose.CONCENTRATION, least, Cause.of(Source.WOUNDS));
            Roll save = SavesAndChecks.roll(
                    step, request.withDc(step.rules().concentration().dcAfter(damage)));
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
        for (Creature creature : step.encounter().creatures()) {
            if (Lists.any(creature.statuses(), status -> status.cause().concentration())) {
                Conditions.end(step, creature.id(), status -> lapsed(step, status.cause()));
            }
        }
        if (!step.encounter().zones().isEmpty()) {
            Zones.end(step, zone -> lapsed(step, zone.cause()));
        }
    }

    private static boolean lapsed(Step step, Cause cause) {
        return cause.concentration()
                && Stream.concat(
                                Stream.ofNullable(step.user(cause)),
                                step.encounter().escaped().stream().filter(it -> Objects.equals(cause.user(), it.id())))
                        .noneMatch(it -> it.has(Condition.CONCENTRATING));
    }
}
