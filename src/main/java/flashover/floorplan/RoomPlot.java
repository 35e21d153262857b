package flashover.floorplan;

import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Square;
import flashover.rules.BuildingTemplate;
import java.util.List;
import java.util.stream.IntStream;

/** A rectangle of squares, and the kind of room that it is to be. */
record RoomPlot(BuildingTemplate.RoomKind kind, int x, int y, int width, int depth) {
    Area area() {
        return Area.block(new Square(x, y), width, depth);
    }

    /** The edges along one side, in order. */
    List<Edge> side(Direction side) {
        Square start = new Square(side.dx() > 0 ? x + width - 1 : x, side.dy() > 0 ? y + depth - 1 : y);
        return IntStream.range(0, side.dx() == 0 ? width : depth)
                .mapToObj(i -> Edge.of(side.dx() == 0 ? start.plus(i, 0) : start.plus(0, i), side))
                .toList();
    }

    boolean contains(Square square) {
        return square.x() >= x && square.x() < x + width && square.y() >= y && square.y() < y + depth;
    }

    /** How many squares of wall the two share. */
    int contact(RoomPlot other) {
        int across = Math.min(x + width, other.x + other.width) - Math.max(x, other.x);
        int down = Math.min(y + depth, other.y + other.depth) - Math.max(y, other.y);
        return across == 0 || down == 0 ? Math.max(0, Math.max(across, down)) : 0;
    }

    List<Edge> between(RoomPlot other) {
        return Direction.STRAIGHT.stream()
                .flatMap(side -> side(side).stream())
                .filter(edge -> other.contains(edge.a()) || other.contains(edge.b()))
                .toList();
    }
}
