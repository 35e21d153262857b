package flashover.flow;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A river is worked out as if there were no pillars. This keeps only the squares that it can really get to, and that are below its surface. */
final class ReachedSquares {
    private final Board board;
    private final Area.Builder covered = new Area.Builder();
    private List<Square> unreached;

    ReachedSquares(Board board, River river) {
        this.board = board;
        covered.add(river.covered());
        unreached = Area.union(river.ranks(), this::belowSurface)
                .minus(river.covered())
                .squares();
    }

    Area covered() {
        return covered.build();
    }

    void add(List<River.Rank> added) {
        added.forEach(rank -> belowSurface(rank).forEach(unreached::add));
        int left = Integer.MAX_VALUE;
        while (unreached.size() < left) {
            left = unreached.size();
            List<Square> waiting = new ArrayList<>();
            for (Square square : unreached) {
                if (reached(square)) {
                    covered.add(square);
                } else if (!board.solid(square)) {
                    waiting.add(square);
                }
            }
            // A line that is reached from its far end would otherwise take a pass for each square.
            Collections.reverse(waiting);
            unreached = waiting;
        }
    }

    private Area belowSurface(River.Rank rank) {
        int surface = rank.surface(board);
        return board.relief().flat() ? rank.line() : rank.line().filter(square -> board.floor(square) < surface);
    }

    private boolean reached(Square square) {
        for (Direction side : RiverGeometry.SIDES) {
            if (covered.contains(square.x() + side.dx(), square.y() + side.dy()) && board.passes(square, side)) {
                return true;
            }
        }
        return false;
    }
}
