package flashover.storage;

import com.fasterxml.jackson.databind.JsonNode;
import flashover.grid.Square;
import flashover.importers.FoundryScene;
import flashover.importers.ImportedMap;
import flashover.importers.StoreyLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a Foundry scene by the fields that it has, since many name no version. Real ones hold nulls, and numbers written as text.
 * {@code notice} tells of what was left out or guessed.
 */
record FoundrySceneFile(
        ImportedMap map, ScenePictures pictures, @Nullable String notice) {
    private static final double USUAL_PADDING = 0.25;
    private static final double USUAL_SIZE = 100;
    private static final String DEFAULT_LEVEL = "defaultLevel0000";
    private static final int LAST_SQUARE_GRID = 1;

    /** {@code fields} are normalized. */
    static boolean recognises(Set<String> fields) {
        return fields.contains("walls")
                && !Collections.disjoint(fields, List.of("grid", "gridtype", "width", "tokens"));
    }

    /** Throws IllegalArgumentException. */
    static FoundrySceneFile read(JsonNode root) {
        JsonNode grid = root.path("grid");
        if (first(grid.path("type"), root.path("gridType")).asInt(1) > LAST_SQUARE_GRID) {
            throw new IllegalArgumentException(
                    "this Foundry scene has a hex grid, and Flashover plays on squares. Give a copy of it a square grid in Foundry and export that, or import its picture alone");
        }
        List<JsonNode> drawn = list(root, "walls");
        List<FoundryScene.Wall> walls = drawn.stream()
                .filter(FoundrySceneFile::hasEnds)
                .map(FoundrySceneFile::wall)
                .toList();
        FoundryScene.Canvas canvas = canvas(root);
        FoundryScene scene = new FoundryScene(
                root.path("name").textValue(),
                canvas,
                levels(root),
                walls,
                list(root, "lights").stream()
                        .filter(FoundrySceneFile::shines)
                        .map(FoundrySceneFile::light)
                        .toList(),
                list(root, "regions").stream()
                        .flatMap(FoundrySceneFile::stairways)
                        .toList());
        StoreyLayout.Result laid = scene.map();
        List<String> notes = new ArrayList<>();
        if (walls.size() < drawn.size()) {
            notes.add("Walls left out because their ends are not four numbers: " + (drawn.size() - walls.size()) + ".");
        }
        if (!aboutFiveFeet(
                canvas.distance(),
                first(grid.path("units"), root.path("gridUnits")).asText(""))) {
            notes.add("The scene's squares are not 5 ft, but each has become one 5-ft square.");
        }
        if (laid.guessedStairs()) {
            notes.add("The scene doesn't say where all its stairs are, so some are guessed. The Map tool moves them.");
        }
        return new FoundrySceneFile(
                laid.map(), new ScenePictures(laid.pictures()), notes.isEmpty() ? null : String.join(" ", notes));
    }

    /** Games in metres call a square 1, 1.5 or 2. */
    private static boolean aboutFiveFeet(double distance, String units) {
        return distance == Square.FEET || (distance <= 2 && units.matches("(?i)(m|met(er|re)s?|sq.*|y(ar)?ds?|)\\.?"));
    }

    private static FoundryScene.Canvas canvas(JsonNode root) {
        JsonNode grid = root.path("grid");
        double size = positive("grid", grid.isObject() ? grid.path("size") : grid, USUAL_SIZE);
        double width = positive("width", root.path("width"), Double.NaN);
        double height = positive("height", root.path("height"), Double.NaN);
        double padding = number("padding", root.path("padding"), USUAL_PADDING);
        double distance =
                first(grid.path("distance"), root.path("gridDistance")).asDouble();
        JsonNode background = root.path("background");
        // The order of this sum is Foundry's own, which matters where it lands on a whole number.
        return new FoundryScene.Canvas(
                size,
                distance > 0 && Double.isFinite(distance) ? distance : Square.FEET,
                Math.ceil(padding * width * (1 / size)) * size
                        - number("shiftX", first(background.path("offsetX"), root.path("shiftX")), 0),
                Math.ceil(padding * height * (1 / size)) * size
                        - number("shiftY", first(background.path("offsetY"), root.path("shiftY")), 0),
                width,
                height);
    }

    private static List<FoundryScene.Level> levels(JsonNode root) {
        String picture = first(root.at("/background/src"), root.path("img")).asText("");
        List<FoundryScene.Level> levels = list(root, "levels").stream()
                .map(it -> new FoundryScene.Level(
                        it.path("_id").asText(""),
                        it.path("name").textValue(),
                        number("a level's elevation", it.at("/elevation/bottom"), 0),
                        it.at("/background/src").asText(picture)))
                .toList();
        return levels.isEmpty() ? List.of(new FoundryScene.Level(DEFAULT_LEVEL, null, 0, picture)) : levels;
    }

    private static boolean hasEnds(JsonNode wall) {
        JsonNode ends = wall.path("c");
        return ends.isArray()
                && ends.size() == 4
                && ends.valueStream().allMatch(it -> Double.isFinite(it.asDouble(Double.NaN)));
    }

    private static FoundryScene.Wall wall(JsonNode wall) {
        JsonNode ends = wall.path("c");
        return new FoundryScene.Wall(
                ends.path(0).asDouble(),
                ends.path(1).asDouble(),
                ends.path(2).asDouble(),
                ends.path(3).asDouble(),
                wall.path("move").asInt(1) != 0,
                // Before version 9 the numbers were 0, 1 and 2.
                switch (first(wall.path("sight"), wall.path("sense")).asInt(1)) {
                    case 0 -> FoundryScene.Sight.CLEAR;
                    case 2, 10 -> FoundryScene.Sight.LIMITED;
                    case 30, 40 -> FoundryScene.Sight.BY_DISTANCE;
                    default -> FoundryScene.Sight.BLOCKED;
                },
                numbered(FoundryScene.Door.values(), wall.path("door")),
                numbered(FoundryScene.DoorState.values(), wall.path("ds")),
                levelIds(wall));
    }

    /** A hidden light is switched off, and a negative one sheds darkness. */
    private static boolean shines(JsonNode light) {
        return !light.path("hidden").asBoolean()
                && !light.at("/config/negative").asBoolean()
                && light.at("/config/luminosity").asDouble() >= 0;
    }

    private static FoundryScene.PointLight light(JsonNode light) {
        JsonNode config = light.path("config").isObject() ? light.path("config") : light;
        return new FoundryScene.PointLight(
                light.path("x").asDouble(),
                light.path("y").asDouble(),
                config.path("bright").asDouble(),
                config.path("dim").asDouble(),
                first(config.path("color"), light.path("tintColor")).textValue(),
                levelIds(light));
    }

    private static Stream<FoundryScene.Stairway> stairways(JsonNode region) {
        boolean stairs = region.path("behaviors")
                .valueStream()
                .anyMatch(it -> it.path("type").asText().equals("changeLevel"));
        return region.path("shapes")
                .valueStream()
                .filter(shape -> stairs && !shape.path("hole").asBoolean())
                .limit(1)
                .map(shape -> new FoundryScene.Stairway(
                        middle(shape, 0, "x", "width", "anchorX"),
                        middle(shape, 1, "y", "height", "anchorY"),
                        levelIds(region)));
    }

    /** One coordinate of the middle of a polygon, a rectangle or a round shape. */
    private static double middle(JsonNode shape, int axis, String start, String length, String anchor) {
        JsonNode points = shape.path("points");
        return IntStream.range(0, points.size() / 2)
                .mapToDouble(i -> points.path(2 * i + axis).asDouble())
                .average()
                .orElse(shape.path(start).asDouble()
                        + shape.path(length).asDouble()
                                * (0.5 - shape.path(anchor).asDouble()));
    }

    private static List<String> levelIds(JsonNode thing) {
        return thing.path("levels").valueStream().map(JsonNode::asText).toList();
    }

    private static <T> T numbered(T[] kinds, JsonNode number) {
        return kinds[number.asInt() >= 0 && number.asInt() < kinds.length ? number.asInt() : 0];
    }

    private static List<JsonNode> list(JsonNode root, String field) {
        JsonNode list = root.path(field);
        if (!list.isArray() && !absent(list)) {
            throw new IllegalArgumentException(field + ": expected a list between [ and ]");
        }
        return list.valueStream().toList();
    }

    private static double positive(String name, JsonNode value, double usual) {
        double number = number(name, value, usual);
        if (number <= 0) {
            throw new IllegalArgumentException(name + ": expected a number of pixels above 0");
        }
        return number;
    }

    private static double number(String name, JsonNode value, double usual) {
        double number = absent(value) ? usual : value.asDouble(Double.NaN);
        if (!Double.isFinite(number)) {
            throw new IllegalArgumentException(name
                    + (absent(value)
                            ? ": this Foundry scene doesn't give it. Open it in Foundry, and export it again"
                            : ": expected a number"));
        }
        return number;
    }

    private static JsonNode first(JsonNode newer, JsonNode older) {
        return absent(newer) ? older : newer;
    }

    private static boolean absent(JsonNode value) {
        return value.isMissingNode() || value.isNull();
    }
}
