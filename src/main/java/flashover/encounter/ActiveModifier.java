package flashover.encounter;

import flashover.rules.Condition;
import flashover.rules.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A modifier that holds for a creature now, with the name of what it comes from, and its {@code condition} if that is one. */
public record ActiveModifier(String why, @Nullable Condition condition, Modifier modifier) {
    static void addAll(List<ActiveModifier> to, String why, @Nullable Condition condition, List<Modifier> modifiers) {
        for (Modifier modifier : modifiers) {
            to.add(new ActiveModifier(why, condition, modifier));
        }
    }

    /** Those of them that change a roll. */
    public static List<RollReason> reasons(List<ActiveModifier> modifiers) {
        return modifiers.isEmpty()
                ? List.of()
                : modifiers.stream()
                        .filter(it -> it.modifier.roll() != null || it.modifier.add() != null)
                        .map(it -> new RollReason(it.why, it.modifier.roll(), it.modifier.add()))
                        .toList();
    }

    /** The plain numbers that they add. */
    public static int sum(List<ActiveModifier> modifiers) {
        int sum = 0;
        for (ActiveModifier each : modifiers) {
            sum += each.modifier.add() == null ? 0 : each.modifier.add().constant();
        }
        return sum;
    }
}
