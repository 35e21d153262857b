package flashover.ui.scenery;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import java.util.ArrayDeque;
import java.util.Deque;

/** How many steps it takes to each square of an area, from the nearest of some starting squares. */
public final class StepCounts {
    public static final int UNREACHED = -1;

    private final Board board;
    /** One more than the steps, so that a new array is all unreached. */
    private final int[] counts;

    private int most;

    public StepCounts(Board board, Area starts, Area area) {
        this.board = board;
        counts = new int[board.width() * board.height()];
        Deque<Square> queue = new ArrayDeque<>(starts.within(board.all()).squares());
        queue.forEach(start -> counts[board.cell(start)] = 1);
        while (!queue.isEmpty()) {
            Square square = queue.remove();
            most = at(square);
            for (Direction side : Direction.STRAIGHT) {
                Square next = square.step(side);
                if (area.contains(next) && at(next) == UNREACHED && board.passes(square, side)) {
                    counts[board.cell(next)] = most + 2;
                    queue.add(next);
                }
            }
        }
    }

    public int at(Square square) {
        return board.contains(square) ? counts[square.y() * board.width() + square.x()] - 1 : UNREACHED;
    }

    int most() {
        return most;
    }
}
