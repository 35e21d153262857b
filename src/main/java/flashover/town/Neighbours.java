package flashover.town;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.triangulate.DelaunayTriangulationBuilder;
import org.locationtech.jts.triangulate.quadedge.LocateFailureException;
import org.locationtech.jts.triangulate.quadedge.QuadEdge;

/** Which buildings face one another, across how wide a gap, and with what between them. */
public final class Neighbours {
    /** Buildings this close are neighbours even if their middles are not, as a cottage under a castle's wall is. */
    private static final double CLOSE_FEET = 6;

    private static final int MOST_CLOSE = 24;

    private static @Nullable Neighbours latest;

    /** {@code gap} is in feet between the two outlines. */
    public record Link(int to, double gap, boolean water, boolean wall, boolean square) {}

    private final Town town;
    private final List<Coordinate> centres;
    private final List<Coordinate[]> rings;
    private final List<List<Link>> links = new ArrayList<>();
    private final Set<Integer> linked = new HashSet<>();
    private final Predicate<LineString> water;
    private final Predicate<LineString> walls;
    private final Predicate<LineString> squares;

    private Neighbours(Town town) {
        this.town = town;
        centres = town.buildings().stream().map(Shape::centre).toList();
        rings = town.buildings().stream().map(Shape::ring).toList();
        water = crossing(Stream.concat(paths(town.rivers()), edges(town.water())));
        walls = crossing(paths(town.walls()));
        squares = crossing(Stream.concat(edges(town.squares()), edges(town.greens())));
        centres.forEach(centre -> links.add(new ArrayList<>()));
        linkFacing();
        linkClose();
    }

    /** Those of the latest town are kept, since every hour needs them. */
    public static synchronized Neighbours of(Town town) {
        if (latest == null || !latest.town.equals(town)) {
            latest = new Neighbours(town);
        }
        return latest;
    }

    public List<Link> of(int building) {
        return links.get(building);
    }

    public Coordinate centre(int building) {
        return centres.get(building);
    }

    /** The Delaunay triangulation of the middles joins each building to those that it faces, however far off they are. */
    private void linkFacing() {
        Map<Coordinate, Integer> numbers = new HashMap<>();
        for (int i = 0; i < centres.size(); i++) {
            numbers.put(new Coordinate(Math.rint(centre(i).x), Math.rint(centre(i).y)), i);
        }
        DelaunayTriangulationBuilder triangles = new DelaunayTriangulationBuilder();
        triangles.setSites(numbers.keySet());
        try {
            for (Object item :
                    numbers.size() < 2 ? List.of() : triangles.getSubdivision().getPrimaryEdges(false)) {
                QuadEdge edge = (QuadEdge) item;
                Integer one = numbers.get(edge.orig().getCoordinate());
                Integer other = numbers.get(edge.dest().getCoordinate());
                if (one != null && other != null) {
                    link(one, other);
                }
            }
        } catch (LocateFailureException degenerate) {
            // The close links remain, and the fire can reach a building that has none.
            System.getLogger(Neighbours.class.getName())
                    .log(System.Logger.Level.DEBUG, "A town could not be triangulated", degenerate);
        }
    }

    private void linkClose() {
        STRtree index = new STRtree();
        for (int i = 0; i < town.size(); i++) {
            index.insert(town.building(i).box(), i);
        }
        for (int i = 0; i < town.size(); i++) {
            Envelope reach = town.building(i).box();
            reach.expandBy(CLOSE_FEET);
            List<?> close = index.query(reach);
            for (Object other : close.subList(0, Math.min(close.size(), MOST_CLOSE))) {
                link(i, (Integer) other);
            }
        }
        links.forEach(each -> each.sort(Comparator.comparingInt(Link::to)));
    }

    private void link(int one, int other) {
        if (one != other && linked.add(Math.min(one, other) * Town.MOST_BUILDINGS + Math.max(one, other))) {
            LineString between = Shape.GEOMETRY.createLineString(new Coordinate[] {centre(one), centre(other)});
            Link there = new Link(
                    other,
                    Math.min(gap(one, other), gap(other, one)),
                    water.test(between),
                    walls.test(between),
                    squares.test(between));
            of(one).add(there);
            of(other).add(new Link(one, there.gap(), there.water(), there.wall(), there.square()));
        }
    }

    /** From the nearest corner of one to the outline of the other. */
    private double gap(int one, int other) {
        double least = Double.MAX_VALUE;
        for (Coordinate corner : rings.get(one)) {
            least = Math.min(least, Distance.pointToSegmentString(corner, rings.get(other)));
        }
        return least;
    }

    private static Stream<Geometry> paths(List<Town.Line> lines) {
        return lines.stream().map(line -> line.path().path());
    }

    private static Stream<Geometry> edges(List<Shape> shapes) {
        return shapes.stream().map(shape -> Shape.GEOMETRY.createLineString(shape.ring()));
    }

    private static Predicate<LineString> crossing(Stream<Geometry> lines) {
        PreparedGeometry all =
                PreparedGeometryFactory.prepare(Shape.GEOMETRY.createMultiLineString(lines.toArray(LineString[]::new)));
        return all::intersects;
    }
}
