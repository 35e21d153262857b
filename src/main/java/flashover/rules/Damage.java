package flashover.rules;

import static java.util.stream.Collectors.joining;

import flashover.common.Names;
import flashover.dice.Dice;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dice of damage, written as {@code 2d6 fire}. With no type no defence applies, and with several the one roll is dealt as each. */
public record Damage(Dice dice, List<DamageType> types) {
    private static final Pattern TYPES = Pattern.compile("\\s+(?=\\p{L}{3})");
    private static final Pattern AND = Pattern.compile("(?i)\\s+and\\s+");

    public Damage {
        types = List.copyOf(types);
    }

    public static Damage of(Dice dice, @Nullable DamageType type) {
        return new Damage(dice, type == null ? List.of() : List.of(type));
    }

    public static Damage parse(String text) {
        String[] parts = TYPES.split(text.strip(), 2);
        return new Damage(
                Dice.parse(parts[0]),
                parts.length == 1
                        ? List.of()
                        : AND.splitAsStream(parts[1])
                                .map(type -> Names.pick(type, "damage type", List.of(DamageType.values()), Names::id))
                                .toList());
    }

    @Override
    public String toString() {
        return types.isEmpty()
                ? dice.toString()
                : types.stream().map(Names::id).collect(joining(" and ", dice + " ", ""));
    }
}
