package flashover.effect;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Light;
import flashover.grid.Sight;
import flashover.grid.Square;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The squares that each light reaches. What the scene before had worked out is kept, but for lights near a wall or a door that has changed. */
final class LightFields {
    record Lit(Area bright, Area any) {}

    /** With more changes than this, it is quicker to start again. */
    private static final int MOST_CHANGES = 16;

    private final Board board;
    private final Area obscured;
    private final Map<LightSource, Lit> bySource = new LinkedHashMap<>();
    private final Map<LightSource, Map<Square, Lit>> bySquare = new HashMap<>();

    /** No light enters the {@code obscured} squares. */
    LightFields(Board board, Area obscured, List<LightSource> sources, @Nullable LightFields before) {
        this.board = board;
        this.obscured = obscured;
        boolean alike = before != null
                && before.obscured.equals(obscured)
                && before.board.all().equals(board.all());
        List<Square> changes = before == null || !alike || before.board.sameWalls(board)
                ? List.of()
                : board.changes(before.board).squares();
        LightFields known = alike && changes.size() <= MOST_CHANGES ? before : null;
        for (LightSource source : sources) {
            if (known != null && changes.isEmpty() && known.bySource.containsKey(source)) {
                bySource.put(source, known.bySource.get(source));
                bySquare.put(source, requireNonNull(known.bySquare.get(source)));
            } else {
                cast(source, known == null ? Map.of() : known.squaresLike(source), changes);
            }
        }
    }

    Map<LightSource, Lit> bySource() {
        return bySource;
    }

    /** Those of the source that this one has grown or shrunk from. */
    private Map<Square, Lit> squaresLike(LightSource source) {
        return bySquare.entrySet().stream()
                .filter(it -> it.getKey().light().equals(source.light())
                        && it.getKey().squares().overlaps(source.squares()))
                .map(Map.Entry::getValue)
                .max(comparingInt(Map::size))
                .orElse(Map.of());
    }

    /** A body of fire shines from its edge, so a large one costs no more than its outline. */
    private void cast(LightSource source, Map<Square, Lit> known, List<Square> changes) {
        Light light = source.light();
        Map<Square, Lit> squares = new HashMap<>();
        Area.Builder bright = new Area.Builder();
        Area.Builder any = new Area.Builder();
        any.add(source.squares());
        bright.add(light.bright() > 0 ? source.squares() : Area.NONE);
        for (Square square : source.squares().border()) {
            Lit lit = known.get(square);
            if (lit == null
                    || (!changes.isEmpty()
                            && changes.stream().anyMatch(it -> it.stepsTo(square) <= light.reach() + 1))) {
                lit = new Lit(
                        light.bright() == 0
                                ? Area.NONE
                                : Sight.roundField(board, square, light.bright() / Square.FEET, obscured),
                        Sight.roundField(board, square, light.reach(), obscured));
            }
            squares.put(square, lit);
            bright.add(lit.bright);
            any.add(lit.any);
        }
        bySource.put(source, new Lit(bright.build(), any.build()));
        bySquare.put(source, squares);
    }
}
