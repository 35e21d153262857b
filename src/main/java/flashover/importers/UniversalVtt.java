package flashover.importers;

import static java.util.Objects.requireNonNullElse;

import flashover.grid.Area;
import flashover.grid.Art;
import flashover.grid.Board;
import flashover.grid.Light;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

/** A Universal VTT file, apart from its picture. Its walls may cover far more than the map, which is then a crop of them. */
public record UniversalVtt(
        Resolution resolution,
        List<List<Point>> lineOfSight,
        List<List<Point>> objectsLineOfSight,
        List<Portal> portals,
        List<PointLight> lights,
        @Nullable Object software) {
    private static final double WIDEST_DOOR = 2.5;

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
        WallPlan.mustBeWithinLimits(
                Stream.concat(lineOfSight.stream(), objectsLineOfSight.stream())
                        .mapToLong(List::size)
                        .sum(),
                portals.size());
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
        // Arkenforge's portals are doors, and one that is not closed stands open.
        boolean doors = String.valueOf(software).toLowerCase(Locale.ROOT).contains("arkenforge");
        strokes.replaceAll(
                it -> doors && it.kind() == Stroke.Kind.CLEAR && !it.windowLike() && it.length() < WIDEST_DOOR
                        ? it.as(Stroke.Kind.OPEN_DOOR)
                        : it);
        Board board = new WallPlan((int) width, (int) height, strokes, drawnLights(), Area.NONE, false)
                .map(art != null)
                .board();
        return ImportedMap.of(board.edit()
                .extras(board.extras().withArt(art == null ? null : new Art(art, 0, 0, size.x(), size.y())))
                .build());
    }

    private List<Lamps.Drawn> drawnLights() {
        Point origin = requireNonNullElse(resolution.mapOrigin(), new Point(0, 0));
        List<Lamps.Drawn> drawn = new ArrayList<>();
        for (PointLight light : lights) {
            Point position = light.position();
            if (position != null && requireNonNullElse(light.range(), 0.0) > 0) {
                drawn.add(new Lamps.Drawn(position.x() - origin.x(), position.y() - origin.y(), light.light()));
            }
        }
        return drawn;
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
