package flashover.storage;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Board;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A whole encounter as one readable JSON file. */
public final class SaveFile {
    static final int FORMAT = 1;

    private record Contents(int format, Encounter encounter) {}

    private SaveFile() {}

    public static void write(Path file, Encounter encounter) throws IOException {
        SafeWrite.replace(file, Json.readable(new Contents(FORMAT, encounter)));
    }

    /** Reads a file that Flashover wrote, as far as knowing that its format is one that it can read. */
    static Document open(Path file, String what) {
        Document document = Document.read(file);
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
        Document document = open(file, "a saved encounter");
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
