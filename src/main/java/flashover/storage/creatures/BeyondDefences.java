package flashover.storage.creatures;

import static flashover.storage.creatures.BeyondBonuses.HEAVY;
import static flashover.storage.creatures.BeyondBonuses.LIGHT;
import static flashover.storage.creatures.BeyondBonuses.MEDIUM;
import static flashover.storage.creatures.BeyondBonuses.SHIELD;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import flashover.common.Graphemes;
import flashover.common.Names;
import flashover.dice.Advantage;
import flashover.rules.Ability;
import flashover.rules.DamageType;
import flashover.rules.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** A D&D Beyond character's AC, saves and resistances. */
record BeyondDefences(BeyondModifiers modifiers, BeyondBonuses bonuses, PrintedCreature creature, int proficiency) {
    // The file's own numbers for values that the player has typed.
    private static final Set<Integer> TYPED_AC = Set.of(1);
    private static final Set<Integer> TYPED_AC_BONUS = Set.of(2, 3);
    private static final Set<Integer> TYPED_SAVE = Set.of(38);
    private static final Set<Integer> TYPED_SAVE_BONUS = Set.of(39, 40);
    private static final Set<Integer> TYPED_SAVE_PROFICIENCY = Set.of(41);

    int armorClass() {
        OptionalInt typed = bonuses.typed(TYPED_AC, null).findFirst();
        if (typed.isPresent()) {
            bonuses.show("AC: typed by the player");
            return typed.getAsInt();
        }
        int dexterity = creature.modifier(Ability.DEX);
        int inMedium = Math.min(dexterity, Math.max(2, modifiers.highest("set", "ac-max-dex-armored-modifier")));
        OptionalInt armoured = bonuses.armour(LIGHT, MEDIUM, HEAVY)
                .mapToInt(it -> it.path("armorClass").asInt()
                        + switch (it.path("armorTypeId").asInt()) {
                            case LIGHT -> dexterity;
                            case MEDIUM -> inMedium;
                            default -> 0;
                        })
                .max();
        int unarmoured = 10
                + (modifiers.has("ignore", "unarmored-dex-ac-bonus") ? 0 : dexterity)
                + Math.max(
                        0,
                        modifiers
                                .of("set", "unarmored-armor-class")
                                .mapToInt(bonuses::amount)
                                .max()
                                .orElse(0));
        int shield = bonuses.armour(SHIELD)
                .mapToInt(it -> it.path("armorClass").asInt())
                .max()
                .orElse(0);
        int other = bonuses.bonus("armor-class", armoured.isPresent() ? "armored-armor-class" : "unarmored-armor-class")
                + bonuses.typed(TYPED_AC_BONUS, null).sum();
        bonuses.show("AC: %d %s, %+d from a shield, %+d from items and features"
                .formatted(
                        armoured.orElse(unarmoured),
                        armoured.isPresent() ? "in armour" : "with no armour",
                        shield,
                        other));
        return armoured.orElse(unarmoured) + shield + other;
    }

    int save(Ability ability) {
        String subject = Names.id(ability.fullName()) + "-saving-throws";
        // The player's own choice runs from 1 for none, through half and whole, to 4 for double.
        int trained = bonuses.typed(TYPED_SAVE_PROFICIENCY, ability)
                .map(it -> it >= 4 ? 2 * proficiency : proficiency * Math.max(0, it - 1) / 2)
                .findFirst()
                .orElse(modifiers.has("proficiency", subject, "saving-throws") ? proficiency : 0);
        return bonuses.typed(TYPED_SAVE, ability)
                .findFirst()
                .orElse(creature.modifier(ability)
                        + trained
                        + bonuses.bonus(subject, "saving-throws")
                        + bonuses.typed(TYPED_SAVE_BONUS, ability).sum());
    }

    /** The file also lists such things as magical sleep, which no rule here reads. */
    String ofType(String type) {
        Set<String> known = Stream.of(DamageType.values()).map(Names::id).collect(toSet());
        List<String> kept = new ArrayList<>();
        for (JsonNode defence : modifiers.of(type).toList()) {
            String subject = BeyondModifiers.subject(defence);
            if (known.contains(subject)
                    || (type.equals("immunity")
                            && Set.of("charmed", "frightened", "paralyzed", "poisoned")
                                    .contains(subject))) {
                kept.add(subject);
                bonuses.pointOutLimit(defence);
            }
        }
        return kept.stream().distinct().collect(joining(", "));
    }

    List<Modifier> advantages() {
        Modifier any = Modifier.of(Advantage.ADVANTAGE, List.of(Modifier.Target.SAVES));
        List<Modifier> found = new ArrayList<>();
        for (JsonNode advantage : modifiers
                .of("advantage")
                .filter(it -> BeyondModifiers.subject(it).endsWith("saving-throws")
                        && !BeyondModifiers.subject(it).startsWith("death"))
                .toList()) {
            String limit = BeyondModifiers.restriction(advantage);
            Modifier saves = any.withAbilities(Stream.of(Ability.values())
                    .filter(it -> BeyondModifiers.subject(advantage).startsWith(Names.id(it.fullName())))
                    .toList());
            if (limit.isEmpty() || limit.matches("(?i)against effects that you can see.*")) {
                found.add(saves);
            } else if (limit.matches("(?i).*poison.*")) {
                found.add(saves.withWhen(Modifier.When.AGAINST_POISON));
            } else if (limit.matches("(?i)against (?:spells|magic).*")) {
                found.add(saves.withWhen(Modifier.When.AGAINST_MAGIC));
            } else {
                creature.doubt(
                        "Saving Throws", "You apply this advantage yourself: " + Graphemes.abbreviate(limit, 120));
            }
        }
        return found.stream().distinct().toList();
    }
}
