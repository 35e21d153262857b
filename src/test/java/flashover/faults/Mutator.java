package flashover.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import flashover.common.Lists;
import flashover.rules.Sheet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Edits good JSON a few values at a time. Changed bytes seldom get past the parser, and these always do. */
final class Mutator {
    static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private static final List<JsonNode> NUMBERS = values(
            "0, 1, -1, 2, 5, 10, 20, 30, 40, 99, -99, 100, 499, 500, 501, -500, 1000, 9999, 99999, 1000000, 2147483647, -2147483648, 0.5, -0.5, 1e-9, 1e18, 1e400");
    private static final List<JsonNode> ODDITIES = values(
            "null, true, false, 3, [], {}, [null], [[]], [{}], \"\", \" \", \"A1\", \"ZZ999\", \"SF500\", \"A1:SF500\", \"A1|B1\", \"0\", \"-5\", \"1000d1000\", \"1d2-999999\", \"999999\", \"%s\\n{0}\", \"\\ud83d\"");
    private static final List<String> PIECES = Stream.concat(
                    "0123456789d+-:|İ٣".chars().mapToObj(Character::toString),
                    Stream.of(
                            "",
                            "999999999",
                            "99999999999999999999",
                            "🔥",
                            " ".repeat(3000),
                            "x".repeat(3000),
                            "+1d6".repeat(80)))
            .toList();

    /** Text that only just fits may not once a number or a heading is added to it. */
    private static final List<Integer> LENGTHS =
            List.of(40, Sheet.LONGEST_NAME - 4, Sheet.LONGEST_NAME, 200, 1000, 10_000);

    private enum Edit {
        NUDGE,
        EXTREME,
        KIN,
        STRANGER,
        ODDITY,
        REMOVE,
        RENAME
    }

    private static final List<Edit> EDITS =
            Lists.concat(List.of(Edit.values()), List.of(Edit.NUDGE, Edit.EXTREME, Edit.EXTREME, Edit.KIN, Edit.KIN));

    /** {@code field} is the nearest name above it, with a mark for each list in between. */
    private record Place(JsonNode parent, String key, String field) {
        JsonNode value() {
            return parent.isArray() ? parent.get(Integer.parseInt(key)) : parent.get(key);
        }

        void set(JsonNode value) {
            if (parent instanceof ArrayNode list) {
                list.set(Integer.parseInt(key), value.deepCopy());
            } else {
                ((ObjectNode) parent).set(key, value.deepCopy());
            }
        }

        JsonNode remove() {
            return parent instanceof ArrayNode list
                    ? list.remove(Integer.parseInt(key))
                    : ((ObjectNode) parent).remove(key);
        }
    }

    private final List<JsonNode> samples;
    private final Map<String, List<Place>> seen = new TreeMap<>();

    Mutator(List<JsonNode> samples) {
        this.samples = samples;
        samples.forEach(sample -> collect(sample, "", seen));
    }

    byte[] next(Choices choices) {
        JsonNode tree = choices.any(samples).deepCopy();
        int edits = 1 + choices.below(1 + choices.below(4));
        for (int i = 0; i < edits && !tree.isEmpty(); i++) {
            Map<String, List<Place>> places = new TreeMap<>();
            collect(tree, "", places);
            edit(choices, anyOf(choices, places));
        }
        return tree.toString().getBytes(UTF_8);
    }

    /** Each field is as likely as any other, however long the log is. */
    private static Place anyOf(Choices choices, Map<String, List<Place>> places) {
        return choices.any(choices.any(List.copyOf(places.values())));
    }

    private void edit(Choices choices, Place place) {
        Place kin = choices.any(seen.getOrDefault(place.field(), List.of(place)));
        switch (choices.any(EDITS)) {
            case NUDGE -> place.set(nudged(choices, place.value(), kin.value()));
            case EXTREME -> place.set(extreme(choices, place.value(), kin.value()));
            case KIN -> place.set(kin.value());
            case STRANGER -> place.set(anyOf(choices, seen).value());
            case ODDITY -> place.set(choices.any(ODDITIES));
            case REMOVE -> place.remove();
            case RENAME -> {
                if (place.parent() instanceof ObjectNode object) {
                    object.set(text(choices, place.key()), place.remove());
                }
            }
        }
    }

    private static JsonNode nudged(Choices choices, JsonNode value, JsonNode kin) {
        if (value instanceof ObjectNode object && kin.isObject() && !kin.isEmpty()) {
            Map.Entry<String, JsonNode> field = choices.any(List.copyOf(kin.properties()));
            return object.set(field.getKey(), field.getValue());
        }
        if (value instanceof ArrayNode list && kin.isArray() && !kin.isEmpty()) {
            return list.insert(choices.below(list.size() + 1), kin.get(choices.below(kin.size())));
        }
        if (value.isNumber()) {
            return IntNode.valueOf(value.asInt() + choices.below(9) - 4);
        }
        return value.isTextual()
                ? TextNode.valueOf(text(choices, value.asText()))
                : BooleanNode.valueOf(!value.asBoolean());
    }

    private static JsonNode extreme(Choices choices, JsonNode value, JsonNode kin) {
        if (value instanceof ObjectNode object) {
            kin.deepCopy().forEachEntry(object::putIfAbsent);
            return object;
        }
        if (value instanceof ArrayNode list) {
            return list.isEmpty() || choices.below(2) == 0
                    ? list.removeAll()
                    : list.addAll(Collections.nCopies(40, list.get(choices.below(list.size()))));
        }
        if (value.isTextual() && choices.below(2) == 0) {
            return TextNode.valueOf(StringUtils.rightPad(value.asText(), choices.any(LENGTHS), 'x'));
        }
        return choices.any(value.isNumber() ? NUMBERS : ODDITIES);
    }

    static String text(Choices choices, String sample) {
        int at = choices.below(sample.length() + 1);
        return new StringBuilder(sample)
                .replace(at, at + choices.below(2), choices.below(3) == 0 ? choices.text() : choices.any(PIECES))
                .toString();
    }

    static JsonNode tree(byte[] json) {
        try {
            return JSON.readTree(json);
        } catch (IOException notJson) {
            return MissingNode.getInstance();
        }
    }

    private static List<JsonNode> values(String list) {
        return tree(("[" + list + "]").getBytes(UTF_8)).valueStream().toList();
    }

    private static void collect(JsonNode node, String field, Map<String, List<Place>> places) {
        List<Place> children = node.isArray()
                ? IntStream.range(0, node.size())
                        .mapToObj(i -> new Place(node, "" + i, field + "[]"))
                        .toList()
                : node.propertyStream()
                        .map(it -> new Place(node, it.getKey(), it.getKey()))
                        .toList();
        for (Place child : children) {
            places.computeIfAbsent(child.field(), name -> new ArrayList<>()).add(child);
            collect(child.value(), child.field(), places);
        }
    }
}
