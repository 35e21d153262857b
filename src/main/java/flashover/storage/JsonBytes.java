package flashover.storage;

import com.fasterxml.jackson.core.Base64Variants;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads JSON without holding the picture that may be embedded in it, which can be most of a 200 MB file. */
final class JsonBytes {
    static final String IMAGE = "image";

    private static final Pattern DATA_URI = Pattern.compile("data:[\\w/+.-]*;base64,");

    /** The normalized names of an object's fields, and how many tokens it holds in all. */
    record Outline(Set<String> fields, long tokens) {}

    private JsonBytes() {}

    /** Its top-level {@code image} reads as empty text. */
    static JsonNode tree(byte[] bytes) throws IOException {
        try (JsonParser parser = new JsonParserDelegate(Json.MAPPER.createParser(bytes)) {
            @Override
            public String getText() throws IOException {
                return atImage(delegate) ? "" : super.getText();
            }
        }) {
            JsonNode tree = Json.MAPPER.readTree(parser);
            return tree == null ? MissingNode.getInstance() : tree;
        }
    }

    /** An empty file passes, since it has a message of its own. */
    static boolean startsAsAnObject(byte[] bytes) {
        try (JsonParser parser = Json.MAPPER.createParser(bytes)) {
            return parser.nextToken() == null || parser.isExpectedStartObjectToken();
        } catch (IOException notJson) {
            return false;
        }
    }

    static Outline outline(byte[] bytes) throws IOException {
        Set<String> fields = new HashSet<>();
        long tokens = 0;
        try (JsonParser parser = Json.MAPPER.createParser(bytes)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                tokens++;
                if (token == JsonToken.FIELD_NAME && parser.getParsingContext().getNestingDepth() == 1) {
                    fields.add(normalizeName(parser.currentName()));
                }
            }
        }
        return new Outline(fields, tokens);
    }

    /** The bytes of its top-level {@code image}, or none. Throws IllegalArgumentException if that is other text, such as a path. */
    static byte[] image(byte[] bytes) throws IOException {
        ByteArrayOutputStream image = new ByteArrayOutputStream();
        try (JsonParser parser = toImage(bytes)) {
            if (atImage(parser)) {
                parser.readBinaryValue(Base64Variants.MIME_NO_LINEFEEDS.withPaddingAllowed(), image);
            }
            return image.toByteArray();
        } catch (JsonProcessingException | IllegalArgumentException notBare) {
            try (JsonParser parser = toImage(bytes)) {
                String text = parser.getText();
                Matcher prefix = DATA_URI.matcher(text);
                if (!prefix.lookingAt()) {
                    throw new IllegalArgumentException(
                            "its \"image\" is damaged or is only a path, which Flashover never opens", notBare);
                }
                return Base64.getMimeDecoder().decode(text.substring(prefix.end()));
            }
        }
    }

    /** {@code line_of_sight} and {@code lineOfSight} are the same name. */
    static String normalizeName(String name) {
        return StringUtils.replaceChars(name, "_- ", "").toLowerCase(Locale.ROOT);
    }

    private static JsonParser toImage(byte[] bytes) throws IOException {
        JsonParser parser = Json.MAPPER.createParser(bytes);
        JsonToken token = parser.nextToken();
        while (token != null && !atImage(parser)) {
            token = parser.nextToken();
        }
        return parser;
    }

    private static boolean atImage(JsonParser parser) throws IOException {
        return parser.currentToken() == JsonToken.VALUE_STRING
                && parser.getParsingContext().getNestingDepth() == 1
                && IMAGE.equalsIgnoreCase(parser.currentName());
    }
}
