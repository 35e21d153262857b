package flashover.grid;

import static flashover.grid.Bits.ROW;
import static flashover.grid.Bits.ROW_WORDS;

import java.util.Arrays;

/**
 * A flood over the steps that flows can take, stairs included, in rings of equal cost. A straight step costs 2 and a
 * diagonal 3, so each ring is the straight steps from the ring two back and the diagonals from the ring three back.
 * Taken in that order, the first arrival at a square is the cheapest, and no costs need keeping.
 */
public final class Wave {
    // Spare words at both ends let a square on the rim look at its neighbours without a test.
    private static final int MARGIN = ROW_WORDS + 1;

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
    public Wave(Board board, Area barred) {
        this.board = board;
        this.barred = barred;
        steps = board.steps(Passage.FLOW);
        landings = board.landings();
        taken = barred.words(-MARGIN, board.height() * ROW_WORDS + MARGIN);
    }

    /** Adds barred squares as the next ring, to spread from. */
    public void start(Area ring) {
        beginRing();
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
            int straightTo = newest;
            int diagonalsTo = previous;
            beginRing();
            makeRoom(4 * (straightTo - straightDone + diagonalsTo - diagonalsDone)
                    + 2 * board.stairs().size()
                    + 1);
            fan(straightDone, straightTo, 0, -ROW, 1);
            fan(diagonalsDone, diagonalsTo, 1, 1 - ROW, 1 + ROW);
            climb(straightDone, straightTo);
            straightDone = straightTo;
            diagonalsDone = diagonalsTo;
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

    private void beginRing() {
        previous = newest;
        newest = size;
    }

    /** Steps from a stretch of the queue in every second direction: by two offsets, and then by their opposites. */
    private void fan(int from, int to, int firstDirection, int one, int other) {
        int count = size;
        for (int i = from; i < to; i++) {
            int bit = queue[i];
            int ways = steps.from(Bits.x(bit), Bits.y(bit)) >> firstDirection;
            count = enter(bit + one, ways, count);
            count = enter(bit + other, ways >> 2, count);
            count = enter(bit - one, ways >> 4, count);
            count = enter(bit - other, ways >> 6, count);
        }
        size = count;
    }

    private void climb(int from, int to) {
        for (int i = from; i < to && !landings.isEmpty(); i++) {
            if (landings.contains(Bits.x(queue[i]), Bits.y(queue[i]))) {
                for (Square end : board.stairsFrom(new Square(Bits.x(queue[i]), Bits.y(queue[i])))) {
                    size = enter(Bits.bit(end.x(), end.y()), 1, size);
                }
            }
        }
    }

    /** Queues a square if it is free and the lowest bit of {@code open} is set. A branch here would be a coin toss. */
    private int enter(int bit, int open, int count) {
        int index = (bit >> 6) + MARGIN;
        long word = taken[index];
        long fresh = open & ~(word >>> bit) & 1;
        taken[index] = word | fresh << bit;
        queue[count] = bit;
        return count + (int) fresh;
    }

    private void makeRoom(int more) {
        if (size + more > queue.length) {
            queue = Arrays.copyOf(queue, 2 * (size + more));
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
