package flashover.rules;

import flashover.common.Bounds;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a creature is, apart from what has happened to it. With no {@code hp}, its hit points are kept on paper. One
 * that is {@code summoned} belongs to the fire, and a {@code crowd} is how many people one token stands for. {@code slots} are its spell slots from level 1 up.
 * Its {@code characterClass} only picks its emblem, and {@code portrait} is the SHA-256 of a picture. */
@RecordBuilder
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
        Map<Skill, Integer> skills,
        List<DamageType> resist,
        List<Immunity> immune,
        List<DamageType> vulnerable,
        @Nullable Integer darkvision,
        @Nullable Integer blindsight,
        boolean evasion,
        boolean needsNoAir,
        boolean summoned,
        boolean hovers,
        @Nullable Integer crowd,
        @Nullable String notes,
        @Nullable Integer ac,
        Map<MovementMode, Integer> speeds,
        @Nullable Integer tremorsense,
        @Nullable Integer truesight,
        @Nullable Integer initiativeBonus,
        @Nullable Integer spellDc,
        @Nullable Integer spellAttack,
        List<Integer> slots,
        List<Modifier> modifiers,
        List<WeaponDefence> weaponDefences,
        @Nullable String characterClass,
        @Nullable String portrait,
        @Nullable StatBlock statBlock)
        implements SheetBuilder.With {
    public static final int LONGEST_NAME = 60;
    private static final int AVERAGE = 10;

    public Sheet {
        name = Bounds.line("a name", name, LONGEST_NAME);
        type = Bounds.line("type", type, LONGEST_NAME).toLowerCase(Locale.ROOT);
        notes = notes == null || notes.isBlank() ? null : Bounds.line("notes", notes, 500);
        characterClass = characterClass == null || characterClass.isBlank()
                ? null
                : Bounds.line("class", characterClass, LONGEST_NAME);

        if (portrait != null && !isPortraitId(portrait)) {
            throw new IllegalArgumentException("portrait: expected 64 hexadecimal digits");
        }
        Bounds.check("level", level, 1, 30);
        Bounds.check("hp", hp, 1, 99_999);
        Bounds.check("speed", speed, 0, 1000);
        Bounds.check("darkvision", darkvision, 0, 1000);
        Bounds.check("blindsight", blindsight, 0, 1000);
        Bounds.check("ac", ac, 1, 40);
        Bounds.check("tremorsense", tremorsense, 0, 1000);
        Bounds.check("truesight", truesight, 0, 1000);
        Bounds.check("initiativeBonus", initiativeBonus, -20, 40);
        Bounds.check("spellDc", spellDc, 1, 40);
        Bounds.check("spellAttack", spellAttack, -20, 40);
        speeds.values().forEach(feet -> Bounds.check("a speed", feet, 0, 1000));
        speeds = Collections.unmodifiableMap(new TreeMap<>(speeds));
        Bounds.check("crowd", crowd, 1, 9999);
        abilities.forEach((ability, score) -> Bounds.check(ability.fullName(), score, 1, 30));
        saves.values().forEach(bonus -> Bounds.check("a save bonus", bonus, -20, 40));
        skills.values().forEach(bonus -> Bounds.check("a skill bonus", bonus, -20, 40));
        abilities = Collections.unmodifiableMap(new TreeMap<>(abilities));
        saves = Collections.unmodifiableMap(new TreeMap<>(saves));
        skills = Collections.unmodifiableMap(new TreeMap<>(skills));
        resist = List.copyOf(resist);
        immune = List.copyOf(immune);
        vulnerable = List.copyOf(vulnerable);
    }

    /** It names a file in the user's folder, so it can be nothing else. */
    public static boolean isPortraitId(String id) {
        return id.matches("[0-9a-f]{64}");
    }

    /** An ordinary party member of whom only the name is known. */
    public static Sheet of(String name) {
        return token(name, Side.PARTY, Size.MEDIUM, null);
    }

    /** With no statistics but these. */
    public static Sheet token(String name, Side side, Size size, @Nullable Integer hp) {
        return new Sheet(
                name,
                side,
                size,
                "humanoid",
                null,
                hp,
                30,
                Map.of(),
                Map.of(),
                Map.of(),
                List.of(),
                List.of(),
                List.of(),
                null,
                null,
                false,
                false,
                false,
                false,
                null,
                null,
                null,
                Map.of(),
                null,
                null,
                null,
                null,
                null,
                List.of(),
                List.of(),
                List.of(),
                null,
                null,
                null);
    }

    /** The same statistics in another part. */
    public Sheet asCreature(String otherName, Side otherSide, boolean ofTheFire) {
        return withName(otherName).withSide(otherSide).withSummoned(ofTheFire);
    }

    public List<Feature> features() {
        return statBlock == null ? List.of() : statBlock.features();
    }

    /** The feature that gives it this trait, if any does. */
    public @Nullable Feature trait(Feature.Trait trait) {
        for (Feature feature : features()) {
            if (feature.trait() == trait) {
                return feature;
            }
        }
        return null;
    }

    public boolean has(Feature.Trait trait) {
        return trait(trait) != null;
    }

    /** The 2014 rules print this as a trait, and the 2024 rules among the senses. */
    public boolean seesInMagicalDarkness() {
        return has(Feature.Trait.DEVILS_SIGHT)
                || (statBlock != null
                        && statBlock.lines().getOrDefault("Senses", "").contains("unimpeded by magical"));
    }

    /** Zero if it has no such speed. */
    public int speed(MovementMode mode) {
        return speeds.getOrDefault(mode, 0);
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

    public int skillBonus(Skill skill) {
        return skills.getOrDefault(skill, modifier(skill.ability()));
    }

    public boolean immuneTo(DamageType damage) {
        return immune.contains(Immunity.to(damage));
    }

    public boolean immuneTo(Condition condition) {
        return immune.contains(Immunity.to(condition));
    }
}
