package flashover.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NumericNode;
import flashover.importers.ImportedCreature;
import flashover.importers.text.StatBlockText;
import flashover.rules.Rules;
import flashover.storage.creatures.Batch;
import flashover.storage.creatures.BeyondCharacter;
import flashover.storage.creatures.FightClub;
import flashover.storage.creatures.FiveTools;
import flashover.storage.creatures.FoundryActor;
import flashover.storage.creatures.ImprovedInitiative;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Monsters and characters from other programs' files, or from pasted text. Files are told apart by what is in them, never by their names.
 * A creature that can't be read is left out, and the first one that can has a doubt about {@link #LEFT_OUT} that says why.
 */
public final class CreatureFiles {
    public static final String LEFT_OUT = Batch.LEFT_OUT;

    private static final int LARGEST = 64 << 20;
    private static final int DEEPEST = 100;
    private static final int MOST_TOKENS = 5_000_000;

    /** A chat's code fence, and an XML declaration, whose encoding means nothing once the file is text. */
    private static final Pattern WRAPPING =
            Pattern.compile("\\A[\\uFEFF\\s]*+(?:```\\w*+\\s*+)?(?:<\\?xml[^>]*+>)?|```\\s*+\\z");

    /** A map can be very large, and is known by one of these before it is read whole. */
    private static final Set<String> MAP_FIELDS = Set.of("resolution", "rects", "floors", "walls");

    private static final List<JsonFormat> JSON_FORMATS = List.of(
            new JsonFormat(BeyondCharacter::recognises, (root, rules, progress) -> BeyondCharacter.read(root)),
            new JsonFormat(FoundryActor::recognises, (root, rules, progress) -> FoundryActor.read(root)),
            new JsonFormat(FiveTools::recognises, FiveTools::read),
            new JsonFormat(
                    ImprovedInitiative::recognises,
                    (root, rules, progress) -> ImprovedInitiative.read(root, progress)));

    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .maxTokenCount(MOST_TOKENS)
                            .build())
                    .build())
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .nodeFactory(new JsonNodeFactory() {
                /** Other programs write 3.0 for 3. */
                @Override
                public NumericNode numberNode(double value) {
                    return value == (int) value ? numberNode((int) value) : super.numberNode(value);
                }
            })
            .build();

    private record JsonFormat(Predicate<JsonNode> recognises, JsonReader reader) {}

    @FunctionalInterface
    private interface JsonReader {
        List<ImportedCreature> read(JsonNode root, Rules rules, DoubleConsumer progress);
    }

    private CreatureFiles() {}

    /** Whether it is a file for {@link #read}. It never throws: {@link OpenedFile} says what is wrong with any other. */
    public static boolean recognises(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            FileStart start = FileStart.of(in.readNBytes(FileStart.LENGTH));
            if (start.isJson()) {
                return !isMapOrSave(file)
                        && (Files.size(file) > LARGEST || recognises(tree(file.toString(), bytes(file))));
            }
            return FightClub.recognises(start.root()) || start.hasStatBlock();
        } catch (IOException | BadFile unreadable) {
            return false;
        }
    }

    static boolean recognises(JsonNode root) {
        return JSON_FORMATS.stream().anyMatch(format -> format.recognises().test(root));
    }

    /** At least one creature. {@code progress} is told the part done, from 0 to 1, and may throw to stop the reading. Throws BadFile. */
    public static List<ImportedCreature> read(Path file, Rules rules, DoubleConsumer progress) {
        byte[] bytes = bytes(file);
        return BadFile.wrapErrors(file, () -> read(file.toString(), bytes, rules, progress));
    }

    /** Stat blocks as text, or what one of the files holds. Throws IllegalArgumentException. */
    public static List<ImportedCreature> read(String pasted, Rules rules) {
        if (pasted.length() > LARGEST) {
            throw new IllegalArgumentException("The text is longer than the limit of " + (LARGEST >> 20) + " MB");
        }
        byte[] bytes = WRAPPING.matcher(pasted).replaceAll("").getBytes(UTF_8);
        FileStart start = FileStart.of(bytes);
        if (!start.isJson() && !start.isXml() && !FightClub.recognises(start.root())) {
            return StatBlockText.read(pasted);
        }
        try {
            return read("The text", bytes, rules, part -> {});
        } catch (BadFile mistake) {
            throw new IllegalArgumentException(mistake.getMessage(), mistake);
        }
    }

    private static List<ImportedCreature> read(String name, byte[] bytes, Rules rules, DoubleConsumer progress) {
        FileStart start = FileStart.of(bytes);
        if (start.isJson()) {
            JsonNode root = tree(name, bytes);
            for (JsonFormat format : JSON_FORMATS) {
                if (format.recognises().test(root)) {
                    return format.reader().read(root, rules, progress);
                }
            }
        }
        if (FightClub.recognises(start.root())) {
            return FightClub.read(bytes, progress);
        }
        if (start.hasStatBlock()) {
            return StatBlockText.read(text(bytes));
        }
        throw new BadFile(name + ": no creatures were found. " + FileGuess.of(name, bytes));
    }

    private static String text(byte[] bytes) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException other) {
            throw new IllegalArgumentException(
                    "not UTF-8 text. Save the file again with the encoding UTF-8, or paste its text", other);
        }
    }

    private static byte[] bytes(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = Files.size(file) > LARGEST ? null : in.readNBytes(LARGEST + 1);
            if (bytes == null || bytes.length > LARGEST) {
                throw new BadFile(file + ": larger than the limit of " + (LARGEST >> 20) + " MB for creatures");
            }
            return bytes;
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    private static boolean isMapOrSave(Path file) throws IOException {
        try (JsonParser parser = MAPPER.createParser(file.toFile())) {
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                while (parser.nextToken() == JsonToken.FIELD_NAME) {
                    String field = JsonBytes.normalizeName(parser.currentName());
                    // 5etools has a list called "encounter", where a save has an object.
                    boolean object = parser.nextToken() == JsonToken.START_OBJECT;
                    if (MAP_FIELDS.contains(field) || (object && field.equals("encounter"))) {
                        return true;
                    }
                    parser.skipChildren();
                }
            }
            return false;
        }
    }

    /** Throws BadFile. */
    static JsonNode tree(String name, byte[] bytes) {
        JsonDocument.requireUtf8(name, bytes);
        try {
            return MAPPER.readTree(bytes);
        } catch (StreamConstraintsException past) {
            throw new BadFile(
                    name + ": past the limits for creatures: JSON nested " + DEEPEST + " deep, or with "
                            + MOST_TOKENS / 1_000_000 + " million parts",
                    past);
        } catch (JsonProcessingException syntax) {
            throw new BadFile(name + JsonErrors.syntax(syntax, bytes), syntax);
        } catch (IOException unreadable) {
            throw new BadFile(name + ": not a text file", unreadable);
        }
    }
}
