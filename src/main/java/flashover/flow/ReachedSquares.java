package flashover.flow;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A river floods as if there were no pillars. This covers those of its squares that the water can really get to. */
final class ReachedSquares {
    private final Board board;
    private final Area.Builder covered = new Area.Builder();
    private List<Square> unreached;

    ReachedSquares(Board board, River flood) {
        this.board = board;
        covered.add(flood.covered());
        unreached = Area.union(flood.ranks(), River.Rank::line)
                .minus(flood.covered())
                .squares();
    }

    Area covered() {
        return covered.build();
    }

    void soak(List<River.Rank> added) {
        added.forEach(rank -> rank.line().forEach(unreached::add));
        int left = Integer.MAX_VALUE;
        while (unreached.size() < left) {
            left = unreached.size();
            List<Square> still = new ArrayList<>();
            for (Square square : unreached) {
                if (reached(square)) {
                    covered.add(square);
                } else if (!board.solid(square)) {
                    still.add(square);
                }
            }
            Collections.reverse(still);
            unreached = still;
        }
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
