package flashover.effect;

import flashover.encounter.Call;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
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
            Call call = Saves.call(step, creature, Purpose.CONCENTRATION, least, Cause.of(Source.WOUNDS));
            Roll save = Saves.roll(step, call.withDc(Math.max(least.dc(), damage / 2)));
            step.log(Entry.of(Happening.CONCENTRATION, creature).plus(save));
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
