package flashover.rules;

import flashover.dice.Advantage;
import flashover.dice.Dice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a condition does to a creature's d20 rolls or its speed: advantage or disadvantage, or something to {@code add}. With no {@code abilities} it holds for all six. */
public record Modifier(
        List<Target> on,
        List<Ability> abilities,
        @Nullable Advantage roll,
        @Nullable Dice add) {
    public enum Target {
        CHECKS,
        SAVES,
        SPEED
    }

    public Modifier {
        if (on.isEmpty() || (roll == null && add == null)) {
            throw new IllegalArgumentException("a modifier needs \"on\", and a \"roll\" or something to \"add\"");
        }
        if (on.contains(Target.SPEED) && (add == null || !add.fixed())) {
            throw new IllegalArgumentException("a modifier on speed needs a number of feet to \"add\"");
        }
    }

    static Modifier disadvantage(List<Target> on, Ability... abilities) {
        return new Modifier(on, List.of(abilities), Advantage.DISADVANTAGE, null);
    }

    public boolean appliesTo(Target target, @Nullable Ability ability) {
        return on.contains(target) && (abilities.isEmpty() || (ability != null && abilities.contains(ability)));
    }
}
