package flashover.grid;

import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * What each step on a map costs one walker. A square's marks say which of a few areas it lies in, a bit for each. Steps
 * between squares with the same marks cost the same, so each such price is asked for once.
 */
public final class Tariff {
    /** The price of a step that the walls allow, from 1 to {@link #DEAREST}. */
    @FunctionalInterface
    public interface Prices {
        int of(int fromMarks, int toMarks, boolean diagonal);
    }

    /** The steps that can be taken from a square. */
    @FunctionalInterface
    public interface Moves {
        void from(Square square, ObjIntConsumer<Square> stepAndPrice);
    }

    /**
     * What the steps from a square add to a key of {@link Routes}. The tolls are by {@link #column} or, from an
     * irregular square, for the cells that are {@code listed}.
     */
    static final class Row {
        final long[] tolls;
        final int[] listed;
        long leastStraight = NEVER;
        long leastDiagonal = NEVER;

        private Row(long[] tolls, int[] listed) {
            this.tolls = tolls;
            this.listed = listed;
        }
    }

    static final int PRICE_BITS = 18;
    static final int DEAREST = (1 << PRICE_BITS) - 1;

    /** A toll that lifts any key above 0, which rules out every neighbour. */
    private static final long NEVER = Long.MAX_VALUE / 4 * 3;

    private static final int MOST_AREAS = 7;
    private static final int IRREGULAR = 1 << MOST_AREAS;

    private final Board board;
    private final Prices prices;
    private final Moves moves;
    private final byte[] marks;
    private final boolean[] occurring = new boolean[IRREGULAR];
    private final @Nullable Row[] rows = new Row[2 * IRREGULAR];

    /** Steps from an {@code irregular} square depend on more than marks, and are asked of {@code moves} one by one. */
    public Tariff(Board board, List<Area> marked, Prices prices, Area irregular, Moves moves) {
        if (marked.size() > MOST_AREAS) {
            throw new IllegalArgumentException("a square has room for " + MOST_AREAS + " marks");
        }
        this.board = board;
        this.prices = prices;
        this.moves = moves;
        marks = new byte[board.width() * board.height()];
        occurring[0] = true;
        for (int i = 0; i < marked.size(); i++) {
            mark(marked.get(i), 1 << i);
        }
        mark(irregular, IRREGULAR);
    }

    Board board() {
        return board;
    }

    Row row(int cell) {
        Row row = rows[marks[cell] & 0xFF];
        return row != null ? row : ask(cell);
    }

    /** Where a row has the toll of a straight step to this cell. A diagonal's comes next. */
    int column(int cell) {
        return 2 * (marks[cell] & (IRREGULAR - 1));
    }

    private Row ask(int cell) {
        int from = marks[cell] & 0xFF;
        if (from >= IRREGULAR) {
            IntStream.Builder listed = IntStream.builder();
            LongStream.Builder tolls = LongStream.builder();
            moves.from(board.square(cell), (to, price) -> {
                listed.add(board.cell(to));
                tolls.add(toll(price));
            });
            return new Row(tolls.build().toArray(), listed.build().toArray());
        }
        Row row = new Row(new long[2 * IRREGULAR], new int[0]);
        for (int to = 0; to < IRREGULAR; to++) {
            if (occurring[to]) {
                row.tolls[2 * to] = toll(prices.of(from, to, false));
                row.tolls[2 * to + 1] = toll(prices.of(from, to, true));
                row.leastStraight = Math.min(row.leastStraight, row.tolls[2 * to]);
                row.leastDiagonal = Math.min(row.leastDiagonal, row.tolls[2 * to + 1]);
            }
        }
        rows[from] = row;
        return row;
    }

    private static long toll(int price) {
        if (price < 1 || price > DEAREST) {
            throw new IllegalArgumentException("a step's price is from 1 to " + DEAREST + ", not " + price);
        }
        return ((long) price << PRICE_BITS) + DEAREST - price;
    }

    private void mark(Area area, int mark) {
        for (int cell : board.cells(area)) {
            marks[cell] |= (byte) mark;
            occurring[marks[cell] & (IRREGULAR - 1)] = true;
        }
    }
}
