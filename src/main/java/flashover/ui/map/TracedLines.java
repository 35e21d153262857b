package flashover.ui.map;

import flashover.grid.Edge;
import flashover.grid.Square;
import flashover.grid.Tracing;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.operation.linemerge.LineMerger;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** A tracing's short stretches joined into long lines, which are much quicker to draw. */
final class TracedLines {
    /** How far a line may stray, in squares. */
    private static final double TOLERANCE = 0.02;

    private TracedLines() {}

    static List<Coordinate[]> of(Tracing tracing, Predicate<Edge> shown) {
        GeometryFactory factory = new GeometryFactory();
        LineMerger merger = new LineMerger();
        tracing.lines().forEach((edge, lines) -> {
            for (Tracing.Line line : shown.test(edge) ? lines : List.<Tracing.Line>of()) {
                merger.add(factory.createLineString(
                        new Coordinate[] {point(edge.b(), line.x1(), line.y1()), point(edge.b(), line.x2(), line.y2())
                        }));
            }
        });
        Collection<?> merged = merger.getMergedLineStrings();
        return merged.stream()
                .map(line -> DouglasPeuckerSimplifier.simplify((Geometry) line, TOLERANCE)
                        .getCoordinates())
                .toList();
    }

    /** It divides last, so that two edges' lines that meet have exactly the same point. */
    private static Coordinate point(Square origin, int x, int y) {
        double square = Tracing.Line.SQUARE;
        return new Coordinate((origin.x() * square + x) / square, (origin.y() * square + y) / square);
    }
}
