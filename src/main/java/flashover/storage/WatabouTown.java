package flashover.storage;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import flashover.common.Graphemes;
import flashover.common.Lists;
import flashover.town.Shape;
import flashover.town.Town;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;

/** Reads an export of Watabou's City Generator or Village Generator. It looks like GeoJSON and is not: it is in metres, with y up. */
final class WatabouTown {
    private static final double FEET_A_METRE = 1 / 0.3048;
    private static final double USUAL_WIDTH_METRES = 6;
    private static final double STOCKADE_METRES = 1;
    private static final int MOST_SHAPES = 5000;
    private static final int MOST_POINTS = 500_000;
    private static final JsonPointer FEATURES = JsonPointer.empty().appendProperty("features");

    private final JsonDocument document;
    private final Map<String, JsonPointer> features = new HashMap<>();
    private int points;

    private WatabouTown(JsonDocument document) {
        this.document = document;
    }

    /** Throws BadFile. */
    static Town read(JsonDocument document) {
        return new WatabouTown(document).town();
    }

    private Town town() {
        for (JsonPointer feature : items(FEATURES)) {
            if (at(feature).has("geometry")) {
                throw document.errorAt(
                        feature,
                        "this is GeoJSON, as older versions of Watabou's generator wrote. Export the town again with Export as > JSON");
            }
            features.putIfAbsent(at(feature).path("id").asText(), feature);
        }
        List<JsonPointer> buildings = parts("buildings", "coordinates");
        if (buildings.isEmpty() || buildings.size() > Town.MOST_BUILDINGS) {
            throw document.errorAt(
                    features.getOrDefault("buildings", FEATURES),
                    buildings.isEmpty()
                            ? "the town has no buildings, so there is nothing to burn"
                            : "the town has %d buildings, and Flashover plays up to %d"
                                    .formatted(buildings.size(), Town.MOST_BUILDINGS));
        }
        List<JsonPointer> trees = parts("trees", "coordinates");
        return new Town(
                buildings.stream().map(this::building).toList(),
                lines("roads"),
                lines("rivers"),
                Lists.concat(
                        lines("walls"),
                        each("palisade", "coordinates", it -> new Town.Line(shape(it), feet(STOCKADE_METRES)))),
                lines("planks"),
                polygons("water"),
                polygons("squares"),
                polygons("greens"),
                polygons("fields"),
                trees.isEmpty() ? null : shape(trees.get(0).head()),
                districts());
    }

    private Shape building(JsonPointer polygon) {
        Shape outline = outline(polygon);
        if (outline.size() < 3 || outline.size() > Town.MOST_CORNERS) {
            throw document.errorAt(
                    polygon, "a building needs from 3 to " + Town.MOST_CORNERS + " corners, not " + outline.size());
        }
        return outline;
    }

    private List<Shape> polygons(String id) {
        return each(id, "coordinates", this::outline);
    }

    /** A wall is given as a polygon, and so goes on back to its first corner. */
    private List<Town.Line> lines(String id) {
        return each(id, "geometries", geometry -> {
            JsonPointer coordinates = geometry.appendProperty("coordinates");
            Shape path = at(geometry).path("type").asText().equals("Polygon")
                    ? Shape.of(List.of(outline(coordinates).ring()))
                    : shape(coordinates);
            JsonPointer width = geometry.appendProperty("width");
            double metres = at(geometry).hasNonNull("width") ? number(width) : USUAL_WIDTH_METRES;
            return document.check(width, () -> new Town.Line(path, feet(metres)));
        });
    }

    /** One that has no name is no use to the aftermath, and is left out. */
    private List<Town.District> districts() {
        List<Town.District> districts = new ArrayList<>();
        for (JsonPointer district : each("districts", "geometries", it -> it)) {
            String name = at(district).path("name").asText("");
            if (!name.isBlank()) {
                Shape outline = outline(district.appendProperty("coordinates"));
                districts.add(document.check(
                        district, () -> new Town.District(Graphemes.abbreviate(name, Town.LONGEST_NAME), outline)));
            }
        }
        return districts;
    }

    private <T> List<T> each(String id, String field, Function<JsonPointer, T> reading) {
        List<JsonPointer> parts = parts(id, field);
        if (parts.size() > MOST_SHAPES) {
            throw document.errorAt(
                    parts.get(0).head(),
                    "the town has %d %s, and Flashover reads up to %d".formatted(parts.size(), id, MOST_SHAPES));
        }
        return parts.stream().map(reading).toList();
    }

    private List<JsonPointer> parts(String id, String field) {
        JsonPointer feature = features.get(id);
        return feature == null || !at(feature).hasNonNull(field) ? List.of() : items(feature.appendProperty(field));
    }

    /** A polygon's first ring. */
    private Shape outline(JsonPointer polygon) {
        List<JsonPointer> rings = items(polygon);
        if (rings.isEmpty()) {
            throw document.errorAt(polygon, "expected a ring of points");
        }
        return shape(rings.get(0));
    }

    private Shape shape(JsonPointer list) {
        JsonNode nodes = array(list);
        points += nodes.size();
        if (points > MOST_POINTS) {
            throw document.errorAt(list, "the town has more than " + MOST_POINTS + " points, which is the limit");
        }
        List<Coordinate> corners = new ArrayList<>();
        for (JsonNode point : nodes) {
            if (!point.path(0).isNumber() || !point.path(1).isNumber()) {
                throw document.errorAt(list.appendIndex(corners.size()), "expected a point, as two numbers");
            }
            corners.add(new Coordinate(
                    point.get(0).doubleValue() * FEET_A_METRE, -point.get(1).doubleValue() * FEET_A_METRE));
        }
        return document.check(list, () -> Shape.of(corners));
    }

    private double number(JsonPointer place) {
        if (!at(place).isNumber()) {
            throw document.errorAt(place, "expected a number");
        }
        return at(place).doubleValue();
    }

    private List<JsonPointer> items(JsonPointer list) {
        return IntStream.range(0, array(list).size())
                .mapToObj(list::appendIndex)
                .toList();
    }

    private JsonNode array(JsonPointer list) {
        JsonNode node = at(list);
        if (!node.isArray()) {
            throw document.errorAt(list, "expected a list between [ and ]");
        }
        return node;
    }

    private JsonNode at(JsonPointer place) {
        return document.root().at(place);
    }

    private static int feet(double metres) {
        return (int) Math.max(1, Math.rint(metres * FEET_A_METRE));
    }
}
