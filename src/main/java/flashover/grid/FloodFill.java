package flashover.grid;

import static flashover.grid.SquareBits.MARGIN;
import static flashover.grid.SquareBits.ROW_WORDS;

/**
 * A flood over the steps that flows can take, stairs included, in rings of equal cost. A straight step costs 2 and a
 * diagonal 3, so each ring is the straight steps from the ring two back and the diagonals from the ring three back.
 * Taken in that order, the first arrival at a square is the cheapest, and no costs need keeping.
 */
public final class FloodFill {

    /** The bits of the four straight directions. Shifted by one, they are the diagonals. */
    private static final int STRAIGHT_BITS = 0b01010101;

    private static final int[] OFFSETS = Direction.ALL.stream()
            .mapToInt(way -> SquareBits.bit(way.dx(), way.dy()))
            .toArray();

    private final Board board;
    private final OpenDirections steps;
    private final Area barred;
    private final Area landings;
    private final long[] reached;

    // The queue holds the rings in order. The four numbers after its size are places in it.
    private int[] queue = new int[256];
    private int size;
    private int straightDone;
    private int diagonalsDone;
    private int lastRingStart;
    private int ringBeforeStart;

    /** It enters no barred square, though it may start from them. */
    public FloodFill(Board board, Area barred) {
        this.board = board;
        this.barred = barred;
        steps = board.steps(Passage.FLOW);
        landings = board.landings();
        reached = barred.words(-MARGIN, board.height() * ROW_WORDS + MARGIN);
    }

    /** Adds barred squares as the next ring, to spread from. */
    public void start(Area ring) {
        ringBeforeStart = lastRingStart;
        lastRingStart = size;
        Area squares = ring.within(board.all());
        makeRoom(squares.size());
        for (int i = squares.start(); i < squares.end(); i++) {
            for (long left = squares.word(i); left != 0; left &= left - 1) {
                queue[size++] = SquareBits.lowest(i, left);
            }
        }
    }

    /** Adds so many rings, each dearer by 1 than the last. */
    public void spread(int rings) {
        for (int ring = 0; ring < rings && diagonalsDone < size; ring++) {
            makeRoom(4 * (lastRingStart - straightDone + ringBeforeStart - diagonalsDone)
                    + 2 * board.stairs().size());
            int end = size;
            stepFrom(straightDone, lastRingStart, Direction.NORTH);
            stepFrom(diagonalsDone, ringBeforeStart, Direction.NORTH_EAST);
            climb(straightDone, lastRingStart);
            straightDone = lastRingStart;
            diagonalsDone = ringBeforeStart;
            ringBeforeStart = lastRingStart;
            lastRingStart = end;
        }
    }

    public Area gained() {
        return Area.trimmed(-MARGIN, reached).minus(barred);
    }

    public Area lastRing() {
        return area(lastRingStart, size);
    }

    public Area ringBefore() {
        return area(ringBeforeStart, lastRingStart);
    }

    /** Steps from a stretch of the queue in one direction and the three at right angles round from it. */
    private void stepFrom(int from, int to, Direction first) {
        int rotation = first.ordinal();
        int one = OFFSETS[rotation];
        int other = OFFSETS[rotation + 2];
        for (int i = from; i < to; i++) {
            int bit = queue[i];
            int alreadyReached = reached(bit + one)
                    | reached(bit + other) << 2
                    | reached(bit - one) << 4
                    | reached(bit - other) << 6;
            int ways = steps.from(SquareBits.x(bit), SquareBits.y(bit)) & (~alreadyReached & STRAIGHT_BITS) << rotation;
            for (; ways != 0; ways &= ways - 1) {
                enter(bit + OFFSETS[SquareBits.first(ways)]);
            }
        }
    }

    private void climb(int from, int to) {
        for (int i = from; i < to && !landings.isEmpty(); i++) {
            if (landings.contains(SquareBits.x(queue[i]), SquareBits.y(queue[i]))) {
                for (Square end : board.stairsFrom(SquareBits.square(queue[i]))) {
                    int bit = SquareBits.bit(end.x(), end.y());
                    if (reached(bit) == 0) {
                        enter(bit);
                    }
                }
            }
        }
    }

    private int reached(int bit) {
        return (int) (reached[(bit >> 6) + MARGIN] >>> bit) & 1;
    }

    private void enter(int bit) {
        reached[(bit >> 6) + MARGIN] |= 1L << bit;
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
            lastRingStart -= done;
            ringBeforeStart -= done;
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
