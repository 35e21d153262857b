package flashover.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest ways from one square. The search goes only as far as it has been asked, and resumes from there. Of equal
 * ways into a square it takes the one from the cheapest neighbour, and then the first in reading order.
 */
public final class Routes {
    // A key is a cost, above what the last step's price lacks of the dearest. So the least key is the best arrival,
    // in whatever order they come. Costs count up from far below 0, which stands for a square not yet reached.
    private static final long COST = -1L << Tariff.PRICE_BITS;
    private static final int BAND = Tariff.PRICE_BITS + Frontier.BAND_BITS;
    private static final long START = Long.MIN_VALUE / 2;

    private final Board board;
    private final Tariff tariff;
    private final Frontier frontier = new Frontier();
    private final int[] offsets = new int[Direction.ALL.size()];
    private final int[] previous;

    // Spare keys at both ends let a square on the rim look at its neighbours without a test.
    private final int margin;
    private final long[] keys;
    private long nextBand = START >> BAND;

    public Routes(Tariff tariff, Square from) {
        this.tariff = tariff;
        board = tariff.board();
        Direction.ALL.forEach(way -> offsets[way.ordinal()] = way.dy() * board.width() + way.dx());
        previous = new int[board.width() * board.height()];
        margin = board.width() + 1;
        keys = new long[previous.length + 2 * margin];
        keys[margin + board.cell(from)] = START;
        frontier.band(nextBand).add(board.cell(from));
    }

    /** Each square entered on the way, or null when there is no way. */
    public @Nullable List<Square> to(Square goal) {
        if (board.solid(goal)) {
            return null;
        }
        int end = board.cell(goal);
        for (; !frontier.isEmpty() && keys[margin + end] >> BAND >= nextBand; nextBand++) {
            if (frontier.has(nextBand)) {
                leave(nextBand);
                frontier.close(nextBand);
            }
        }
        if (keys[margin + end] == 0) {
            return null;
        }
        List<Square> path = new ArrayList<>();
        for (int cell = end; keys[margin + cell] != START; cell = previous[cell]) {
            path.add(board.square(cell));
        }
        Collections.reverse(path);
        return path;
    }

    /** This is one method because the quick compiler inlines so little: in three, a search takes half as long again. */
    private void leave(long band) {
        Frontier.Band leaving = frontier.band(band);
        Steps steps = board.steps(Passage.WALK);
        long[] known = keys;
        int width = board.width();
        for (int i = 0; i < leaving.size; i++) {
            int from = leaving.cells[i];
            int here = margin + from;
            if (known[here] >> BAND != band) {
                continue;
            }
            long cost = known[here] & COST;
            Tariff.Row row = tariff.row(from);
            // Most neighbours have a way in that not even the cheapest step would match. They drop out with no branch.
            long straight = cost + row.leastStraight - 1;
            long slant = cost + row.leastDiagonal - 1;
            int above = here - width;
            int below = here + width;
            int ways = steps.from(from)
                    & (int) ((straight - known[above]) >>> 63
                            | (slant - known[above + 1]) >>> 63 << 1
                            | (straight - known[here + 1]) >>> 63 << 2
                            | (slant - known[below + 1]) >>> 63 << 3
                            | (straight - known[below]) >>> 63 << 4
                            | (slant - known[below - 1]) >>> 63 << 5
                            | (straight - known[here - 1]) >>> 63 << 6
                            | (slant - known[above - 1]) >>> 63 << 7);
            for (int listed = row.listed.length; (ways | listed) != 0; ) {
                int to;
                long key;
                if (ways != 0) {
                    int way = Bits.first(ways);
                    ways &= ways - 1;
                    to = from + offsets[way];
                    key = cost + row.tolls[tariff.column(to) + (way & 1)];
                } else {
                    to = row.listed[--listed];
                    key = cost + row.tolls[listed];
                }
                long old = known[margin + to];
                if (key < old) {
                    known[margin + to] = key;
                    previous[to] = from;
                    if (key >> BAND != old >> BAND || key >> BAND == band) {
                        frontier.band(key >> BAND).add(to);
                    }
                } else if (key == old && from < previous[to]) {
                    previous[to] = from;
                }
            }
        }
    }
}
