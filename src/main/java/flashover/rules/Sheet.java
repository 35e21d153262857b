package flashover.rules;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a creature is, apart from what has happened to it. With no {@code hp}, its hit points are kept on paper. */
public record Sheet(
        String name,
        Side side,
        Size size,
        String type,
        @Nullable Integer level,
        @Nullable Integer hp,
        int speed,
        Map<Ability, Integer> abilities,
        Map<Ability, Integer> saves,
        List<DamageType> resist,
        List<Immunity> immune,
        List<DamageType> vulnerable,
        int darkvision,
        boolean evasion,
        boolean needsNoAir) {
    public static final int LONGEST_NAME = 60;
    private static final int AVERAGE = 10;

    public Sheet {
        name = Bounds.line("a name", name, LONGEST_NAME);
        type = Bounds.line("type", type, LONGEST_NAME).toLowerCase(Locale.ROOT);
        Bounds.check("level", level, 1, 30);
        Bounds.check("hp", hp, 1, 99_999);
        Bounds.check("speed", speed, 0, 1000);
        Bounds.check("darkvision", darkvision, 0, 1000);
        abilities.forEach((ability, score) -> Bounds.check(ability.fullName(), score, 1, 30));
        saves.forEach((ability, bonus) -> Bounds.check("the " + ability.fullName() + " save", bonus, -20, 40));
        abilities = Collections.unmodifiableMap(new TreeMap<>(abilities));
        saves = Collections.unmodifiableMap(new TreeMap<>(saves));
        resist = List.copyOf(resist);
        immune = List.copyOf(immune);
        vulnerable = List.copyOf(vulnerable);
    }

    /** An ordinary party member of whom only the name is known. */
    public static Sheet of(String name) {
        return new Sheet(
                name,
                Side.PARTY,
                Size.MEDIUM,
                "humanoid",
                null,
                null,
                30,
                Map.of(),
                Map.of(),
                List.of(),
                List.of(),
                List.of(),
                0,
                false,
                false);
    }

    public Sheet named(String other) {
        return new Sheet(
                other,
                side,
                size,
                type,
                level,
                hp,
                speed,
                abilities,
                saves,
                resist,
                immune,
                vulnerable,
                darkvision,
                evasion,
                needsNoAir);
    }

    public int score(Ability ability) {
        return abilities.getOrDefault(ability, AVERAGE);
    }

    public int modifier(Ability ability) {
        return Math.floorDiv(score(ability) - AVERAGE, 2);
    }

    public int saveBonus(Ability ability) {
        return saves.getOrDefault(ability, modifier(ability));
    }
}
