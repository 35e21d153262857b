package flashover.ui.scenery;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.List;

/** The squares in view that a fire shows on, and those of them that it hides altogether. */
record FireSquares(List<Spot> spots, Area opaque) {
    static final FireSquares NONE = new FireSquares(List.of(), Area.NONE);

    // A back row of flames stands between its square and the next, where that burns too, so that the two don't look
    // tiled. It is lifted into the square to the north, if no wall is in the way.
    private static final int STANDS = 1;
    private static final int BETWEEN = 2;
    private static final int LIFTED = 4;
    private static final int BITS = 3;

    /** The squares whose back rows can fall on a square, from the furthest to the nearest. */
    enum Source {
        WEST(-1, 0, STANDS | BETWEEN),
        HERE(0, 0, STANDS),
        SOUTH_WEST(-1, 1, STANDS | BETWEEN | LIFTED),
        SOUTH(0, 1, STANDS | LIFTED);

        static final List<Source> ALL = List.of(values());

        final int dx;
        final int dy;
        private final int needs;

        Source(int dx, int dy, int needs) {
            this.dx = dx;
            this.dy = dy;
            this.needs = needs;
        }
    }

    /** One square, with its {@link SquarePatterns} pattern. {@code backs} says how each back row that falls on it stands. */
    record Spot(int x, int y, int pattern, int backs) {
        boolean opaque() {
            return pattern == SquarePatterns.SURROUNDED;
        }

        /** Whether it is like all the others that are far from any wall or edge. */
        boolean deep() {
            return backs == (1 << (BITS * Source.ALL.size())) - 1;
        }

        boolean reachedFrom(Source source) {
            return has(source, STANDS);
        }

        boolean between(Source source) {
            return has(source, BETWEEN);
        }

        boolean lifted(Source source) {
            return has(source, LIFTED);
        }

        private boolean has(Source source, int bit) {
            return ((backs >> (BITS * source.ordinal())) & bit) != 0;
        }
    }

    static FireSquares of(Board board, View view, Area burning) {
        List<Spot> spots = new ArrayList<>();
        Area.Builder opaque = new Area.Builder();
        for (Square square : burning.grown().within(view.squares(board))) {
            int backs = 0;
            for (Source source : Source.ALL) {
                int back = back(board, view, burning, square.x() + source.dx, square.y() + source.dy);
                backs |= (back & source.needs) == source.needs ? back << (BITS * source.ordinal()) : 0;
            }
            Spot spot = new Spot(
                    square.x(),
                    square.y(),
                    SquarePatterns.pattern(board, view, burning, square.x(), square.y()),
                    backs);
            if (spot.pattern() != 0 || backs != 0) {
                spots.add(spot);
            }
            if (spot.opaque()) {
                opaque.add(square);
            }
        }
        return new FireSquares(spots, opaque.build());
    }

    private static int back(Board board, View view, Area burning, int x, int y) {
        if (!burning.contains(x, y)) {
            return 0;
        }
        boolean goesOn = view.cell() < FloorPainter.SMALLEST_DETAILED || burning.contains(x + 1, y);
        return STANDS
                | (goesOn && board.passes(x, y, Direction.EAST) ? BETWEEN : 0)
                | (board.passes(x, y, Direction.NORTH) ? LIFTED : 0);
    }
}
