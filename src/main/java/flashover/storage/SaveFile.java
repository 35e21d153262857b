package flashover.storage;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.art.Picture;
import flashover.encounter.Encounter;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A whole encounter as one readable JSON file. */
public final class SaveFile {
    static final int FORMAT = 2;

    private record Contents(int format, Encounter encounter) {}

    private SaveFile() {}

    static void write(Path file, Encounter encounter, LogText log) throws IOException {
        SafeWrite.replace(file, Json.readable(new Contents(FORMAT, encounter), log));
    }

    /** For someone else: the picture under its map goes in the same file. Throws BadFile. */
    public static void export(Path file, Encounter encounter, @Nullable Picture picture) {
        ObjectNode contents =
                Json.MAPPER.createObjectNode().put("format", FORMAT).putPOJO("encounter", encounter);
        try {
            SafeWrite.replace(
                    file, Json.readable(picture == null ? contents : contents.put(JsonBytes.IMAGE, picture.bytes())));
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    /** Brings the tree of a file that Flashover wrote up to the present format. */
    static Document open(Document document, String what) {
        String file = document.name();
        JsonNode format = document.root().path("format");
        if (!format.isInt() || format.intValue() < 1) {
            throw new BadFile(file + ": not " + what);
        }
        if (format.intValue() > FORMAT) {
            throw new BadFile.Unread(
                    file + ": saved by a newer Flashover, in format " + format + "; this one reads format " + FORMAT);
        }
        if (format.intValue() == 1) {
            Format1.upgradeFile(document.root());
        }
        return document;
    }

    public static Encounter read(Path file) {
        byte[] bytes = Document.bytes(file);
        try {
            // A good save is read with no tree in between. The slower way is the one that can say what is wrong.
            Contents contents = Json.MAPPER.readValue(bytes, Contents.class);
            if (contents != null && contents.format() == FORMAT) {
                return Soundness.of(contents.encounter());
            }
        } catch (IOException | IllegalArgumentException unusual) {
            // Said below, with its place in the file.
        }
        return read(Document.of(file.toString(), bytes));
    }

    static Encounter read(Document document) {
        open(document, "a saved encounter").root().remove(JsonBytes.IMAGE);
        Encounter encounter = Document.bind(document.root(), Contents.class, document::mistake)
                .encounter();
        return document.check(JsonPointer.empty().appendProperty("encounter"), () -> Soundness.of(encounter));
    }
}
