package flashover.grid;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The cells that a search has yet to leave, in numbered bands of like cost. A band is narrower than an ordinary step, so
 * its cells seldom better each other and need no sorting.
 */
final class Frontier {
    static final int BAND_BITS = 8;

    // No step leads further ahead than this, so the bands can lie in a ring.
    private static final int RING = 2 << (Tariff.PRICE_BITS - BAND_BITS);

    /** Cells in the order that they came. */
    static final class Band {
        int[] cells = new int[128];
        int size;

        void add(int cell) {
            int at = size;
            if (at == cells.length) {
                grow();
            }
            cells[at] = cell;
            size = at + 1;
        }

        private void grow() {
            cells = Arrays.copyOf(cells, 2 * size);
        }
    }

    private final @Nullable Band[] ring = new Band[RING];
    private final Deque<Band> spare = new ArrayDeque<>();
    private int held;

    boolean isEmpty() {
        return held == 0;
    }

    Band band(long number) {
        int slot = (int) number & (RING - 1);
        Band band = ring[slot];
        return band != null ? band : open(slot);
    }

    boolean has(long number) {
        return ring[(int) number & (RING - 1)] != null;
    }

    void close(long number) {
        Band done = band(number);
        done.size = 0;
        spare.push(done);
        ring[(int) number & (RING - 1)] = null;
        held--;
    }

    private Band open(int slot) {
        Band opened = spare.isEmpty() ? new Band() : spare.pop();
        ring[slot] = opened;
        held++;
        return opened;
    }
}
