package flashover.storage;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The rules in force as lines to read, each marked if it differs from the built-in ones. */
public final class RulesListing {
    /** {@code asHouseRule} is the text of a house-rule file that gives the item as it stands. */
    public record Item(String name, String detail, boolean house, Supplier<String> asHouseRule) {}

    public record Table(String id, List<Item> items) {
        public boolean house() {
            return items.stream().anyMatch(Item::house);
        }
    }

    private RulesListing() {}

    public static List<Table> of(Rules rules) {
        JsonNode builtIn = RulesFiles.tree(RulesFiles.builtIn().in(rules.edition()));
        List<Table> tables = new ArrayList<>();
        RulesFiles.tree(rules)
                .properties()
                .forEach(table -> tables.add(new Table(
                        table.getKey(), items(table.getKey(), table.getValue(), builtIn.path(table.getKey())))));
        return tables;
    }

    private static List<Item> items(String id, JsonNode table, JsonNode builtIn) {
        List<Item> items = new ArrayList<>();
        if (table.isObject()) {
            table.properties()
                    .forEach(field -> items.add(new Item(
                            field.getKey(),
                            words(field.getValue()),
                            !field.getValue().equals(builtIn.path(field.getKey())),
                            () -> houseRule(id, Map.of(field.getKey(), field.getValue())))));
            return items;
        }
        Set<JsonNode> shipped = new HashSet<>();
        builtIn.forEach(shipped::add);
        for (JsonNode entry : table) {
            JsonNode rest =
                    entry instanceof ObjectNode object ? object.deepCopy().without("id") : entry;
            // A monster's features are listed by name, since the bestiary is where they are read.
            if (id.equals("monsters")) {
                rest.findParents("text").forEach(it -> ((ObjectNode) it).remove("text"));
            }
            // A list whose entries have no ids can only be replaced whole.
            items.add(new Item(
                    entry.path("id").asText(""),
                    words(rest),
                    !shipped.contains(entry),
                    () -> houseRule(id, entry.has("id") ? List.of(entry) : table)));
        }
        return items;
    }

    private static String houseRule(String table, Object contents) {
        return Json.MAPPER.valueToTree(Map.of(table, contents)).toPrettyString() + "\n";
    }

    /** A line for each value that differs, such as "fire, save, dc: 15 in this encounter, 10 in the folder". */
    static List<String> differences(Rules encounter, Rules folder) {
        List<String> lines = new ArrayList<>();
        compare("", RulesFiles.tree(encounter), RulesFiles.tree(folder), lines);
        return lines;
    }

    private static void compare(String place, JsonNode encounter, JsonNode folder, List<String> lines) {
        if (encounter.equals(folder)) {
            return;
        }
        Map<String, JsonNode> ours = parts(encounter);
        Map<String, JsonNode> theirs = parts(folder);
        if (!ours.isEmpty() && !theirs.isEmpty()) {
            Stream.concat(ours.keySet().stream(), theirs.keySet().stream())
                    .distinct()
                    .forEach(name -> compare(
                            place.isEmpty() ? name : place + ", " + name,
                            ours.getOrDefault(name, MissingNode.getInstance()),
                            theirs.getOrDefault(name, MissingNode.getInstance()),
                            lines));
        } else if (encounter.has("id") || folder.has("id")) {
            lines.add(place + (folder.isMissingNode() ? ": only in this encounter" : ": only in the folder"));
        } else {
            lines.add(place + ": " + valueOrNone(encounter) + " in this encounter, " + valueOrNone(folder)
                    + " in the folder");
        }
    }

    /** An object's fields, or a table's entries by their ids. */
    private static Map<String, JsonNode> parts(JsonNode value) {
        Map<String, JsonNode> parts = new LinkedHashMap<>();
        value.forEachEntry(parts::put);
        if (value.path(0).has("id")) {
            value.forEach(entry -> parts.put(entry.path("id").asText(), entry));
        }
        return parts;
    }

    private static String valueOrNone(JsonNode value) {
        return value.isMissingNode() ? "none" : nested(value);
    }

    private static String words(JsonNode value) {
        if (value.isObject()) {
            return value.properties().stream()
                    .map(field -> field.getKey() + ": " + nested(field.getValue()))
                    .collect(joining(", "));
        }
        return value.isArray() ? value.valueStream().map(RulesListing::nested).collect(joining(", ")) : value.asText();
    }

    private static String nested(JsonNode value) {
        return value.isContainerNode() ? "(" + words(value) + ")" : words(value);
    }
}
