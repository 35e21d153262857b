package flashover.forecast;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Square;
import java.util.Arrays;

/** In how many futures each square was counted. Any thread can add to it. */
final class Tally {
    private final Board board;
    private final int[] counts;

    Tally(Board board) {
        this.board = board;
        counts = new int[board.width() * board.height()];
    }

    synchronized void add(Area area) {
        for (Square square : area) {
            counts[square.y() * board.width() + square.x()]++;
        }
    }

    synchronized void add(Tally other) {
        Arrays.setAll(counts, cell -> counts[cell] + other.counts[cell]);
    }

    synchronized Chances outOf(int futures) {
        return new Chances(board, counts.clone(), futures);
    }
}
