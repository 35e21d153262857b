package flashover.grid;

import static flashover.grid.SquareBits.ROW_WORDS;

/**
 * Shadow casting, a quarter of the compass at a time. Within a quarter x and y count squares away from the eye, and a
 * beam is the sight lines whose slopes x / y run from {@code low} to {@code high}, both included. It may be a single
 * line that grazes an obscured square.
 */
final class ShadowCasting {
    // Slopes have 32 binary places. Those of two corners are equal or thousands apart, so they compare exactly, and
    // SLACK is more than their rounding can grow to across the largest map and less than any true difference.
    private static final int PLACES = 32;
    private static final long ONE = 1L << PLACES;
    private static final long SLACK = 1L << 11;
    // Moves a beam's side off a corner that stops it: by more than SLACK, and by under half of any true difference.
    private static final long PINCH = 2 * SLACK;

    private final OpenDirections steps;
    private final long[] sightBlockers;
    private final Area obscured;
    private final SightBlockers.Quarter quarter;
    private final int eyeX;
    private final int eyeY;
    private final int lastX;
    private final int lastY;
    private final long[] seen;
    private final int firstWord;

    private ShadowCasting(
            Board board,
            Square eye,
            int radius,
            Area obscured,
            SightBlockers.Quarter quarter,
            long[] seen,
            int firstWord) {
        this.obscured = obscured;
        this.quarter = quarter;
        this.seen = seen;
        this.firstWord = firstWord;
        steps = board.steps(Passage.SIGHT);
        sightBlockers = board.sightBlockers().words(quarter);
        eyeX = eye.x();
        eyeY = eye.y();
        lastX = Math.min(radius, quarter.dx > 0 ? board.width() - 1 - eyeX : eyeX);
        lastY = Math.min(radius, quarter.dy > 0 ? board.height() - 1 - eyeY : eyeY);
    }

    static Area cast(Board board, Square eye, int radius, Area obscured) {
        if (radius < 0 || board.solid(eye) || obscured.contains(eye)) {
            return Area.NONE;
        }
        int north = Math.min(radius, eye.y());
        int south = Math.min(radius, board.height() - 1 - eye.y());
        int firstWord = (eye.y() - north) * ROW_WORDS;
        long[] seen = new long[(north + 1 + south) * ROW_WORDS];
        for (SightBlockers.Quarter quarter : SightBlockers.QUARTERS) {
            new ShadowCasting(board, eye, radius, obscured, quarter, seen, firstWord).open();
        }
        return Area.trimmed(firstWord, seen);
    }

    /** In the eye's own row only the sides of squares count, and the first shut one bounds the whole beam. */
    private void open() {
        int x = nextBlind(eyeY, 1, lastX);
        while (x <= lastX && (ways(x, eyeY) & quarter.side) != 0) {
            x = nextBlind(eyeY, x + 1, lastX);
        }
        light(eyeY, 0, x - 1);
        follow(1, 0, 0, slope(2 * x - 1, 1));
    }

    /** Follows a beam outwards from row y, in which it has already got past the squares before {@code from}. */
    private void follow(int y, int from, long low, long high) {
        while (y <= lastY) {
            int firstCentre = (int) ((low * y + ONE - SLACK) >> PLACES);
            if (firstCentre > lastX) {
                return;
            }
            int row = eyeY + quarter.dy * y;
            int first = Math.max(from, (int) ((low * (2 * y - 1) + ONE + SLACK) >> (PLACES + 1)));
            int last = Math.min(lastX, (int) ((high * (2 * y + 1) + ONE - SLACK) >> (PLACES + 1)));
            int x = nextBlind(row, first, last);
            light(row, firstCentre, Math.min(x - 1, (int) ((high * y + SLACK) >> PLACES)));
            if (x > last) {
                y++;
                from = 0;
                continue;
            }
            int ways = ways(x, row);
            long corner = slope(2 * x - 1, 2 * y - 1);
            long pinch = (ways & quarter.corner) == 0 && !obscured.contains(eyeX + quarter.dx * x, row) ? PINCH : 0;
            long before = (ways & quarter.side) == 0 ? slope(2 * x - 1, 2 * y + 1) : corner - pinch;
            long after = (ways & quarter.front) == 0 ? slope(2 * x + 1, 2 * y - 1) : corner + pinch;
            from = x + 1;
            if (after <= high) {
                if (low <= before) {
                    follow(y, from, low, before);
                }
                low = Math.max(low, after);
            } else if (low <= before) {
                high = Math.min(high, before);
            } else {
                return;
            }
        }
    }

    private int ways(int x, int row) {
        int column = eyeX + quarter.dx * x;
        return obscured.contains(column, row) ? 0 : steps.from(column, row);
    }

    /** The nearest blind or obscured square of a stretch, or the one after the stretch. */
    private int nextBlind(int row, int first, int last) {
        boolean east = quarter.dx > 0;
        for (int x = first; x <= last; ) {
            int column = eyeX + quarter.dx * x;
            int index = SquareBits.word(column, row);
            long word = sightBlockers[index] | obscured.word(index);
            long ahead = east ? word >>> column : word << ~column;
            if (ahead != 0) {
                return Math.min(
                        last + 1, x + (east ? Long.numberOfTrailingZeros(ahead) : Long.numberOfLeadingZeros(ahead)));
            }
            x += 1 + ((east ? ~column : column) & 63);
        }
        return last + 1;
    }

    private void light(int row, int first, int last) {
        if (first <= last) {
            int west = quarter.dx > 0 ? eyeX + first : eyeX - last;
            SquareBits.fill(seen, row * ROW_WORDS - firstWord, west, west + last - first);
        }
    }

    private static long slope(int x, int y) {
        return (long) ((double) x * ONE / y);
    }
}
