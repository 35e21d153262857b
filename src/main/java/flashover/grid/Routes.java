package flashover.grid;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** The cheapest ways from one square. The search goes only as far as it has been asked, and resumes from there. */
public final class Routes {
    /** The steps that can be taken from a square. */
    @FunctionalInterface
    public interface Moves {
        void from(Square square, ObjIntConsumer<Square> stepAndCost);
    }

    private static final int CELL_BITS = 18;

    private final Board board;
    private final Moves moves;
    private final int start;
    private final long[] costPlusOne;
    private final int[] previous;
    private final BitSet settled = new BitSet();
    private final PriorityQueue<Long> frontier = new PriorityQueue<>();

    public Routes(Board board, Square from, Moves moves) {
        this.board = board;
        this.moves = moves;
        start = from.y() * board.width() + from.x();
        costPlusOne = new long[board.width() * board.height()];
        previous = new int[costPlusOne.length];
        costPlusOne[start] = 1;
        frontier.add((long) start);
    }

    /** Each square entered on the way, or null when there is no way. */
    public @Nullable List<Square> to(Square goal) {
        if (board.solid(goal)) {
            return null;
        }
        int target = goal.y() * board.width() + goal.x();
        while (!settled.get(target)) {
            if (frontier.isEmpty()) {
                return null;
            }
            settle((int) (frontier.remove() & ((1 << CELL_BITS) - 1)));
        }
        List<Square> path = new ArrayList<>();
        for (int cell = target; cell != start; cell = previous[cell]) {
            path.add(square(cell));
        }
        Collections.reverse(path);
        return path;
    }

    private void settle(int cell) {
        if (settled.get(cell)) {
            return;
        }
        settled.set(cell);
        moves.from(square(cell), (square, cost) -> {
            int next = square.y() * board.width() + square.x();
            long total = costPlusOne[cell] + cost;
            if (costPlusOne[next] == 0 || total < costPlusOne[next]) {
                costPlusOne[next] = total;
                previous[next] = cell;
                frontier.add((total << CELL_BITS) | next);
            }
        });
    }

    private Square square(int cell) {
        return new Square(cell % board.width(), cell / board.width());
    }
}
