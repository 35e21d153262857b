package flashover.importers;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Shapes;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A small Universal VTT map, drawn in code. */
final class Drawing {
    private final List<List<Point>> walls = new ArrayList<>();
    private final List<List<Point>> objects = new ArrayList<>();
    private final List<UniversalVtt.Portal> portals = new ArrayList<>();
    private final Point size;
    private Point origin = new Point(0, 0);
    private UnaryOperator<Point> warp = point -> point;

    private @Nullable String software;

    Drawing(double width, double height) {
        size = new Point(width, height);
    }

    Drawing croppedAt(double x, double y) {
        origin = new Point(x, y);
        return this;
    }

    /** Applies to all that is drawn from now on. */
    Drawing warped(UnaryOperator<Point> how) {
        warp = how;
        return this;
    }

    Drawing madeBy(String program) {
        software = program;
        return this;
    }

    Drawing wall(double... xy) {
        walls.add(points(xy));
        return this;
    }

    Drawing box(double left, double top, double right, double bottom) {
        return wall(left, top, right, top, right, bottom, left, bottom, left, top);
    }

    Drawing object(double... xy) {
        objects.add(points(xy));
        return this;
    }

    Drawing portal(boolean closed, double... xy) {
        portals.add(new UniversalVtt.Portal(points(xy), closed));
        return this;
    }

    Square square(double x, double y) {
        return warp.apply(new Point(x, y)).square();
    }

    Board board() {
        return board(null);
    }

    Board boardWithArt() {
        return board("0".repeat(64));
    }

    private Board board(@Nullable String art) {
        return new UniversalVtt(new UniversalVtt.Resolution(origin, size), walls, objects, portals, List.of(), software)
                .map(art)
                .board();
    }

    /** Where fire could get to from a square. */
    static Area reach(Board board, Square from) {
        return Shapes.connected(board, from, board.all());
    }

    static Board withDoorsOpen(Board board) {
        BoardBuilder draft = board.edit();
        board.barriers()
                .forEach((edge, barrier) -> draft.barrier(edge, barrier.window() ? barrier : barrier.opened(true)));
        return draft.build();
    }

    private List<Point> points(double... xy) {
        return IntStream.range(0, xy.length / 2)
                .mapToObj(i -> warp.apply(new Point(xy[2 * i], xy[2 * i + 1])))
                .toList();
    }
}
