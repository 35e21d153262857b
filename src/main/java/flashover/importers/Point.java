package flashover.importers;

import flashover.grid.Square;

/** A place in another program's file, in squares. */
public record Point(double x, double y) {
    private static final double FURTHEST = 1e6;

    public Point {
        if (!(Math.abs(x) <= FURTHEST && Math.abs(y) <= FURTHEST)) {
            throw new IllegalArgumentException("that number is far too large for a map");
        }
    }

    Square square() {
        return new Square((int) Math.floor(x), (int) Math.floor(y));
    }
}
