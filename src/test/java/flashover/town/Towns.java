package flashover.town;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;

/** Towns for tests. */
public final class Towns {
    /** From one house of a grid to the next, in feet. */
    public static final int PITCH = 36;

    private static final int SIDE = 30;

    private Towns() {}

    /** Like houses, numbered along each row from the north-west. */
    public static Town grid(int columns, int rows) {
        List<Shape> houses = new ArrayList<>();
        for (int i = 0; i < columns * rows; i++) {
            int row = i / columns;
            houses.add(block(i % columns * PITCH, row * PITCH, SIDE, SIDE));
        }
        return new Town(
                houses, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), null,
                List.of());
    }

    /** From far north to far south, in the gap just west of this column. */
    public static Town.Line westOf(int column) {
        double x = column * PITCH - (PITCH - SIDE) / 2.0;
        return new Town.Line(Shape.of(List.of(new Coordinate(x, -9000), new Coordinate(x, 9000))), 4);
    }

    public static Town with(Town town, List<Town.Line> rivers, List<Town.Line> walls, List<Shape> squares) {
        return new Town(
                town.buildings(),
                List.of(),
                rivers,
                walls,
                List.of(),
                List.of(),
                squares,
                List.of(),
                List.of(),
                null,
                List.of());
    }

    public static Shape block(double x, double y, double width, double depth) {
        return Shape.of(List.of(
                new Coordinate(x, y),
                new Coordinate(x + width, y),
                new Coordinate(x + width, y + depth),
                new Coordinate(x, y + depth)));
    }

    /** Its buildings and fields as Watabou's generator would write them. */
    public static String exported(Town town) {
        return """
                {"type": "FeatureCollection", "features": [
                 {"type": "MultiPolygon", "id": "buildings", "coordinates": [%s]},
                 {"type": "MultiPolygon", "id": "fields", "coordinates": [%s]}]}""".formatted(polygons(town.buildings()), polygons(town.fields()));
    }

    private static String polygons(List<Shape> shapes) {
        return shapes.stream()
                .map(shape -> IntStream.range(0, shape.size())
                        .mapToObj(i ->
                                String.format(Locale.ROOT, "[%.3f,%.3f]", shape.x(i) * 0.3048, -shape.y(i) * 0.3048))
                        .collect(joining(",", "[[", "]]")))
                .collect(joining(","));
    }
}
