package flashover.importers;

import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Square;
import flashover.grid.Tracing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

/** Shares a drawing's lines out among the edges that were made of them. */
final class WallTracer {
    /** Lines are looked at in steps of this part of a square. */
    private static final double STEP = 0.125;

    /** A line that is further than this from the middle of every such edge stops nothing, and is left out. */
    private static final double REACH = 1;

    /** Past so many squares of line the save would be swollen, and the map does without them. */
    private static final int LONGEST = 20_000;

    private final Map<Edge, List<Tracing.Line>> lines = new LinkedHashMap<>();

    private WallTracer() {}

    static Tracing trace(List<Stroke> strokes, Board board) {
        if (strokes.stream().mapToDouble(it -> Math.max(STEP, it.length())).sum() > LONGEST) {
            return Tracing.NONE;
        }
        WallTracer tracer = new WallTracer();
        board.barriers().keySet().stream()
                .filter(edge -> !board.solid(edge.a()) || !board.solid(edge.b()))
                .forEach(edge -> tracer.lines.put(edge, new ArrayList<>()));
        strokes.forEach(stroke -> tracer.share(stroke.line()));
        tracer.lines.replaceAll((edge, all) -> all.stream().distinct().toList());
        return new Tracing(tracer.lines);
    }

    private void share(LineSegment line) {
        int steps = (int) Math.ceil(line.getLength() / STEP);
        int from = 0;
        Edge owner = null;
        for (int step = 0; step <= steps; step++) {
            Edge next = step < steps ? nearest(line.pointAlong((step + 0.5) / steps)) : null;
            if (!Objects.equals(next, owner)) {
                if (owner != null) {
                    add(owner, line.pointAlong((double) from / steps), line.pointAlong((double) step / steps));
                }
                owner = next;
                from = step;
            }
        }
    }

    private @Nullable Edge nearest(Coordinate point) {
        Edge nearest = null;
        double least = REACH;
        for (int i = 0; i < 9; i++) {
            int row = i / 3;
            Square square = new Square((int) Math.floor(point.x) + i % 3 - 1, (int) Math.floor(point.y) + row - 1);
            for (Direction side : List.of(Direction.WEST, Direction.NORTH)) {
                double distance = point.distance(
                        new Coordinate(square.x() + (1 + side.dx()) / 2.0, square.y() + (1 + side.dy()) / 2.0));
                if (distance < least && lines.containsKey(Edge.of(square, side))) {
                    least = distance;
                    nearest = Edge.of(square, side);
                }
            }
        }
        return nearest;
    }

    private void add(Edge edge, Coordinate from, Coordinate to) {
        Square origin = edge.b();
        Objects.requireNonNull(lines.get(edge))
                .add(new Tracing.Line(
                        hundredths(from.x - origin.x()),
                        hundredths(from.y - origin.y()),
                        hundredths(to.x - origin.x()),
                        hundredths(to.y - origin.y())));
    }

    private static int hundredths(double squares) {
        return (int) Math.round(squares * Tracing.Line.SQUARE);
    }
}
