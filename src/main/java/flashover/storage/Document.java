package flashover.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.rules.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** A JSON file that a person may have typed. Whatever is wrong with it is reported by its line and its place. */
final class Document {
    static final long LARGEST_FILE = 200L << 20;

    private final String name;
    private final byte[] bytes;
    private final ObjectNode root;

    private Document(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
        try {
            JsonNode tree = Json.MAPPER.readTree(bytes);
            if (!tree.isObject()) {
                throw new BadFile(
                        name + (tree.isMissingNode() ? ": the file is empty" : ": expected fields between { and }"));
            }
            root = (ObjectNode) tree;
        } catch (JsonProcessingException syntax) {
            String line = syntax.getLocation() == null
                    ? ""
                    : ", line " + syntax.getLocation().getLineNr();
            String cause = syntax instanceof JsonEOFException
                    ? "it ends too soon"
                    : syntax.getOriginalMessage()
                            .replaceAll(
                                    "(?s)\\s*\\((?:start marker|for \\w+ starting|bound as|\\d+, from|code \\d).*|: enable `.*",
                                    "");
            throw new BadFile(name + line + ": not valid JSON: " + cause, syntax);
        } catch (IOException unreadable) {
            throw new BadFile(name + ": not a text file", unreadable);
        }
    }

    static Document read(Path file) {
        try {
            if (Files.size(file) > LARGEST_FILE) {
                throw new BadFile.Unread(file + ": larger than the limit of " + (LARGEST_FILE >> 20) + " MB");
            }
            return new Document(file.toString(), Files.readAllBytes(file));
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    /** A file packed in the jar. */
    static Document builtIn(String resource) {
        try (InputStream in = requireNonNull(Document.class.getResourceAsStream("/" + resource), resource)) {
            return new Document(resource, in.readAllBytes());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static Document of(String name, String text) {
        return new Document(name, text.getBytes(UTF_8));
    }

    ObjectNode root() {
        return root;
    }

    ObjectNode object(JsonNode node, JsonPointer at) {
        if (node instanceof ObjectNode object) {
            return object;
        }
        throw mistake(at, "expected fields between { and }");
    }

    /** Respells an object's fields as these names, whatever their case and hyphens, and refuses any other. */
    void respell(ObjectNode object, JsonPointer at, List<String> names) {
        Map<String, JsonNode> fields = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            String typed = field.getKey();
            String known = names.contains(typed)
                    ? typed
                    : check(at.appendProperty(typed), () -> Names.pick(typed, "field", names, it -> it));
            if (fields.put(known, field.getValue()) != null) {
                throw mistake(at.appendProperty(typed), "\"" + known + "\" is given twice");
            }
        }
        object.removeAll().setAll(fields);
    }

    /** Respells the fields of every record within a value of this type. */
    void respell(JsonNode node, JsonPointer at, JavaType type) {
        Class<?> raw = type.getRawClass();
        if (node instanceof ObjectNode object && raw.isRecord() && !Json.isText(raw)) {
            respell(object, at, fields(raw));
            for (RecordComponent component : raw.getRecordComponents()) {
                JavaType inner = Json.MAPPER.constructType(component.getGenericType());
                respell(object.path(component.getName()), at.appendProperty(component.getName()), inner);
            }
        } else if (node.isArray() && type.isCollectionLikeType()) {
            for (int i = 0; i < node.size(); i++) {
                respell(node.get(i), at.appendIndex(i), type.getContentType());
            }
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
        respell(part, at, Json.MAPPER.constructType(record));
        return bind(part, record, (place, cause) -> mistake(at.append(place), cause));
    }

    /** Binds a tree, and leaves it to the caller to say which file a mistake is in. */
    static <T> T bind(JsonNode node, Class<T> type, BiFunction<JsonPointer, String, BadFile> blame) {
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
            throw blame.apply(place, cause(failure));
        }
    }

    /** Turns an IllegalArgumentException into a mistake at this place. */
    <T> T check(JsonPointer at, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (IllegalArgumentException wrong) {
            throw mistake(at, requireNonNull(wrong.getMessage()));
        }
    }

    BadFile mistake(JsonPointer at, String cause) {
        // A check on a whole record names the field that it blames at the start of its message.
        String[] blamed = cause.split(": ", 2);
        if (blamed.length == 2 && root.at(at).has(blamed[0])) {
            return mistake(at.appendProperty(blamed[0]), blamed[1]);
        }
        return new BadFile(name + ", line " + line(at) + place(at) + ": " + cause);
    }

    /** " (steps #3, at)": people count from 1. */
    private static String place(JsonPointer at) {
        StringBuilder place = new StringBuilder();
        for (JsonPointer rest = at; !rest.matches(); rest = rest.tail()) {
            boolean index = rest.getMatchingIndex() >= 0;
            place.append(
                    index
                            ? " #" + (rest.getMatchingIndex() + 1)
                            : (place.isEmpty() ? "" : ", ") + rest.getMatchingProperty());
        }
        return place.isEmpty() ? "" : " (" + place + ")";
    }

    /** The line of the place, or of the nearest thing around it when it is missing. */
    private int line(JsonPointer at) {
        String wanted = loosely(at) + "/";
        int line = 1;
        int longest = 0;
        try (JsonParser parser = Json.MAPPER.createParser(bytes)) {
            while (longest < wanted.length() && parser.nextToken() != null) {
                String here = loosely(parser.getParsingContext().pathAsPointer()) + "/";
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

    private static String loosely(JsonPointer pointer) {
        return Names.id(pointer.toString()).replace("-", "");
    }

    private static String cause(JsonProcessingException failure) {
        for (Throwable cause = failure.getCause(); cause != null; cause = cause.getCause()) {
            if (cause instanceof IllegalArgumentException && !(cause instanceof NumberFormatException)) {
                return requireNonNull(cause.getMessage());
            }
        }
        if (failure instanceof InvalidNullException) {
            return "a value is missing";
        }
        if (failure instanceof UnrecognizedPropertyException unknown) {
            return "unknown field \"" + unknown.getPropertyName() + '"';
        }
        Class<?> wanted = failure instanceof MismatchedInputException mismatch ? mismatch.getTargetType() : null;
        if (wanted == null) {
            return failure.getCause() instanceof InputCoercionException
                    ? "that number is too large"
                    : "this value can't be used here";
        }
        return "expected "
                + switch (wanted.getSimpleName()) {
                    case "int", "Integer", "long", "Long" -> "a whole number";
                    case "double", "Double" -> "a number";
                    case "boolean", "Boolean" -> "true or false";
                    case "String" -> "text in quotes";
                    default ->
                        Collection.class.isAssignableFrom(wanted) ? "a list between [ and ]" : "fields between { and }";
                };
    }
}
