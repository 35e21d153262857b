package flashover.town;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.triangulate.VoronoiDiagramBuilder;

/** The operations on polygons that the generator needs, in the forms of JTS that rounding does not break. */
final class Polygons {
    private Polygons() {}

    /** The cells, cut off so far from the middle. */
    static List<Polygon> voronoi(List<Coordinate> seeds, int limit) {
        VoronoiDiagramBuilder diagram = new VoronoiDiagramBuilder();
        diagram.setSites(seeds);
        // The builder's own clipping fails on a cell that rounding has left crossing itself, which its hull never does.
        Geometry land = Shape.GEOMETRY.toGeometry(new Envelope(-limit, limit, -limit, limit));
        return polygons(diagram.getSubdivision().getVoronoiDiagram(Shape.GEOMETRY)).stream()
                .flatMap(cell -> polygons(within(cell.convexHull(), land)).stream())
                .toList();
    }

    static List<Polygon> polygons(Geometry geometry) {
        return IntStream.range(0, geometry.getNumGeometries())
                .mapToObj(geometry::getGeometryN)
                .flatMap(it -> it instanceof Polygon polygon && !it.isEmpty() ? Stream.of(polygon) : Stream.empty())
                .toList();
    }

    static Geometry union(List<? extends Geometry> parts) {
        return OverlayNGRobust.union(Collections.<Geometry>unmodifiableList(parts));
    }

    static Geometry less(Geometry whole, Geometry part) {
        return OverlayNGRobust.overlay(whole, part, OverlayNG.DIFFERENCE);
    }

    static Geometry within(Geometry one, Geometry other) {
        return OverlayNGRobust.overlay(one, other, OverlayNG.INTERSECTION);
    }
}
