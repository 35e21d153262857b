package flashover.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest ways from one square. The search goes only as far as it has been asked, and resumes from there. Of equal
 * ways into a square it takes the one from the cheapest neighbour, and then the first in reading order.
 */
public final class Routes {
    /** The steps that can be taken from a square. */
    @FunctionalInterface
    public interface Moves {
        void from(Square square, ObjIntConsumer<Square> stepAndCost);
    }

    // A key is a cost, counted from 1, above the bit of a square.
    private static final int SQUARE_BITS = 2 * Bits.ROW_BITS;
    private static final int SQUARE = (1 << SQUARE_BITS) - 1;

    private final Board board;
    private final Moves moves;
    private final int start;
    private final Frontier frontier = new Frontier();
    private final ObjIntConsumer<Square> offers = this::offer;

    // For each square reached, its cost and the square before it. A row is made when the search gets there.
    private final long[] @Nullable [] arrivals;
    private long leaving;

    public Routes(Board board, Square from, Moves moves) {
        this.board = board;
        this.moves = moves;
        start = Bits.bit(from.x(), from.y());
        arrivals = new long[board.height()][];
        offer(from, 1);
    }

    /** Each square entered on the way, or null when there is no way. */
    public @Nullable List<Square> to(Square goal) {
        if (board.solid(goal)) {
            return null;
        }
        long[] row = row(goal.y());
        while (leaveOneBelow(row[goal.x()] == 0 ? Frontier.EMPTY : row[goal.x()] & ~SQUARE)) {}
        if (row[goal.x()] == 0) {
            return null;
        }
        List<Square> path = new ArrayList<>();
        for (int bit = Bits.bit(goal.x(), goal.y()); bit != start; bit = bit(arrival(bit))) {
            path.add(square(bit));
        }
        Collections.reverse(path);
        return path;
    }

    private boolean leaveOneBelow(long limit) {
        leaving = frontier.takeBelow(limit);
        if (leaving == Frontier.EMPTY) {
            return false;
        }
        if (cost(arrival(bit(leaving))) == cost(leaving)) {
            moves.from(square(bit(leaving)), offers);
        }
        return true;
    }

    private void offer(Square to, int price) {
        long[] row = row(to.y());
        long known = row[to.x()];
        long offered = leaving + ((long) price << SQUARE_BITS);
        if (known != 0 && offered >= known) {
            return;
        }
        if (cost(offered) != cost(known)) {
            row[to.x()] = offered;
            frontier.add(price, (offered & ~SQUARE) | Bits.bit(to.x(), to.y()));
        } else if (price > 0 && cost(arrival(bit(known))) == cost(leaving)) {
            row[to.x()] = offered;
        }
    }

    private long arrival(int bit) {
        return row(Bits.y(bit))[Bits.x(bit)];
    }

    private long[] row(int y) {
        long[] row = arrivals[y];
        if (row == null) {
            row = new long[board.width()];
            arrivals[y] = row;
        }
        return row;
    }

    private static long cost(long key) {
        return key >> SQUARE_BITS;
    }

    private static int bit(long key) {
        return (int) (key & SQUARE);
    }

    private static Square square(int bit) {
        return new Square(Bits.x(bit), Bits.y(bit));
    }
}
