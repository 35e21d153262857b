package flashover.grid;

import static flashover.grid.Bits.MARGIN;
import static flashover.grid.Bits.ROW_WORDS;

/**
 * A flood over the steps that flows can take, stairs included, in rings of equal cost. A straight step costs 2 and a
 * diagonal 3, so each ring is the straight steps from the ring two back and the diagonals from the ring three back.
 * Taken in that order, the first arrival at a square is the cheapest, and no costs need keeping.
 */
public final class FloodFill {

    private static final int EVERY_SECOND = 0b01010101;
    private static final int[] OFFSETS =
            Direction.ALL.stream().mapToInt(way -> Bits.bit(way.dx(), way.dy())).toArray();

    private final Board board;
    private final Steps steps;
    private final Area barred;
    private final Area landings;
    private final long[] taken;
    private int[] queue = new int[256];
    private int size;
    private int straightDone;
    private int diagonalsDone;
    private int newest;
    private int previous;

    /** It enters no barred square, though it may start from them. */
    public FloodFill(Board board, Area barred) {
        this.board = board;
        this.barred = barred;
        steps = board.steps(Passage.FLOW);
        landings = board.landings();
        taken = barred.words(-MARGIN, board.height() * ROW_WORDS + MARGIN);
    }

    /** Adds barred squares as the next ring, to spread from. */
    public void start(Area ring) {
        previous = newest;
        newest = size;
        Area squares = ring.within(board.all());
        makeRoom(squares.size());
        for (int i = squares.start(); i < squares.end(); i++) {
            for (long left = squares.word(i); left != 0; left &= left - 1) {
                queue[size++] = Bits.lowest(i, left);
            }
        }
    }

    /** Adds so many rings, each dearer by 1 than the last. */
    public void spread(int rings) {
        for (int ring = 0; ring < rings && diagonalsDone < size; ring++) {
            makeRoom(4 * (newest - straightDone + previous - diagonalsDone)
                    + 2 * board.stairs().size());
            int end = size;
            fan(straightDone, newest, Direction.NORTH);
            fan(diagonalsDone, previous, Direction.NORTH_EAST);
            climb(straightDone, newest);
            straightDone = newest;
            diagonalsDone = previous;
            previous = newest;
            newest = end;
        }
    }

    public Area gained() {
        return Area.trimmed(-MARGIN, taken).minus(barred);
    }

    public Area lastRing() {
        return area(newest, size);
    }

    public Area ringBefore() {
        return area(previous, newest);
    }

    /** Steps from a stretch of the queue in one direction and the three at right angles round from it. */
    private void fan(int from, int to, Direction first) {
        int turn = first.ordinal();
        int one = OFFSETS[turn];
        int other = OFFSETS[turn + 2];
        for (int i = from; i < to; i++) {
            int bit = queue[i];
            int shut = taken(bit + one) | taken(bit + other) << 2 | taken(bit - one) << 4 | taken(bit - other) << 6;
            int ways = steps.from(Bits.x(bit), Bits.y(bit)) & (~shut & EVERY_SECOND) << turn;
            for (; ways != 0; ways &= ways - 1) {
                enter(bit + OFFSETS[Bits.first(ways)]);
            }
        }
    }

    private void climb(int from, int to) {
        for (int i = from; i < to && !landings.isEmpty(); i++) {
            if (landings.contains(Bits.x(queue[i]), Bits.y(queue[i]))) {
                for (Square end : board.stairsFrom(Bits.square(queue[i]))) {
                    int bit = Bits.bit(end.x(), end.y());
                    if (taken(bit) == 0) {
                        enter(bit);
                    }
                }
            }
        }
    }

    private int taken(int bit) {
        return (int) (taken[(bit >> 6) + MARGIN] >>> bit) & 1;
    }

    private void enter(int bit) {
        taken[(bit >> 6) + MARGIN] |= 1L << bit;
        queue[size++] = bit;
    }

    /** Drops the rings that have been spread from, so the queue stays as small as the front. */
    private void makeRoom(int more) {
        if (size + more > queue.length) {
            int done = diagonalsDone;
            size -= done;
            int[] roomier = 2 * (size + more) > queue.length ? new int[4 * (size + more)] : queue;
            System.arraycopy(queue, done, roomier, 0, size);
            queue = roomier;
            straightDone -= done;
            diagonalsDone = 0;
            newest -= done;
            previous -= done;
        }
    }

    private Area area(int from, int to) {
        long[] words = new long[from < to ? board.height() * ROW_WORDS : 0];
        for (int i = from; i < to; i++) {
            words[queue[i] >> 6] |= 1L << queue[i];
        }
        return Area.trimmed(0, words);
    }
}
