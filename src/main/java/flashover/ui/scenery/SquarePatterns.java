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
    static final SquarePatterns NONE = new SquarePatterns();

    private static final int INSIDE = 1 << 8;
    static final int SURROUNDED = 2 * INSIDE - 1;

    @FunctionalInterface
    interface Visitor {
        void visit(int x, int y, int pattern);
    }

    private int[] squares = new int[0];
    private int length;

    private SquarePatterns() {}

    SquarePatterns(Board board, View view, Area area) {
        this(board, view, area, Area.NONE);
    }

    /** Without the squares that something else will cover. */
    SquarePatterns(Board board, View view, Area area, Area hidden) {
        for (Square square : area.grown().within(view.squares(board)).minus(hidden)) {
            int pattern = pattern(board, view, area, square.x(), square.y());
            if (pattern != 0) {
                add(square.x(), square.y(), pattern);
            }
        }
    }

    static int pattern(Board board, View view, Area area, int x, int y) {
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

    boolean isEmpty() {
        return length == 0;
    }

    /** In reading order. */
    void forEach(Visitor visitor) {
        for (int i = 0; i < length; i += 3) {
            visitor.visit(squares[i], squares[i + 1], squares[i + 2]);
        }
    }

    static boolean inside(int pattern) {
        return (pattern & INSIDE) != 0;
    }

    private static boolean goesOn(int pattern, Direction side) {
        return (pattern >> side.ordinal() & 1) != 0;
    }

    /** How far a point of a square lies inside the area's edge, from -1 (a square outside it) to 1. */
    static double depth(int pattern, double u, double v) {
        double nearest = 1;
        for (int i = 0; i < Direction.ALL.size(); i++) {
            if (goesOn(pattern, Direction.ALL.get(i)) != inside(pattern)) {
                Direction side = Direction.ALL.get(i);
                double dx = side.dx() * (side.dx() < 0 ? u : 1 - u);
                double dy = side.dy() * (side.dy() < 0 ? v : 1 - v);
                nearest = Math.min(nearest, Math.sqrt(dx * dx + dy * dy));
            }
        }
        return inside(pattern) ? nearest : -nearest;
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
