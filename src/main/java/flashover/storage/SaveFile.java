package flashover.storage;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.art.Picture;
import flashover.encounter.Encounter;
import flashover.encounter.Log;
import flashover.encounter.LogEntry;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A whole encounter and its house rules as one readable JSON file. It is streamed both ways, so it has no limit of size. */
public final class SaveFile {
    static final int FORMAT = 2;

    /** Reads one value from the middle of a file. */
    static final ObjectReader PART = Json.MAPPER.reader().without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** A save in format 1 recorded no {@code houseRules}. Only an export has an {@code image} and {@code portraits}, and only an autosave a {@code history}. */
    @SuppressWarnings("ArrayRecordComponent") // Contents are never compared
    record Contents(
            int format,
            @Nullable SaveHistory history,
            Encounter encounter,
            @Nullable ObjectNode houseRules,
            byte @Nullable [] image,
            List<byte[]> portraits) {
        @Nullable
        HouseRules recordedRules() {
            return houseRules == null ? null : new HouseRules(houseRules);
        }
    }

    private SaveFile() {}

    public static void export(Path file, Encounter encounter, HouseRules houseRules, @Nullable Picture picture) {
        export(file, encounter, houseRules, picture, List.of());
    }

    /** Writes a file to share, which also holds the picture under the map and the portraits. Throws BadFile. */
    public static void export(
            Path file, Encounter encounter, HouseRules houseRules, @Nullable Picture picture, List<Picture> portraits) {
        try {
            SafeWrite.replace(
                    file,
                    Json.readable(new Contents(
                            FORMAT,
                            null,
                            encounter,
                            houseRules.files(),
                            picture == null ? null : picture.bytes(),
                            portraits.stream().map(Picture::bytes).toList())));
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    /** Brings the tree of a file that Flashover wrote up to the present format. */
    static JsonDocument open(JsonDocument document, String what) {
        String file = document.name();
        JsonNode format = document.root().path("format");
        if (!format.isInt() || format.intValue() < 1) {
            throw new BadFile(file + ": not " + what);
        }
        if (format.intValue() > FORMAT) {
            throw new BadFile.Unreadable(
                    file + ": saved by a newer Flashover, in format " + format + "; this one reads format " + FORMAT);
        }
        if (format.intValue() == 1) {
            Format1.upgradeFile(document.root());
        }
        return document;
    }

    public static Encounter read(Path file) {
        return contents(file).encounter();
    }

    static Contents contents(Path file) {
        return streamed(file, true).orElseGet(() -> contents(JsonDocument.read(file)));
    }

    /** The encounter for drawing. The log, which comes last and is most of the file, may be left unread. */
    static Encounter scene(Path file) {
        return streamed(file, false).orElseGet(() -> contents(file)).encounter();
    }

    /** Reads from a whole tree, which is slower than streaming but can say what is wrong and on which line. It leaves out the image. */
    static Contents contents(JsonDocument document) {
        open(document, "a saved encounter").root().remove(JsonBytes.IMAGE);
        Contents read = JsonDocument.bind(document.root(), Contents.class, document::errorAt);
        return document.check(
                JsonPointer.empty().appendProperty("encounter"), () -> checked(read, read.encounter(), null));
    }

    /** Empty unless the file is a good save, with its fields in the order in which Flashover writes them. */
    static Optional<Contents> streamed(Path file, boolean withLog) {
        // A pipe can be read only once, so it is left to the tree reader, which can report mistakes.
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        ObjectNode root = Json.MAPPER.createObjectNode();
        try (JsonParser in = Json.MAPPER.createParser(Files.newInputStream(file))) {
            if (!readUpToEncounter(in, root)) {
                return Optional.empty();
            }
            return Optional.of(readRest(in, root, withLog));
        } catch (JsonProcessingException | CharConversionException | IllegalArgumentException unusual) {
            if (root.has("encounter") && isPastTheLimit(file)) {
                throw new BadFile(file + ": it is damaged, and too large to say where", unusual);
            }
            return Optional.empty();
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        } catch (OutOfMemoryError full) {
            throw new BadFile.Unreadable(file + ": there is not enough memory to open it");
        }
    }

    private static boolean isPastTheLimit(Path file) {
        try {
            return Files.size(file) > JsonDocument.LARGEST_FILE;
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    /** Puts the fields that come before the encounter into {@code root}. Returns whether the parser is then inside one of a known format. */
    static boolean readUpToEncounter(JsonParser in, ObjectNode root) throws IOException {
        if (in.nextToken() != JsonToken.START_OBJECT || !"format".equals(in.nextFieldName())) {
            return false;
        }
        int format = in.nextIntValue(0);
        root.put("format", format);
        if ("history".equals(in.nextFieldName())) {
            in.nextToken();
            root.set("history", PART.readTree(in));
            in.nextToken();
        }
        return format >= 1
                && format <= FORMAT
                && "encounter".equals(in.currentName())
                && in.nextToken() == JsonToken.START_OBJECT;
    }

    /** The log and the image, which are nearly all of a large file, are never held as a tree. */
    private static Contents readRest(JsonParser in, ObjectNode root, boolean withLog) throws IOException {
        ObjectNode encounter = root.putObject("encounter");
        List<LogEntry> log = new ArrayList<>();
        for (String field = in.nextFieldName(); field != null; field = in.nextFieldName()) {
            if (in.nextToken() == JsonToken.START_ARRAY && field.equals("log")) {
                encounter.putArray(field);
                if (!withLog) {
                    return bound(root, log, null);
                }
                while (in.nextToken() != JsonToken.END_ARRAY) {
                    log.add(readEntry(in, isFormat1(root)));
                }
            } else {
                encounter.set(field, PART.readTree(in));
            }
        }
        byte[] image = null;
        for (String field = in.nextFieldName(); field != null; field = in.nextFieldName()) {
            in.nextToken();
            if (field.equals(JsonBytes.IMAGE)) {
                image = in.getBinaryValue();
            } else {
                root.set(field, PART.readTree(in));
            }
        }
        if (in.nextToken() != null) {
            throw new IllegalArgumentException("there is more after its end");
        }
        return bound(root, log, image);
    }

    private static boolean isFormat1(ObjectNode root) {
        return root.path("format").intValue() == 1;
    }

    private static Contents bound(ObjectNode root, List<LogEntry> log, byte @Nullable [] image) throws IOException {
        if (isFormat1(root)) {
            Format1.upgradeFile(root);
        }
        Contents read = Json.MAPPER.treeToValue(root, Contents.class);
        return checked(read, read.encounter().with(Log.EMPTY.plus(log)), image);
    }

    private static LogEntry readEntry(JsonParser in, boolean old) throws IOException {
        if (!in.isExpectedStartObjectToken()) {
            throw new IllegalArgumentException("the log holds something other than entries");
        }
        if (!old) {
            return PART.readValue(in, LogEntry.class);
        }
        JsonNode entry = PART.readTree(in);
        Format1.upgradeEntry(entry);
        return Json.MAPPER.treeToValue(entry, LogEntry.class);
    }

    private static Contents checked(Contents read, Encounter encounter, byte @Nullable [] image) {
        return new Contents(
                FORMAT, read.history(), SaveValidator.validate(encounter), read.houseRules(), image, read.portraits());
    }
}
