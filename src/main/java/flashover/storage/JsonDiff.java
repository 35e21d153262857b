package flashover.storage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The difference between two JSON values, which turns either into the other. It is one of {@code {"parts": {...}}},
 * with a difference for each field or index that changed; {@code {"at": 3, "was": ..., "now": ...}}, for a stretch of
 * a list or a text; and {@code {"was": ..., "now": ...}}, for a whole value. A field that is added or removed also
 * has its {@code "position"}, since the order of some fields matters, such as the lines of a stat block.
 */
final class JsonDiff {
    private static final int LONG_TEXT = 200;

    /** Whether a difference is undone or redone. */
    enum Direction {
        BACK("now", "was"),
        FORWARD("was", "now");

        final String from;
        final String to;

        Direction(String from, String to) {
            this.from = from;
            this.to = to;
        }
    }

    private JsonDiff() {}

    static ObjectNode between(JsonNode was, JsonNode now) {
        ObjectNode diff = Json.MAPPER.createObjectNode();
        if (was.isObject() && now.isObject() && sharedFields(was, now).equals(sharedFields(now, was))) {
            ObjectNode parts = diff.putObject("parts");
            sharedFields(was, now).forEach(name -> addPart(parts, name, was.get(name), now.get(name)));
            addUnsharedFields(parts, was, now, "was");
            addUnsharedFields(parts, now, was, "now");
        } else if (was.isArray() && now.isArray() && was.size() == now.size()) {
            ObjectNode parts = diff.putObject("parts");
            for (int i = 0; i < was.size(); i++) {
                addPart(parts, Integer.toString(i), was.get(i), now.get(i));
            }
        } else if ((was.isArray() && now.isArray())
                || (was.isTextual() && now.isTextual() && length(was) > LONG_TEXT)) {
            int shorter = Math.min(length(was), length(now));
            int start = 0;
            while (start < shorter && same(was, start, now, start)) {
                start++;
            }
            int end = 0;
            while (start + end < shorter && same(was, length(was) - 1 - end, now, length(now) - 1 - end)) {
                end++;
            }
            diff.put("at", start);
            diff.set("was", slice(was, start, length(was) - end));
            diff.set("now", slice(now, start, length(now) - end));
        } else {
            diff.set("was", was);
            diff.set("now", now);
        }
        return diff;
    }

    /** It may change the value in place. */
    static JsonNode apply(JsonNode diff, JsonNode value, Direction direction) {
        if (diff.has("parts")) {
            diff.get("parts").forEachEntry((name, part) -> applyPart(value, name, part, direction));
            if (value instanceof ObjectNode object) {
                insertFields(object, diff.get("parts"), direction);
            }
            return value;
        }
        if (!diff.has("at")) {
            return diff.path(direction.to);
        }
        int start = diff.get("at").intValue();
        JsonNode head = slice(value, 0, start);
        JsonNode tail = slice(value, start + length(diff.get(direction.from)), length(value));
        return head instanceof ArrayNode list
                ? list.addAll((ArrayNode) diff.get(direction.to)).addAll((ArrayNode) tail)
                : TextNode.valueOf(head.asText() + diff.get(direction.to).asText() + tail.asText());
    }

    private static List<String> sharedFields(JsonNode object, JsonNode other) {
        return object.propertyStream().map(Map.Entry::getKey).filter(other::has).toList();
    }

    private static void addUnsharedFields(ObjectNode parts, JsonNode object, JsonNode other, String side) {
        int position = 0;
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            if (!other.has(field.getKey())) {
                parts.putObject(field.getKey()).put("position", position).set(side, field.getValue());
            }
            position++;
        }
    }

    /** Moves each field that was added from the end of the object to its position. */
    private static void insertFields(ObjectNode object, JsonNode parts, Direction direction) {
        List<String> names = new ArrayList<>();
        object.fieldNames().forEachRemaining(names::add);
        parts.forEachEntry((name, part) -> {
            if (part.has("position") && part.has(direction.to)) {
                names.remove(name);
                names.add(Math.min(part.get("position").intValue(), names.size()), name);
            }
        });
        names.forEach(name -> object.set(name, object.remove(name)));
    }

    private static void addPart(ObjectNode parts, String name, JsonNode was, JsonNode now) {
        if (!was.equals(now)) {
            parts.set(name, between(was, now));
        }
    }

    private static void applyPart(JsonNode whole, String name, JsonNode diff, Direction direction) {
        if (whole instanceof ArrayNode list) {
            int index = Integer.parseInt(name);
            list.set(index, apply(diff, list.path(index), direction));
            return;
        }
        JsonNode changed = apply(diff, whole.path(name), direction);
        if (changed.isMissingNode()) {
            ((ObjectNode) whole).remove(name);
        } else {
            ((ObjectNode) whole).set(name, changed);
        }
    }

    private static int length(JsonNode value) {
        return value.isArray() ? value.size() : value.asText().length();
    }

    private static boolean same(JsonNode one, int here, JsonNode other, int there) {
        return one.isArray()
                ? one.get(here).equals(other.get(there))
                : one.asText().charAt(here) == other.asText().charAt(there);
    }

    private static JsonNode slice(JsonNode value, int from, int to) {
        return value.isArray()
                ? Json.MAPPER
                        .createArrayNode()
                        .addAll(IntStream.range(from, to).mapToObj(value::get).toList())
                : TextNode.valueOf(value.asText().substring(from, to));
    }
}
