package flashover.importers;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;

import flashover.grid.Area;
import flashover.grid.Art;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Lamp;
import flashover.grid.Light;
import flashover.grid.MapExtras;
import flashover.grid.Square;
import flashover.grid.Tracing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.index.strtree.STRtree;

/** A Universal VTT file, apart from its picture. Its walls may cover far more than the map, which is then a crop of them. */
public record UniversalVtt(
        Resolution resolution,
        List<List<Point>> lineOfSight,
        List<List<Point>> objectsLineOfSight,
        List<Portal> portals,
        List<PointLight> lights) {
    private static final int MOST_SEGMENTS = 200_000;
    private static final int MOST_PORTALS = 10_000;
    private static final int MOST_LIGHTS = 2_000;

    /** A size such as 30.0000001 is 30 squares. */
    private static final double SLACK = 0.01;

    public record Resolution(@Nullable Point mapOrigin, Point mapSize) {}

    /** One that is not {@code closed} lets light through: it is a window or an archway, not an open door. */
    public record Portal(List<Point> bounds, @Nullable Boolean closed) {
        public Portal {
            if (bounds.size() < 2) {
                throw new IllegalArgumentException("bounds: a portal needs its two ends");
            }
        }
    }

    /** {@code range} is in squares, and {@code color} is AARRGGBB. */
    public record PointLight(
            @Nullable Point position,
            @Nullable Double range,
            @Nullable String color) {
        /** The file has one radius, of which the inner half is taken to be bright, as it is of a torch. */
        Light light() {
            int squares = (int) Math.max(
                    1, Math.min(2.0 * Light.FURTHEST / Square.FEET, Math.rint(requireNonNullElse(range, 0.0))));
            return new Light(
                    (squares + 1) / 2 * Square.FEET,
                    squares / 2 * Square.FEET,
                    color != null && color.matches("[0-9a-fA-F]{8}") ? "#" + color.substring(2) : null);
        }
    }

    /** {@code art} is the id of its picture, if it has one. */
    public ImportedMap map(@Nullable String art) {
        Point size = resolution.mapSize();
        double width = Math.ceil(size.x() - SLACK);
        double height = Math.ceil(size.y() - SLACK);
        ImportedMap.mustFit(width, height);
        if (portals.size() > MOST_PORTALS
                || Stream.concat(lineOfSight.stream(), objectsLineOfSight.stream())
                                .mapToLong(List::size)
                                .sum()
                        > MOST_SEGMENTS) {
            throw new IllegalArgumentException(
                    "past the limit of " + MOST_SEGMENTS + " wall points and " + MOST_PORTALS + " doors and windows");
        }
        List<Stroke> strokes = new ArrayList<>();
        lineOfSight.forEach(line -> trace(line, Stroke.Kind.WALL, strokes));
        // Some programs put all their walls among the objects.
        Stroke.Kind objects = strokes.isEmpty() ? Stroke.Kind.WALL : Stroke.Kind.OBJECT;
        objectsLineOfSight.forEach(line -> trace(line, objects, strokes));
        for (Portal portal : portals) {
            trace(
                    List.of(
                            portal.bounds().get(0),
                            portal.bounds().get(portal.bounds().size() - 1)),
                    Objects.equals(portal.closed(), false) ? Stroke.Kind.CLEAR : Stroke.Kind.SHUT,
                    strokes);
        }
        DrawnWalls sketch = DrawnWalls.of(strokes).mended();
        BoardBuilder draft =
                new RoomClassifier(sketch, new GridSnapper(new FineGrid((int) width, (int) height, sketch))).draft();
        Board bare = draft.build();
        return ImportedMap.of(draft.extras(MapExtras.NONE
                        .withLamps(lamps(bare, strokes))
                        .withTracing(art == null ? Tracing.NONE : WallTracer.trace(strokes, bare))
                        .withArt(art == null ? null : new Art(art, 0, 0, size.x(), size.y())))
                .build());
    }

    /** Each goes to the nearest open square on its own side of the drawn walls, which the grid may have moved past it. A square keeps its strongest. */
    private List<Lamp> lamps(Board board, List<Stroke> strokes) {
        STRtree walls = new STRtree();
        strokes.forEach(it -> walls.insert(new Envelope(it.line().p0, it.line().p1), it.line()));
        Point origin = requireNonNullElse(resolution.mapOrigin(), new Point(0, 0));
        Map<Square, Lamp> lamps = new TreeMap<>();
        for (PointLight light : lights) {
            Point position = light.position();
            if (position != null && requireNonNullElse(light.range(), 0.0) > 0 && lamps.size() < MOST_LIGHTS) {
                double x = position.x() - origin.x();
                double y = position.y() - origin.y();
                Square under = new Square((int) Math.floor(x), (int) Math.floor(y));
                Area near = board.contains(under) ? Area.of(under).grown().within(board.open()) : Area.NONE;
                near.squares().stream()
                        .min(comparingDouble(it -> distance(new LineSegment(x, y, it.x() + 0.5, it.y() + 0.5), walls)))
                        .ifPresent(at -> lamps.merge(
                                at,
                                new Lamp(at, light.light()),
                                BinaryOperator.maxBy(
                                        comparingInt(it -> it.light().reach()))));
            }
        }
        return List.copyOf(lamps.values());
    }

    /** A way through a wall counts as longer than any that is clear. */
    private static double distance(LineSegment way, STRtree walls) {
        List<?> near = walls.query(new Envelope(way.p0, way.p1));
        return way.getLength()
                + (near.stream().anyMatch(wall -> way.intersection((LineSegment) wall) != null) ? Board.LARGEST : 0);
    }

    private void trace(List<Point> line, Stroke.Kind kind, List<Stroke> strokes) {
        Point origin = requireNonNullElse(resolution.mapOrigin(), new Point(0, 0));
        Coordinate last = null;
        for (Point point : line) {
            Coordinate next = new Coordinate(point.x() - origin.x(), point.y() - origin.y());
            if (last != null && !last.equals2D(next)) {
                strokes.add(new Stroke(new LineSegment(last, next), kind));
            }
            last = next;
        }
    }
}
