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
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Spoils files the way that a slip of the hand or a bad disk might: mostly one value at a time, so that the rest still gets read. */
final class Mutator {
    static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private static final List<JsonNode> NUMBERS = values(
            "0, 1, -1, 2, 7, 20, 21, 99, 499, 500, 501, -500, 1000, 99999, 1000000, 2147483647, -2147483648, 0.5, -0.5, 1e-9, 1e18, 1e400");
    private static final List<JsonNode> ODDITIES = values(
            "null, true, false, 3, [], {}, [null], [[]], [{}], \"\", \" \", \"A1\", \"ZZ999\", \"SF500\", \"A1:SF500\", \"A1|B1\", \"0\", \"-5\", \"1000d1000\", \"1d2-999999\", \"999999\", \"%s\\n{0}\", \"\\ud83d\"");
    private static final List<String> PIECES = Stream.concat(
                    "0123456789dD+-:|,. #/AZaz\t\n\0İß٣−".chars().mapToObj(Character::toString),
                    Stream.of(
                            "999999999",
                            "99999999999999999999",
                            "🔥",
                            " ".repeat(3000),
                            "x".repeat(3000),
                            "+1d6".repeat(80)))
            .toList();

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

        void remove() {
            if (parent instanceof ArrayNode list) {
                list.remove(Integer.parseInt(key));
            } else {
                ((ObjectNode) parent).remove(key);
            }
        }
    }

    private final List<JsonNode> samples;
    private final Map<String, List<Place>> seen = new TreeMap<>();

    Mutator(List<JsonNode> samples) {
        this.samples = samples;
        samples.forEach(sample -> collect(sample, "", seen));
    }

    byte[] next(Random random) {
        JsonNode tree = any(random, samples).deepCopy();
        int changes = 1 + random.nextInt(1 + random.nextInt(4));
        for (int i = 0; i < changes && !tree.isEmpty(); i++) {
            Map<String, List<Place>> places = new TreeMap<>();
            collect(tree, "", places);
            // Each field is as likely as any other, however long the log is.
            change(random, any(random, any(random, List.copyOf(places.values()))));
        }
        byte[] bytes = tree.toString().getBytes(UTF_8);
        return random.nextInt(12) == 0 ? bytes(random, bytes) : bytes;
    }

    private void change(Random random, Place place) {
        JsonNode value = place.value();
        JsonNode kin =
                any(random, seen.getOrDefault(place.field(), List.of(place))).value();
        int kind = random.nextInt(10);
        if (kind == 0) {
            place.remove();
        } else if (kind == 1) {
            place.set(any(random, ODDITIES));
        } else if (kind < 5) {
            place.set(kin);
        } else if (value.isNumber()) {
            place.set(kind < 7 ? IntNode.valueOf(value.asInt() + random.nextInt(7) - 3) : any(random, NUMBERS));
        } else if (value.isTextual()) {
            place.set(kind < 8 ? TextNode.valueOf(text(random, value.asText())) : any(random, ODDITIES));
        } else if (value instanceof ArrayNode list && !list.isEmpty() && kind < 9) {
            JsonNode item = list.get(random.nextInt(list.size()));
            for (int copies = kind == 8 ? 40 : 1; copies > 0; copies--) {
                list.insert(random.nextInt(list.size() + 1), item.<JsonNode>deepCopy());
            }
        } else if (value instanceof ArrayNode list) {
            list.removeAll();
        } else if (value instanceof ObjectNode object) {
            kin.deepCopy().forEachEntry(object::putIfAbsent);
        } else {
            place.set(BooleanNode.valueOf(!value.asBoolean()));
        }
    }

    static String text(Random random, String sample) {
        StringBuilder text = new StringBuilder(sample);
        for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
            int at = random.nextInt(text.length() + 1);
            text.replace(at, at + random.nextInt(2), random.nextInt(4) == 0 ? "" : any(random, PIECES));
        }
        return text.toString();
    }

    /** Headers hold the sizes, so half of the changes fall near the start. */
    static byte[] bytes(Random random, byte[] sample) {
        byte[] bytes =
                random.nextInt(8) == 0 ? Arrays.copyOf(sample, 1 + random.nextInt(sample.length)) : sample.clone();
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            int at = random.nextInt(random.nextBoolean() ? bytes.length : Math.min(bytes.length, 200));
            bytes[at] = any(random, List.of(0, 1, 0x7F, 0xFF, bytes[at] ^ (1 << random.nextInt(8)), random.nextInt()))
                    .byteValue();
        }
        return bytes;
    }

    static <T> T any(Random random, List<T> options) {
        return options.get(random.nextInt(options.size()));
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
