package flashover.storage;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.art.Picture;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Board;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A whole encounter as one readable JSON file. */
public final class SaveFile {
    static final int FORMAT = 1;

    private record Contents(int format, Encounter encounter) {}

    private SaveFile() {}

    public static void write(Path file, Encounter encounter) throws IOException {
        SafeWrite.replace(file, Json.readable(new Contents(FORMAT, encounter)));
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

    /** Reads a file that Flashover wrote, as far as knowing that its format is one that it can read. */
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
        return document;
    }

    public static Encounter read(Path file) {
        return read(Document.read(file));
    }

    static Encounter read(Document document) {
        open(document, "a saved encounter").root().remove(JsonBytes.IMAGE);
        Encounter encounter = Document.bind(document.root(), Contents.class, document::mistake)
                .encounter();
        return document.check(JsonPointer.empty().appendProperty("encounter"), () -> sound(encounter));
    }

    /** The parts of a save can each be well formed and still not belong together. */
    private static Encounter sound(Encounter encounter) {
        Board board = encounter.board();
        Area.Builder used = new Area.Builder();
        List.of(
                        encounter.blaze().burning(),
                        encounter.blaze().scorched(),
                        encounter.smoke().all())
                .forEach(used::add);
        encounter.creatures().forEach(creature -> used.add(creature.at()));
        encounter.hazards().forEach(hazard -> used.add(hazard.covered().plus(hazard.origin())));
        Area misplaced = used.build().filter(board::solid);
        if (!misplaced.isEmpty()) {
            throw new IllegalArgumentException(
                    "something is at " + misplaced.first() + ", which is solid or off the map");
        }
        Set<Integer> ids = encounter.creatures().stream().map(Creature::id).collect(Collectors.toSet());
        if (ids.size() < encounter.creatures().size()
                || !ids.containsAll(encounter.turn().actors())) {
            throw new IllegalArgumentException("its creatures and its turn order don't match");
        }
        return encounter;
    }
}
