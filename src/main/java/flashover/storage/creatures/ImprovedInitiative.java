package flashover.storage.creatures;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import flashover.common.Names;
import flashover.importers.ImportedCreature;
import flashover.rules.Ability;
import flashover.rules.Feature.Section;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Improved Initiative's export of a user's data, or one or more of its stat blocks. */
public final class ImprovedInitiative {
    private static final Pattern CREATURE_KEY =
            Pattern.compile("(?:ImprovedInitiative\\.)?(?:Creatures|PersistentCharacters|PlayerCharacters)\\.");
    private static final Pattern EMPHASIS =
            Pattern.compile("\\*\\*+|\\*(?=\\p{L})|(?<=[.:])\\*|(?<!\\w)_+|_+(?!\\w)|</?(?:i|b|em|strong|p)>");
    private static final ObjectMapper INNER = new ObjectMapper();

    private ImprovedInitiative() {}

    public static boolean recognises(JsonNode root) {
        return isCreature(root)
                || (root.isArray() && root.valueStream().anyMatch(ImprovedInitiative::isCreature))
                || root.propertyStream()
                        .anyMatch(it -> it.getKey().startsWith("ImprovedInitiative.")
                                || CREATURE_KEY.matcher(it.getKey()).lookingAt());
    }

    private static boolean isCreature(JsonNode node) {
        return statBlock(node).path("HP").has("Value") && statBlock(node).has("Abilities");
    }

    private static JsonNode statBlock(JsonNode node) {
        return node.has("StatBlock") ? node.path("StatBlock") : node;
    }

    public static List<ImportedCreature> read(JsonNode root, DoubleConsumer progress) {
        List<JsonNode> stored =
                root.isArray() ? root.valueStream().toList() : isCreature(root) ? List.of(root) : exported(root);
        Batch.requireWithinLimit(stored.size());
        Batch batch = new Batch();
        for (int i = 0; i < stored.size(); i++) {
            JsonNode node = unquoted(stored.get(i));
            String name = node.path("Name").asText("").isBlank()
                    ? statBlock(node).path("Name").asText("")
                    : node.path("Name").asText();
            batch.add(name, () -> creature(name, statBlock(node)));
            progress.accept((i + 1.0) / stored.size());
        }
        return batch.creatures("it is an Improved Initiative export with no creatures or characters of your own");
    }

    /** The app copied each of its early PlayerCharacters to a PersistentCharacter with the same id, and kept both. */
    private static List<JsonNode> exported(JsonNode root) {
        return root.propertyStream()
                .filter(it -> CREATURE_KEY.matcher(it.getKey()).lookingAt())
                .filter(it -> !it.getKey().contains("PlayerCharacters.")
                        || !root.has(it.getKey().replace("PlayerCharacters.", "PersistentCharacters.")))
                .map(Map.Entry::getValue)
                .toList();
    }

    /** An old export holds JSON inside strings. */
    private static JsonNode unquoted(JsonNode value) {
        try {
            return value.isTextual() ? INNER.readTree(value.textValue()) : value;
        } catch (JsonProcessingException damaged) {
            return value;
        }
    }

    private static ImportedCreature creature(String name, JsonNode block) {
        if (!block.has("HP") && !block.has("Abilities")) {
            throw new IllegalArgumentException("its stat block is damaged or missing");
        }
        boolean character = block.path("Player").asText().equalsIgnoreCase("player");
        PrintedCreature creature = new PrintedCreature(name, character);
        creature.line("Type", block.path("Type").asText(""));
        creature.line("Armor Class", withNotes(block.path("AC")));
        creature.line("Hit Points", withNotes(block.path("HP")).replace("(1d1+0)", ""));
        creature.line("Speed", joined(block.path("Speed"), JsonNode::asText));
        for (Ability ability : Ability.values()) {
            creature.score(
                    ability, block.path("Abilities").path(Names.title(ability)).asText(""));
        }
        creature.line("Saving Throws", joined(block.path("Saves"), ImprovedInitiative::bonus));
        creature.line("Skills", joined(block.path("Skills"), ImprovedInitiative::bonus));
        for (String heading : List.of(
                "Damage Vulnerabilities",
                "Damage Resistances",
                "Damage Immunities",
                "Condition Immunities",
                "Senses",
                "Languages")) {
            creature.line(heading, joined(block.path(heading.replace(" ", "")), JsonNode::asText));
        }
        creature.line(character ? "Level" : "Challenge", block.path("Challenge").asText(""));
        if (block.path("InitiativeModifier").asInt() != 0) {
            creature.initiative(block.path("InitiativeModifier").asInt() + creature.modifier(Ability.DEX));
        }
        features(creature, Section.TRAIT, block.path("Traits"));
        features(creature, Section.ACTION, block.path("Actions"));
        features(creature, Section.BONUS_ACTION, block.path("BonusActions"));
        features(creature, Section.REACTION, block.path("Reactions"));
        features(creature, Section.LEGENDARY, block.path("LegendaryActions"));
        block.path("MythicActions").forEach(it -> creature.mythicAction(featureName(it), content(it)));
        return creature.imported(block.toPrettyString());
    }

    private static void features(PrintedCreature creature, Section section, JsonNode list) {
        list.forEach(it -> creature.feature(section, featureName(it), content(it)));
    }

    private static String featureName(JsonNode feature) {
        String name = feature.path("Name").asText("");
        String usage = feature.path("Usage").asText("").replaceAll("[()]", "").strip();
        return usage.isEmpty() || name.contains(usage) ? name : name + " (" + usage + ")";
    }

    /** The app shows it as Markdown. */
    private static String content(JsonNode feature) {
        return EMPHASIS.matcher(feature.path("Content").asText("").replaceAll("<br ?/?>", "\n"))
                .replaceAll("");
    }

    private static String withNotes(JsonNode number) {
        String value = number.path("Value").asText("");
        String notes = number.path("Notes").asText("").strip();
        return value.isEmpty() || notes.isEmpty()
                ? value
                : value + (notes.startsWith("(") ? " " + notes : " (" + notes + ")");
    }

    private static String bonus(JsonNode named) {
        return named.path("Name").asText("") + " "
                + PrintedCreature.signed(named.path("Modifier").asText(""));
    }

    private static String joined(JsonNode list, Function<JsonNode, String> text) {
        return list.isTextual()
                ? list.textValue()
                : list.valueStream()
                        .map(text)
                        .map(String::strip)
                        .filter(it -> !it.isEmpty())
                        .collect(Collectors.joining(", "));
    }
}
