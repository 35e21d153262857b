package flashover.ui.map;

import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Square;

/** A point on the map, in squares from its top-left corner. */
public record MapPoint(double x, double y) {
    public static MapPoint centreOf(Square square) {
        return new MapPoint(square.x() + 0.5, square.y() + 0.5);
    }

    public Square square() {
        return new Square((int) Math.floor(x), (int) Math.floor(y));
    }

    /** The nearest grid corner, named by the square south-east of it. */
    public Square corner() {
        return new Square((int) Math.round(x), (int) Math.round(y));
    }

    /** The nearest side of the square that it is in. */
    public Edge edge() {
        MapPoint centre = centreOf(square());
        double dx = x - centre.x;
        double dy = y - centre.y;
        if (Math.abs(dx) >= Math.abs(dy)) {
            return Edge.of(square(), dx > 0 ? Direction.EAST : Direction.WEST);
        }
        return Edge.of(square(), dy > 0 ? Direction.SOUTH : Direction.NORTH);
    }

    public double distanceToEdge() {
        return Math.min(Math.abs(x - Math.round(x)), Math.abs(y - Math.round(y)));
    }
}
