package flashover.forecast;

import flashover.grid.Area;
import flashover.grid.Board;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** In how many futures each square was counted. Any thread can add to it. */
final class SquareCounts {
    private final Board board;
    private final int[] counts;

    SquareCounts(Board board) {
        this.board = board;
        counts = new int[board.width() * board.height()];
    }

    static List<SquareCounts> several(Board board, int count) {
        return Stream.generate(() -> new SquareCounts(board)).limit(count).toList();
    }

    synchronized void add(Area area) {
        for (int cell : board.cells(area)) {
            counts[cell]++;
        }
    }

    synchronized void add(SquareCounts other) {
        Arrays.setAll(counts, cell -> counts[cell] + other.counts[cell]);
    }

    synchronized SquareChances outOf(int futures) {
        return new SquareChances(board, counts.clone(), futures);
    }
}
