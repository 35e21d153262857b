package flashover.ui.scenery;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import java.util.Arrays;

/**
 * An area's squares in view and those that touch them, each with a pattern: which of its neighbours are in the area.
 * A neighbour behind a wall counts as the same as the square itself, so nothing fades at a wall or shows through one.
 */
final class SquarePatterns {
    private static final int INSIDE = 1 << 8;
    static final int SURROUNDED = 2 * INSIDE - 1;
    /** Where the area runs out of sight, a second pattern lies above the first, by so many bits. */
    private static final int FADING = 9;

    @FunctionalInterface
    interface Visitor {
        void visit(int x, int y, int pattern);
    }

    @FunctionalInterface
    interface RunVisitor {
        void visit(int x, int y, int squares, int pattern);
    }

    private final Box box;
    private int[] squares = new int[0];
    private int length;

    SquarePatterns(Board board, View view, Area area) {
        this(board, view, area, Area.NONE);
    }

    /** The area has no edge where it meets the {@code unseen} squares, since it may go on there. It fades out instead. */
    SquarePatterns(Board board, View view, Area area, Area unseen) {
        Area unknown = unseen.isEmpty() ? unseen : unseen.minus(area);
        int west = Integer.MAX_VALUE;
        int east = 0;
        for (Square square : area.grown().within(view.squares(board))) {
            int pattern = pattern(board, view, area, square.x(), square.y());
            if (pattern != 0) {
                boolean plain = pattern == SURROUNDED || unknown.isEmpty();
                add(square.x(), square.y(), plain ? pattern : fadingInto(unknown, square, pattern));
                west = Math.min(west, square.x());
                east = Math.max(east, square.x());
            }
        }
        box = isEmpty()
                ? Box.NONE
                : Box.of(view, west, squares[1], east - west + 1, squares[length - 2] - squares[1] + 1);
    }

    private static int pattern(Board board, View view, Area area, int x, int y) {
        boolean inside = area.contains(x, y);
        int pattern = inside ? SURROUNDED : 0;
        for (int i = 0; view.cell() >= FloorPainter.SMALLEST_DETAILED && i < Direction.ALL.size(); i++) {
            Direction side = Direction.ALL.get(i);
            if (area.contains(x + side.dx(), y + side.dy()) != inside && board.passes(x, y, side)) {
                pattern ^= 1 << i;
            }
        }
        return pattern;
    }

    private static int fadingInto(Area unknown, Square square, int pattern) {
        if (!inside(pattern)) {
            return unknown.contains(square) ? pattern << FADING : pattern;
        }
        int goingOn = pattern;
        for (Direction side : Direction.ALL) {
            goingOn |= unknown.contains(square.step(side)) ? 1 << side.ordinal() : 0;
        }
        return goingOn == pattern ? pattern : pattern << FADING | goingOn;
    }

    /** The pattern by which a square fades out of sight, or 0 if it doesn't. */
    static int fading(int pattern) {
        return pattern >> FADING;
    }

    /** The pattern of a fading square's own edges. One that is out of sight has none. */
    static int edges(int pattern) {
        return inside(pattern) ? pattern & SURROUNDED : SURROUNDED;
    }

    boolean isEmpty() {
        return length == 0;
    }

    int size() {
        return length / 3;
    }

    /** The pixels that its squares take up, with those that touch them. */
    Box box() {
        return box;
    }

    /** The area's own squares, in reading order. */
    void forEachInside(Visitor visitor) {
        for (int i = 0; i < length; i += 3) {
            if (inside(squares[i + 2])) {
                visitor.visit(squares[i], squares[i + 1], squares[i + 2]);
            }
        }
    }

    /** Every square, with surrounded ones that lie side by side taken together, up to {@code longest} at a time. */
    void forEachRun(int longest, RunVisitor visitor) {
        for (int i = 0, count = 1; i < length; i += 3 * count) {
            count = 1;
            while (squares[i + 2] == SURROUNDED && count < longest && continuesRun(i + 3 * count)) {
                count++;
            }
            visitor.visit(squares[i], squares[i + 1], count, squares[i + 2]);
        }
    }

    private boolean continuesRun(int i) {
        return i < length
                && squares[i + 2] == SURROUNDED
                && squares[i] == squares[i - 3] + 1
                && squares[i + 1] == squares[i - 2];
    }

    static boolean inside(int pattern) {
        return (pattern & INSIDE) != 0;
    }

    static boolean goesOn(int pattern, Direction side) {
        return (pattern >> side.ordinal() & 1) != 0;
    }

    private void add(int x, int y, int pattern) {
        if (length == squares.length) {
            squares = Arrays.copyOf(squares, 2 * length + 48);
        }
        squares[length++] = x;
        squares[length++] = y;
        squares[length++] = pattern;
    }
}
