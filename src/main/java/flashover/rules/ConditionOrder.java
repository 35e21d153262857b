package flashover.rules;

import static java.util.Comparator.comparingInt;

import java.util.Comparator;
import java.util.List;

/** How much each condition matters to someone glancing at a creature. It decides only what is shown first. */
public final class ConditionOrder {
    public enum Severity {
        /** It is dying, or it can't act. */
        GRAVE,
        HARMFUL,
        /** Any that is not listed here, such as a house rule's. */
        NEUTRAL,
        HELPFUL
    }

    private static final List<String> GRAVE =
            ids("dead dying suffocating stable petrified paralyzed unconscious stunned incapacitated on-fire");
    private static final List<String> HARMFUL = ids("restrained grappled blinded charmed frightened retching"
            + " lethargic surprised delayed short-term-madness long-term-madness indefinite-madness exhaustion poisoned"
            + " hallucinating trembling prone exposed baned disarmed chilled deafened oiled not-regenerating");
    private static final List<String> HELPFUL = ids("hidden invisible concentrating raging hasted dodging shielded"
            + " blessed warded protected aided helped favored rampaging expeditious flying spider-climbing"
            + " feather-falling water-breathing water-walking well-placed darkvision");

    public static final Comparator<Condition> WORST_FIRST =
            Comparator.comparing(ConditionOrder::severity).thenComparing(comparingInt(ConditionOrder::place));

    private ConditionOrder() {}

    public static Severity severity(Condition condition) {
        if (GRAVE.contains(condition.id())) {
            return Severity.GRAVE;
        }
        if (HARMFUL.contains(condition.id())) {
            return Severity.HARMFUL;
        }
        return HELPFUL.contains(condition.id()) ? Severity.HELPFUL : Severity.NEUTRAL;
    }

    private static int place(Condition condition) {
        return switch (severity(condition)) {
            case GRAVE -> GRAVE.indexOf(condition.id());
            case HARMFUL -> HARMFUL.indexOf(condition.id());
            case NEUTRAL -> 0;
            case HELPFUL -> HELPFUL.indexOf(condition.id());
        };
    }

    private static List<String> ids(String spaced) {
        return List.of(spaced.split(" ", -1));
    }
}
