package flashover.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.rules.Effect;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** A JSON file that a person may have typed. Whatever is wrong with it is reported by its line and its place. */
final class JsonDocument {
    static final long LARGEST_FILE = 200L << 20;

    private final String name;
    private final byte[] bytes;
    private final ObjectNode root;

    @FunctionalInterface
    private interface Parsing<T> {
        T run() throws IOException;
    }

    private JsonDocument(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
        requireUtf8(name, bytes);
        JsonNode tree = parsing(name, bytes, () -> JsonBytes.tree(bytes));
        if (!tree.isObject()) {
            throw new BadFile(
                    name + (tree.isMissingNode() ? ": the file is empty" : ": expected fields between { and }"));
        }
        root = (ObjectNode) tree;
    }

    /** Jackson lets some bytes that are not UTF-8 pass, in comments and elsewhere, and has no plain words for the rest. */
    static void requireUtf8(String name, byte[] bytes) {
        // A file marked as UTF-16, as Windows writes them, is decoded by Jackson through a Reader.
        if (parsing(name, bytes, () -> {
            try (JsonParser parser = Json.MAPPER.createParser(bytes)) {
                return parser.getInputSource() instanceof Reader;
            }
        })) {
            return;
        }
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer discarded = CharBuffer.allocate(8192);
        CoderResult result;
        do {
            result = decoder.decode(in, discarded.clear(), true);
        } while (result.isOverflow());
        if (result.isError()) {
            long line =
                    new String(bytes, 0, in.position() + 1, ISO_8859_1).lines().count();
            throw new BadFile(
                    name + ", line " + line + ": not UTF-8 text. Save the file again with the encoding UTF-8");
        }
    }

    private static <T> T parsing(String name, byte[] bytes, Parsing<T> parsing) {
        try {
            return parsing.run();
        } catch (JsonProcessingException syntax) {
            throw new BadFile(name + JsonErrors.syntax(syntax, bytes), syntax);
        } catch (IOException unreadable) {
            throw new BadFile(name + ": not a text file", unreadable);
        }
    }

    static JsonDocument read(Path file) {
        return new JsonDocument(file.toString(), bytes(file));
    }

    static byte[] bytes(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            // A pipe has no size until it is read, so the limit is checked both before and after.
            requireWithinLimit(file, Files.size(file));
            byte[] bytes = Files.isRegularFile(file) ? Files.readAllBytes(file) : in.readNBytes((int) LARGEST_FILE + 1);
            requireWithinLimit(file, bytes.length);
            return bytes;
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    private static void requireWithinLimit(Path file, long size) {
        if (size > LARGEST_FILE) {
            throw new BadFile.Unreadable(file + ": larger than the limit of " + (LARGEST_FILE >> 20) + " MB");
        }
    }

    static JsonBytes.Outline outline(String name, byte[] bytes) {
        requireUtf8(name, bytes);
        JsonBytes.Outline outline = parsing(name, bytes, () -> JsonBytes.outline(bytes));
        if (outline.tokens() == 0) {
            throw new BadFile(name + ": the file is empty");
        }
        return outline;
    }

    static JsonDocument of(String name, byte[] bytes) {
        return new JsonDocument(name, bytes);
    }

    String name() {
        return name;
    }

    /** Throws IllegalArgumentException if the {@code image} field holds other text than a picture. */
    byte[] image() {
        return parsing(name, bytes, () -> JsonBytes.image(bytes));
    }

    /** Binds another program's file, which has fields of no use here and its own way of spelling the rest. */
    <T> T bindForeign(Class<T> record) {
        return bind(ForeignJson.known(root, Json.MAPPER.constructType(record)), record, this::errorAt);
    }

    /** A file packed in the jar. */
    static JsonDocument builtIn(String resource) {
        try (InputStream in = requireNonNull(JsonDocument.class.getResourceAsStream("/" + resource), resource)) {
            return new JsonDocument(resource, in.readAllBytes());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    ObjectNode root() {
        return root;
    }

    ObjectNode object(JsonNode node, JsonPointer at) {
        if (node instanceof ObjectNode object) {
            return object;
        }
        throw errorAt(at, "expected fields between { and }");
    }

    /** Renames an object's fields to these names, whatever their case and hyphens, and refuses any other. */
    void normalizeFields(ObjectNode object, JsonPointer at, List<String> names) {
        Map<String, JsonNode> fields = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            String typed = field.getKey();
            String known = names.contains(typed) ? typed : knownField(typed, at, names);
            if (fields.put(known, field.getValue()) != null) {
                throw errorAt(at.appendProperty(typed), "\"" + known + "\" is given twice");
            }
        }
        object.removeAll().setAll(fields);
    }

    private String knownField(String typed, JsonPointer at, List<String> names) {
        try {
            return Names.pick(typed, "field", names, it -> it);
        } catch (IllegalArgumentException unknown) {
            String cause = requireNonNull(unknown.getMessage());
            throw errorAt(
                    at.appendProperty(typed),
                    cause + (cause.endsWith("?") ? " If not, remove it" : ". Remove it, or correct its name"));
        }
    }

    /** Normalizes the field names of every record within a value of this type. */
    void normalizeFields(JsonNode node, JsonPointer at, JavaType type) {
        Class<?> raw = type.getRawClass();
        if (node instanceof ObjectNode object && raw == Effect.class) {
            normalizeEffect(object, at);
        } else if (node instanceof ObjectNode object && raw.isRecord() && !Json.isText(raw)) {
            normalizeFields(object, at, fields(raw));
            normalizeComponents(object, at, raw);
        } else if (node.isArray() && type.isCollectionLikeType()) {
            for (int i = 0; i < node.size(); i++) {
                normalizeFields(node.get(i), at.appendIndex(i), type.getContentType());
            }
        }
    }

    /** The value of a field that says what kind of thing an object is, which has to be known before its other fields are. */
    String tag(ObjectNode object, JsonPointer at, String field, String kind, List<String> options) {
        String typed = object.properties().stream()
                .filter(it -> it.getKey().strip().equalsIgnoreCase(field))
                .map(it -> it.getValue().asText())
                .findFirst()
                .orElseThrow(
                        () -> errorAt(at, (kind.startsWith("e") ? "an " : "a ") + kind + " needs a \"" + field + '"'));
        return check(at.appendProperty(field), () -> Names.pick(typed, kind, options, it -> it));
    }

    private void normalizeEffect(ObjectNode effect, JsonPointer at) {
        Map<String, Class<? extends Effect>> kinds = Subtypes.of(Effect.class);
        String does = tag(effect, at, "does", "effect", List.copyOf(kinds.keySet()));
        Class<?> record = requireNonNull(kinds.get(does));
        normalizeFields(effect, at, Lists.concat(Lists.plus(fields(record), "does"), EffectShortForms.fields(does)));
        EffectShortForms.expand(effect.put("does", does));
        normalizeComponents(effect, at, record);
    }

    private void normalizeComponents(ObjectNode object, JsonPointer at, Class<?> record) {
        for (RecordComponent component : record.getRecordComponents()) {
            JavaType inner = Json.MAPPER.constructType(component.getGenericType());
            normalizeFields(object.path(component.getName()), at.appendProperty(component.getName()), inner);
        }
    }

    static List<String> fields(Class<?> record) {
        return Arrays.stream(record.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
    }

    /** Binds those of an object's fields that belong to this record. */
    <T> T bind(ObjectNode object, JsonPointer at, Class<T> record) {
        ObjectNode part =
                Json.MAPPER.createObjectNode().<ObjectNode>setAll(object).retain(fields(record));
        normalizeFields(part, at, Json.MAPPER.constructType(record));
        return bind(part, record, (place, cause) -> errorAt(at.append(place), cause));
    }

    /** Binds a tree, and leaves it to the caller to say which file a mistake is in. */
    static <T> T bind(JsonNode node, Class<T> type, BiFunction<JsonPointer, String, BadFile> locateError) {
        try {
            return Json.MAPPER.treeToValue(node, type);
        } catch (JsonProcessingException failure) {
            JsonPointer place = JsonPointer.empty();
            if (failure instanceof JsonMappingException mapping) {
                for (JsonMappingException.Reference step : mapping.getPath()) {
                    place = step.getFieldName() != null
                            ? place.appendProperty(step.getFieldName())
                            : place.appendIndex(Math.max(0, step.getIndex()));
                }
            }
            throw locateError.apply(place, JsonErrors.cause(failure));
        }
    }

    /** Rethrows an IllegalArgumentException as a BadFile that names this place. */
    <T> T check(JsonPointer at, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (IllegalArgumentException wrong) {
            throw errorAt(at, requireNonNull(wrong.getMessage()));
        }
    }

    BadFile errorAt(JsonPointer at, String cause) {
        // A check on a whole record names the faulty field at the start of its message.
        String[] blamed = cause.split(": ", 2);
        if (blamed.length == 2 && root.at(at).has(blamed[0])) {
            return errorAt(at.appendProperty(blamed[0]), blamed[1]);
        }
        return new BadFile(name + ", line " + line(at) + JsonErrors.place(at) + ": " + cause);
    }

    /** The line of the place, or of the nearest thing around it when it is missing. */
    private int line(JsonPointer at) {
        String wanted = normalized(at) + "/";
        int line = 1;
        int longest = 0;
        try (JsonParser parser = Json.MAPPER.createParser(bytes)) {
            while (longest < wanted.length() && parser.nextToken() != null) {
                String here = normalized(parser.getParsingContext().pathAsPointer()) + "/";
                if (here.length() > longest && wanted.startsWith(here)) {
                    longest = here.length();
                    line = parser.currentTokenLocation().getLineNr();
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return line;
    }

    private static String normalized(JsonPointer pointer) {
        return JsonBytes.normalizeName(pointer.toString());
    }
}
