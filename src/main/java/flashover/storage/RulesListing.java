package flashover.storage;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules in force as lines to read, each marked if it differs from the built-in ones. */
public final class RulesListing {
    public record Item(String name, String detail, boolean house) {}

    public record Table(String id, List<Item> items) {
        public boolean house() {
            return items.stream().anyMatch(Item::house);
        }
    }

    private RulesListing() {}

    public static List<Table> of(Rules rules) {
        JsonNode builtIn = Json.MAPPER.valueToTree(RulesFiles.builtIn());
        List<Table> tables = new ArrayList<>();
        Json.MAPPER
                .<JsonNode>valueToTree(rules)
                .properties()
                .forEach(table ->
                        tables.add(new Table(table.getKey(), items(table.getValue(), builtIn.path(table.getKey())))));
        return tables;
    }

    private static List<Item> items(JsonNode table, JsonNode builtIn) {
        List<Item> items = new ArrayList<>();
        if (table.isObject()) {
            table.properties()
                    .forEach(field -> items.add(new Item(
                            field.getKey(),
                            words(field.getValue()),
                            !field.getValue().equals(builtIn.path(field.getKey())))));
            return items;
        }
        Set<JsonNode> shipped = new HashSet<>();
        builtIn.forEach(shipped::add);
        for (JsonNode entry : table) {
            JsonNode rest =
                    entry instanceof ObjectNode object ? object.deepCopy().without("id") : entry;
            items.add(new Item(entry.path("id").asText(""), words(rest), !shipped.contains(entry)));
        }
        return items;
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
