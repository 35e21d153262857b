package flashover.importers;

import flashover.grid.Direction;
import flashover.grid.Square;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

/**
 * A sketch on a grid of points five times finer than the squares, whose centres are among them. The step between two points
 * is blocked if a stroke crosses it, so a closed outline always seals the points within it.
 */
final class FineGrid {
    static final int FINE = 5;

    // Points are nudged off the round numbers that people draw on, so that no stroke runs through one.
    private static final double NUDGE_X = 0.00137;
    private static final double NUDGE_Y = 0.00071;

    private final int across;
    private final int down;
    private final @Nullable Stroke[] east;
    private final @Nullable Stroke[] south;
    private final int[] region;
    private final BitSet roomyRegions = new BitSet();
    private final DrawnWalls sketch;

    FineGrid(int width, int height, DrawnWalls sketch) {
        this.sketch = sketch;
        across = width * FINE;
        down = height * FINE;
        east = new Stroke[across * down];
        south = new Stroke[across * down];
        region = new int[across * down];
        for (Stroke stroke : sketch.strokes()) {
            LineSegment line = stroke.line();
            double x0 = fine(line.p0.x - NUDGE_X);
            double y0 = fine(line.p0.y - NUDGE_Y);
            double x1 = fine(line.p1.x - NUDGE_X);
            double y1 = fine(line.p1.y - NUDGE_Y);
            cross(x0, y0, x1, y1, across, down, (column, row) -> block(east, row * across + column, stroke));
            cross(y0, x0, y1, x1, down, across, (row, column) -> block(south, row * across + column, stroke));
        }
        int[] pending = new int[region.length];
        int regions = 0;
        for (int point = 0; point < region.length; point++) {
            if (region[point] == 0) {
                fill(point, ++regions, pending);
            }
        }
    }

    int width() {
        return across / FINE;
    }

    int height() {
        return down / FINE;
    }

    int points() {
        return region.length;
    }

    int centre(Square square) {
        return (square.y() * FINE + FINE / 2) * across + square.x() * FINE + FINE / 2;
    }

    /** The nearest point to a place, or -1 off the map. */
    int point(Coordinate place) {
        double x = Math.floor(place.x * FINE);
        double y = Math.floor(place.y * FINE);
        return x >= 0 && y >= 0 && x < across && y < down ? (int) (y * across + x) : -1;
    }

    Square square(int point) {
        return new Square(point % across / FINE, point / across / FINE);
    }

    Coordinate place(int point) {
        int row = point / across;
        return new Coordinate((point % across + 0.5) / FINE, (row + 0.5) / FINE);
    }

    /** Points have the same region if they are joined without crossing anything. */
    int region(int point) {
        return region[point];
    }

    /** Whether a region is anywhere wider than the inside of a wall. */
    boolean hasRoom(int number) {
        return roomyRegions.get(number);
    }

    /** The next point that way, or -1 at the rim. */
    int next(int point, Direction side) {
        int x = point % across + side.dx();
        int y = point / across + side.dy();
        return x < 0 || y < 0 || x >= across || y >= down ? -1 : y * across + x;
    }

    /** What lies between a point and the next. */
    @Nullable
    Stroke between(int point, Direction side) {
        int first = side.dx() + side.dy() > 0 ? point : next(point, side);
        return first < 0 ? null : (side.dx() != 0 ? east : south)[first];
    }

    /** The next point that way, or -1 if the way is not clear. */
    int step(int point, Direction side) {
        return between(point, side) == null ? next(point, side) : -1;
    }

    /** Whether nothing is close by. A passage with a chain of such points is wide enough to walk. */
    boolean roomy(int point) {
        return east[point] == null
                && south[point] == null
                && between(point, Direction.WEST) == null
                && between(point, Direction.NORTH) == null;
    }

    private static double fine(double squares) {
        return squares * FINE - 0.5;
    }

    @FunctionalInterface
    private interface Crossing {
        void at(int along, int line);
    }

    /** Where a stroke crosses each line of points. What lies off the map is passed over, which crops it. */
    private void cross(double u0, double v0, double u1, double v1, int points, int lines, Crossing crossing) {
        int first = (int) Math.max(0, Math.ceil(Math.min(v0, v1)));
        int end = (int) Math.min(lines, Math.ceil(Math.max(v0, v1)));
        sketch.spend(Math.max(0, end - first));
        for (int line = first; line < end; line++) {
            double along = Math.floor(u0 + (line - v0) * (u1 - u0) / (v1 - v0));
            if (along >= 0 && along < points - 1) {
                crossing.at((int) along, line);
            }
        }
    }

    private static void block(@Nullable Stroke[] steps, int point, Stroke stroke) {
        steps[point] = stronger(steps[point], stroke);
    }

    static @Nullable Stroke stronger(@Nullable Stroke one, @Nullable Stroke other) {
        return one == null || (other != null && other.kind().compareTo(one.kind()) < 0) ? other : one;
    }

    private void fill(int start, int number, int[] pending) {
        int count = 0;
        pending[count++] = start;
        region[start] = number;
        while (count > 0) {
            int point = pending[--count];
            if (!roomyRegions.get(number) && roomy(point)) {
                roomyRegions.set(number);
            }
            for (Direction side : Direction.STRAIGHT) {
                int next = step(point, side);
                if (next >= 0 && region[next] == 0) {
                    region[next] = number;
                    pending[count++] = next;
                }
            }
        }
    }
}
