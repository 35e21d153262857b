package flashover.grid;

import static java.util.stream.Collectors.joining;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What is laid over a map: its art and the walls drawn with it, the GM's notes, the exits by which creatures leave it, its fixed lights, and which parts of it are other storeys. */
@RecordBuilder
public record MapExtras(
        @Nullable Art art, List<Note> notes, Area exits, List<Lamp> lamps, Tracing tracing, List<Storey> storeys)
        implements MapExtrasBuilder.With {
    public static final MapExtras NONE = new MapExtras(null, List.of(), Area.NONE, List.of(), Tracing.NONE, List.of());

    public MapExtras {
        notes = List.copyOf(notes);
        lamps = List.copyOf(lamps);
        storeys = List.copyOf(storeys);
    }

    public @Nullable Storey storeyAt(Square square) {
        return storeys.stream()
                .filter(storey -> storey.squares().contains(square))
                .findFirst()
                .orElse(null);
    }

    public @Nullable Lamp lampAt(Square square) {
        return lamps.stream()
                .filter(lamp -> lamp.at().equals(square))
                .findFirst()
                .orElse(null);
    }

    /** Every note on a square as one text, which is empty if there is none. */
    public String noteAt(Square square) {
        return notes.stream()
                .filter(note -> note.at().equals(square))
                .map(Note::text)
                .collect(joining(" "));
    }

    MapExtras shifted(int dx, int dy, Predicate<Square> onMap) {
        return new MapExtras(
                art == null ? null : art.shifted(dx, dy),
                notes.stream()
                        .map(note -> new Note(note.at().plus(dx, dy), note.text()))
                        .filter(note -> onMap.test(note.at()))
                        .toList(),
                exits.shifted(dx, dy).filter(onMap),
                lamps.stream()
                        .map(lamp -> new Lamp(lamp.at().plus(dx, dy), lamp.light()))
                        .filter(lamp -> onMap.test(lamp.at()))
                        .toList(),
                tracing.shifted(dx, dy, onMap),
                storeys.stream()
                        .map(storey -> storey.shifted(dx, dy, onMap))
                        .filter(Objects::nonNull)
                        .toList());
    }
}
