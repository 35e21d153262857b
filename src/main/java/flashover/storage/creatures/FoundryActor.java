package flashover.storage.creatures;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import flashover.common.Graphemes;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.importers.ImportedCreature;
import flashover.rules.Ability;
import flashover.rules.Skill;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.text.WordUtils;

/** A character or an NPC exported from Foundry's dnd5e system, from version 1 on. */
public final class FoundryActor {
    private static final Map<String, String> SIZES =
            Map.of("tiny", "Tiny", "sm", "Small", "med", "Medium", "lg", "Large", "huge", "Huge", "grg", "Gargantuan");

    /** The rest are the first three letters of the skill. */
    private static final Map<String, String> SKILL_KEYS =
            Map.of("intimidation", "itm", "perception", "prc", "performance", "prf", "sleight-of-hand", "slt");

    private static final Map<String, String> SECOND_ABILITY =
            Map.of("unarmoredMonk", "wis", "unarmoredBarb", "con", "unarmoredBard", "cha");
    private static final Map<String, Double> FEET_IN = Map.of("m", 10 / 3.0, "km", 10_000 / 3.0, "mi", 5280.0);

    private final JsonNode actor;
    private final boolean character;
    private final PrintedCreature creature;
    private final FoundryValues values;
    private final List<String> source = new ArrayList<>();

    private FoundryActor(JsonNode actor) {
        this.actor = actor;
        character = actor.path("type").asText().equals("character");
        creature = new PrintedCreature(actor.path("name").asText(""), character);
        Set<String> pointedOut = new HashSet<>();
        values = new FoundryValues(actor, part -> {
            if (pointedOut.add(part)) {
                creature.doubt(
                        "", "\"" + Graphemes.abbreviate(part, 80) + "\" in a formula or an effect was not counted.");
            }
        });
    }

    public static boolean recognises(JsonNode root) {
        return actors(root).findAny().isPresent();
    }

    public static List<ImportedCreature> read(JsonNode root) {
        Batch batch = new Batch();
        actors(root)
                .forEach(actor -> batch.add(actor.path("name").asText(""), () -> new FoundryActor(actor).imported()));
        return batch.creatures("it has no actors");
    }

    private static Stream<JsonNode> actors(JsonNode root) {
        return (root.isArray() ? root.valueStream() : Stream.of(root))
                .filter(it ->
                        Set.of("npc", "character").contains(it.path("type").asText())
                                && FoundryValues.at(FoundryValues.system(it), "abilities.str")
                                        .has("value"));
    }

    private ImportedCreature imported() {
        for (Ability ability : Ability.values()) {
            creature.score(
                    ability,
                    values.at("abilities." + Names.id(ability) + ".value").asText(""));
        }
        JsonNode type = values.at("details.type");
        line(
                "Type",
                SIZES.getOrDefault(values.at("traits.size").asText(), "") + " "
                        + type.path("value")
                                .asText(type.asText(""))
                                .replaceFirst(
                                        "^(?:custom)?$",
                                        type.path("custom").asText("").isEmpty()
                                                ? "humanoid"
                                                : Matcher.quoteReplacement(
                                                        type.path("custom").asText())));
        line(
                character ? "Level" : "Challenge",
                character
                        ? String.valueOf(values.level())
                        : values.at("details.cr").asText(""));
        creature.mainClass(
                values.items("class"),
                it -> it.path("name").asText(""),
                it -> FoundryValues.system(it).path("levels").asInt());
        line("Armor Class", String.valueOf(armorClass()));
        line("Hit Points", hitPoints());
        line(
                "Speed",
                distances("movement", "walk", "burrow", "climb", "fly", "swim").replace("walk ", "")
                        + (values.at("attributes.movement.hover").asBoolean() ? " (hover)" : ""));
        line("Senses", distances("senses", "blindsight", "darkvision", "tremorsense", "truesight"));
        line(
                "Saving Throws",
                Stream.of(Ability.values())
                        .map(it -> total(
                                it.fullName(),
                                Names.id(it),
                                values.at("abilities." + Names.id(it)),
                                "proficient",
                                "save"))
                        .filter(it -> !it.isEmpty())
                        .collect(joining(", ")));
        line(
                "Skills",
                Stream.of(Skill.values())
                        .map(it -> total(
                                Names.title(it),
                                Names.id(it.ability()),
                                values.at("skills."
                                        + SKILL_KEYS.getOrDefault(
                                                Names.id(it), Names.id(it).substring(0, 3))),
                                "value",
                                "check"))
                        .filter(it -> !it.isEmpty())
                        .collect(joining(", ")));
        line("Damage Vulnerabilities", trait("dv"));
        line("Damage Resistances", trait("dr"));
        line("Damage Immunities", trait("di"));
        line("Condition Immunities", trait("ci"));
        line("Languages", character ? "" : WordUtils.capitalize(trait("languages")));
        if (values.number("attributes.init.bonus") != 0) {
            creature.initiative(values.modifier("dex") + values.number("attributes.init.bonus"));
        }
        if (values.items("spell").findAny().isPresent()
                && values.at("abilities")
                        .has(values.at("attributes.spellcasting").asText())) {
            int base = values.proficiency()
                    + values.modifier(values.at("attributes.spellcasting").asText());
            creature.change(sheet -> sheet.withSpellDc(8 + base + values.number("bonuses.spell.dc"))
                    .withSpellAttack(base + values.number("bonuses.rsak.attack")));
        }
        if (character) {
            creature.change(sheet -> sheet.withEvasion(
                    values.items("feat").anyMatch(it -> it.path("name").asText().equals("Evasion"))));
        } else {
            if (values.at("resources.legact.max").asInt() > 0) {
                creature.legendaryUses(values.at("resources.legact.max").asInt());
            }
            source.addAll(FoundryItem.addAll(actor, values, creature));
        }
        return creature.imported(String.join("\n", source));
    }

    private void line(String heading, String text) {
        creature.line(heading, text);
        if (!text.isBlank()) {
            source.add(heading + ": " + text);
        }
    }

    private int armorClass() {
        String calculation = values.at("attributes.ac.calc")
                .asText(values.at("attributes.ac").has("value") ? "flat" : "default");
        int flat = values.at("attributes.ac.flat")
                .asInt(values.at("attributes.ac.value").asInt());
        int dexterity = values.modifier("dex");
        JsonNode suit = armour("light", "medium", "heavy", "natural")
                .max(comparingInt(FoundryActor::armourValue))
                .orElse(MissingNode.getInstance());
        int allowed = armourKind(suit).equals("heavy")
                ? 0
                : Math.min(dexterity, suit.path("armor").path("dex").asInt(dexterity));
        int worn = suit.isMissingNode() ? 10 : armourValue(suit);
        values.name("@attributes.ac.armor", worn);
        values.name("@attributes.ac.dex", allowed);
        int base = switch (calculation) {
            case "flat", "natural" -> flat;
            case "mage", "draconic" -> 13 + dexterity;
            case "unarmoredMonk", "unarmoredBarb", "unarmoredBard" ->
                10 + dexterity + values.modifier(SECOND_ABILITY.getOrDefault(calculation, ""));
            case "custom" -> values.number("attributes.ac.formula");
            default -> worn + allowed;
        };
        return calculation.equals("flat")
                ? base
                : base
                        + armour("shield")
                                .mapToInt(FoundryActor::armourValue)
                                .max()
                                .orElse(0)
                        + values.number("attributes.ac.bonus");
    }

    private Stream<JsonNode> armour(String... kinds) {
        return values.items("equipment")
                .map(FoundryValues::system)
                .filter(it -> it.path("equipped").asBoolean() && List.of(kinds).contains(armourKind(it)));
    }

    private static String armourKind(JsonNode data) {
        return data.path("type")
                .path("value")
                .asText(data.path("armor").path("type").asText());
    }

    private static int armourValue(JsonNode data) {
        return data.path("armor").path("value").asInt()
                + data.path("armor").path("magicalBonus").asInt();
    }

    private String hitPoints() {
        JsonNode stored = values.at("attributes.hp");
        if (stored.path("max").asInt() > 0 || !character) {
            String dice = stored.path("formula").asText("");
            return stored.path("max").asText("") + (dice.isBlank() ? "" : " (" + dice + ")");
        }
        int sum = values.number("attributes.hp.bonuses.overall");
        for (JsonNode taken : values.items("class").map(FoundryValues::system).toList()) {
            int die = NumberUtils.toInt(taken.path("hd")
                    .path("denomination")
                    .asText(taken.path("hitDice").asText())
                    .replace("d", ""));
            JsonNode rolls = taken.path("advancement")
                    .valueStream()
                    .filter(it -> it.path("type").asText().equals("HitPoints"))
                    .findFirst()
                    .orElse(MissingNode.getInstance())
                    .path("value");
            for (int level = 1; level <= Math.min(30, taken.path("levels").asInt()); level++) {
                JsonNode roll = rolls.path(String.valueOf(level));
                if (roll.isMissingNode()) {
                    creature.doubt(
                            "Hit Points", "The file has no roll for level " + level + ", so the average is used.");
                }
                int rolled = roll.asText().equals("max") ? die : roll.asInt(die / 2 + 1);
                sum += Math.max(1, rolled + values.modifier("con")) + values.number("attributes.hp.bonuses.level");
            }
        }
        return String.valueOf(sum);
    }

    private String distances(String group, String... kinds) {
        double scale =
                FEET_IN.getOrDefault(values.at("attributes." + group + ".units").asText(), 1.0);
        List<String> printed = new ArrayList<>();
        for (String kind : kinds) {
            JsonNode stored = values.at("attributes." + group + "." + kind);
            long feet = Math.round(scale * (stored.asDouble() > 0 ? stored.asDouble() : values.number(stored)));
            if (feet > 0) {
                printed.add(kind + " " + feet + " ft.");
            }
        }
        return String.join(", ", printed);
    }

    /** A save or a skill as it is printed, or empty if it adds nothing to the ability's modifier. */
    private String total(String name, String ability, JsonNode stored, String multiplier, String kind) {
        int added = (int) (stored.path(multiplier).asDouble() * values.proficiency())
                + values.number(stored.path("bonuses").path(kind))
                + values.number("bonuses.abilities." + kind);
        return added == 0
                ? ""
                : "%s %+d"
                        .formatted(name, values.modifier(stored.path("ability").asText(ability)) + added);
    }

    /** What can bypass a defence applies only to the three physical types. */
    private String trait(String key) {
        JsonNode trait = values.at("traits." + key);
        List<String> all = trait.path("value")
                .valueStream()
                .map(JsonNode::asText)
                .filter(it -> !it.equals("custom"))
                .distinct()
                .toList();
        Set<String> bypasses =
                trait.path("bypasses").valueStream().map(JsonNode::asText).collect(toSet());
        List<String> physical = all.contains("physical")
                ? List.of("bludgeoning", "piercing", "slashing")
                : Lists.minus(all, it -> bypasses.isEmpty() || !it.matches("bludgeoning|piercing|slashing"));
        String limited = physical.isEmpty()
                ? ""
                : String.join(", ", physical) + " from nonmagical attacks"
                        + (bypasses.contains("sil")
                                ? " that aren't silvered"
                                : bypasses.contains("ada") ? " that aren't adamantine" : "");
        return Stream.of(
                        String.join(", ", Lists.minus(all, it -> physical.contains(it) || it.equals("physical"))),
                        limited,
                        trait.path("custom").asText(""))
                .filter(it -> !it.isBlank())
                .collect(joining("; "));
    }
}
