package flashover.storage.creatures;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import flashover.common.Names;
import flashover.importers.ImportedCreature;
import flashover.rules.Ability;
import flashover.rules.Skill;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A D&D Beyond character, with its numbers worked out as its sheet would. */
public final class BeyondCharacter {
    private static final int USUAL_MAXIMUM = 20;

    private static final Map<Integer, String> SIZES = Map.of(2, "Tiny", 3, "Small", 4, "Medium", 5, "Large");

    private final JsonNode character;
    private final BeyondModifiers modifiers;
    private final PrintedCreature creature;
    private final BeyondBonuses bonuses;
    private final int level;
    private final int proficiency;

    private BeyondCharacter(JsonNode character) {
        this.character = character;
        modifiers = new BeyondModifiers(character);
        creature = new PrintedCreature(character.path("name").asText(""), true);
        level = character
                .path("classes")
                .valueStream()
                .mapToInt(it -> it.path("level").asInt())
                .sum();
        proficiency = 2 + Math.max(0, level - 1) / 4;
        bonuses = new BeyondBonuses(character, modifiers, creature, proficiency);
    }

    public static boolean recognises(JsonNode root) {
        return unwrapped(root).has("baseHitPoints") && unwrapped(root).has("stats");
    }

    public static List<ImportedCreature> read(JsonNode root) {
        return List.of(new BeyondCharacter(unwrapped(root)).imported());
    }

    private static JsonNode unwrapped(JsonNode root) {
        return root.path("data").has("stats")
                ? root.path("data")
                : root.path("character").has("stats") ? root.path("character") : root;
    }

    private ImportedCreature imported() {
        BeyondDefences defences = new BeyondDefences(modifiers, bonuses, creature, proficiency);
        BeyondSpeedsAndSenses ranges = new BeyondSpeedsAndSenses(character, modifiers, bonuses);
        bonuses.show(character.path("race").path("fullName").asText("") + " "
                + character
                        .path("classes")
                        .valueStream()
                        .map(it -> it.path("definition").path("name").asText("") + " "
                                + it.path("level").asInt())
                        .collect(joining(" / ")));
        for (Ability ability : Ability.values()) {
            creature.score(ability, score(ability));
        }
        creature.line("Type", size() + " humanoid");
        creature.line("Level", String.valueOf(level));
        creature.mainClass(
                character.path("classes").valueStream(),
                it -> it.path("definition").path("name").asText(""),
                it -> it.path("level").asInt());
        creature.line("Hit Points", String.valueOf(hitPoints()));
        creature.line("Armor Class", String.valueOf(defences.armorClass()));
        creature.line("Speed", ranges.speeds());
        creature.line("Senses", ranges.senses());
        creature.line(
                "Saving Throws",
                Stream.of(Ability.values())
                        .map(it -> "%s %+d".formatted(it.fullName(), defences.save(it)))
                        .collect(joining(", ")));
        creature.line(
                "Skills",
                Stream.of(Skill.values())
                        .filter(it -> skill(it) != 0)
                        .map(it -> "%s %+d".formatted(Names.title(it), creature.modifier(it.ability()) + skill(it)))
                        .collect(joining(", ")));
        creature.line("Damage Resistances", defences.ofType("resistance"));
        creature.line("Damage Immunities", defences.ofType("immunity"));
        creature.line("Damage Vulnerabilities", defences.ofType("vulnerability"));
        creature.initiative(
                creature.modifier(Ability.DEX) + bonuses.bonus("initiative") + bonuses.training("initiative"));
        if (!character.path("customDefenseAdjustments").isEmpty()) {
            creature.doubt(
                    "Resistances",
                    "The player added defences by hand, which the file gives only as codes. Add them yourself.");
        }
        spellcasting();
        creature.change(sheet -> sheet.withEvasion(hasFeature("Evasion")).withModifiers(defences.advantages()));
        return creature.imported(bonuses.working());
    }

    private String score(Ability ability) {
        JsonNode override = stat("overrideStats", ability);
        JsonNode base = stat("stats", ability);
        if (override.asInt() > 0 || base.asInt() == 0) {
            return override.asText("");
        }
        int maximum = USUAL_MAXIMUM
                + modifiers
                        .of("bonus", "ability-score-maximum")
                        .filter(it -> it.path("statId").asInt(BeyondBonuses.id(ability)) == BeyondBonuses.id(ability))
                        .mapToInt(it -> it.path("value").asInt())
                        .sum();
        String subject = Names.id(ability.fullName()) + "-score";
        int raised = Math.max(base.asInt(), Math.min(maximum, base.asInt() + bonuses.bonus(subject)));
        return String.valueOf(
                Math.max(raised + stat("bonusStats", ability).asInt(), modifiers.highest("set", subject)));
    }

    private JsonNode stat(String list, Ability ability) {
        return character
                .path(list)
                .valueStream()
                .filter(it -> it.path("id").asInt() == BeyondBonuses.id(ability))
                .findFirst()
                .orElse(MissingNode.getInstance())
                .path("value");
    }

    private String size() {
        return modifiers
                .of("size")
                .map(BeyondModifiers::subject)
                .findFirst()
                .orElseGet(() -> character
                        .path("race")
                        .path("size")
                        .asText(SIZES.getOrDefault(
                                character.path("race").path("sizeId").asInt(), "Medium")));
    }

    private int hitPoints() {
        if (character.path("overrideHitPoints").asInt() > 0) {
            bonuses.show("Hit points: typed by the player");
            return character.path("overrideHitPoints").asInt();
        }
        int base = character.path("baseHitPoints").asInt();
        int constitution = creature.modifier(Ability.CON) * level;
        int other = character.path("bonusHitPoints").asInt()
                + modifiers
                        .of("bonus", "hit-points-per-level")
                        .mapToInt(it -> it.path("value").asInt()
                                * modifiers.classOf(it).path("level").asInt(level))
                        .sum();
        bonuses.show("Hit points: %d from dice, %+d from Constitution, %+d from features"
                .formatted(base, constitution, other));
        return base + constitution + other;
    }

    /** What it adds beyond the ability's modifier. */
    private int skill(Skill skill) {
        return bonuses.training(Names.id(skill), "ability-checks") + bonuses.bonus(Names.id(skill), "ability-checks");
    }

    /** Of several classes that cast, the best. */
    private void spellcasting() {
        for (JsonNode taken : character.path("classes")) {
            int id = taken.path("definition")
                    .path("spellCastingAbilityId")
                    .asInt(taken.path("subclassDefinition")
                            .path("spellCastingAbilityId")
                            .asInt());
            if (BeyondBonuses.ability(id) != null) {
                String name = Names.id(taken.path("definition").path("name").asText());
                int base = proficiency + creature.modifier(requireNonNull(BeyondBonuses.ability(id)));
                int dc = 8 + base + bonuses.bonus("spell-save-dc", name + "-spell-save-dc");
                int attack = base + bonuses.bonus("spell-attacks", name + "-spell-attacks");
                creature.change(sheet -> dc > requireNonNullElse(sheet.spellDc(), 0)
                        ? sheet.withSpellDc(dc).withSpellAttack(attack)
                        : sheet);
            }
        }
    }

    private boolean hasFeature(String name) {
        return character
                .path("classes")
                .valueStream()
                .anyMatch(taken -> taken.path("classFeatures")
                        .valueStream()
                        .anyMatch(it ->
                                it.path("definition").path("name").asText().equals(name)
                                        && BeyondModifiers.gained(taken, it)));
    }
}
