package flashover.importers;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Graphemes;
import flashover.encounter.BuildingState;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.grid.Note;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map as another program drew it. {@code story} is for the GM, and {@code jams} are the doors that won't simply open. */
public record ImportedMap(
        @Nullable String title, @Nullable String story, Board board, Map<Edge, BuildingState.Jam.How> jams) {
    public static ImportedMap of(Board board) {
        return new ImportedMap(null, null, board, Map.of());
    }

    /** It takes its own title as its name if it has one. */
    public Encounter encounter(Rules rules, String name, long seed, Settings settings) {
        List<BuildingState.Jam> jammed = jams.entrySet().stream()
                .map(door -> new BuildingState.Jam(
                        door.getKey(), door.getValue(), rules.drama().barredDc()))
                .toList();
        return Encounter.on(
                        Ceilings.guessed(rules, board),
                        requireNonNullElse(line(title), requireNonNullElse(line(name), "Imported map")),
                        seed,
                        settings)
                .withBrief(story == null || story.isBlank() ? null : Graphemes.abbreviate(story.strip(), Note.LONGEST))
                .with(BuildingState.SOUND.withDoors(jammed, List.of()).keepingDoors(board));
    }

    /** Someone else's text as a name, or null if there is none. */
    static @Nullable String line(@Nullable String text) {
        String plain = text == null
                ? ""
                : text.replaceAll("[\\p{C}\\p{Z}&&[^\\u200c\\u200d]]+", " ").strip();
        return plain.isEmpty() ? null : Graphemes.abbreviate(plain, Sheet.LONGEST_NAME);
    }

    /** Throws IllegalArgumentException for a map past the limit, before anything of that size is made. */
    static void mustFit(double width, double height) {
        if (!(Math.min(width, height) >= 1 && Math.max(width, height) <= Board.LARGEST)) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "a map is from 1 to %d squares a side, not %.0f x %.0f",
                    Board.LARGEST,
                    width,
                    height));
        }
    }
}
