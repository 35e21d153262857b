package flashover.forecast;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Square;

/** A chance for each square of a map. */
public final class SquareChances {
    private final Board board;
    private final int[] counts;
    private final int futures;

    SquareChances(Board board, int[] counts, int futures) {
        this.board = board;
        this.counts = counts;
        this.futures = futures;
    }

    public double at(Square square) {
        return board.contains(square) ? (double) counts[board.cell(square)] / futures : 0;
    }

    /** The squares whose chance is more than this. */
    public Area above(double chance) {
        Area.Builder area = new Area.Builder();
        for (int cell = 0; cell < counts.length; cell++) {
            if (counts[cell] > chance * futures) {
                area.add(board.square(cell));
            }
        }
        return area.build();
    }
}
