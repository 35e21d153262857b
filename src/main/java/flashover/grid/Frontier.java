package flashover.grid;

import java.util.Arrays;

/**
 * The squares that a search has yet to leave, cheapest first. A search leaves squares in order of cost, so the steps
 * that have one price arrive already sorted. A plain queue for each of the few prices therefore beats a heap.
 */
final class Frontier {
    static final long EMPTY = Long.MAX_VALUE;

    private Lane[] lanes = new Lane[0];

    void add(int price, long key) {
        for (Lane lane : lanes) {
            if (lane.price == price) {
                lane.add(key);
                return;
            }
        }
        lanes = Arrays.copyOf(lanes, lanes.length + 1);
        lanes[lanes.length - 1] = new Lane(price);
        add(price, key);
    }

    /** Takes the least key at the head of a queue, if that is below the limit. */
    long takeBelow(long limit) {
        Lane best = null;
        long least = limit;
        for (Lane lane : lanes) {
            if (lane.head < lane.tail && lane.keys[lane.head] < least) {
                least = lane.keys[lane.head];
                best = lane;
            }
        }
        return best == null ? EMPTY : best.keys[best.head++];
    }

    private static final class Lane {
        private final int price;
        private long[] keys = new long[64];
        private int head;
        private int tail;

        Lane(int price) {
            this.price = price;
        }

        void add(long key) {
            if (tail == keys.length) {
                keys = Arrays.copyOfRange(keys, head, head + 4 * (tail - head) + 64);
                tail -= head;
                head = 0;
            }
            keys[tail++] = key;
        }
    }
}
