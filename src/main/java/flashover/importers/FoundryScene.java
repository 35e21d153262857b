package flashover.importers;

import static java.util.Comparator.comparingDouble;

import flashover.common.Bounds;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Light;
import flashover.grid.Square;
import flashover.grid.Storey;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;

/**
 * A Foundry VTT scene of any version. Places are in pixels on its padded canvas, where the grid starts at the corner. Each thing
 * lists the ids of the levels that it is on, and with none it is on them all.
 */
public record FoundryScene(
        @Nullable String name,
        Canvas canvas,
        List<Level> levels,
        List<Wall> walls,
        List<PointLight> lights,
        List<Stairway> stairways) {
    private static final int MOST_LEVELS = 50;
    private static final int STOREY_FEET = 10;

    /** A square is {@code size} pixels, and {@code distance} in the scene's units. The rest is where the picture lies. */
    public record Canvas(double size, double distance, double left, double top, double width, double height) {
        /** The map is the squares whose centres lie on the picture. */
        private double squaresBefore(double pixels) {
            return Math.ceil(pixels / size - 0.5);
        }

        double columns() {
            return squaresBefore(left + width) - squaresBefore(left);
        }

        double rows() {
            return squaresBefore(top + height) - squaresBefore(top);
        }

        Point place(double x, double y) {
            return new Point(x / size - squaresBefore(left), y / size - squaresBefore(top));
        }
    }

    /** {@code bottom} is its floor's elevation in the scene's units, and {@code picture} the path of its picture. */
    public record Level(String id, @Nullable String name, double bottom, String picture) {
        boolean holds(List<String> ids) {
            return ids.isEmpty() || ids.contains(id);
        }
    }

    public enum Sight {
        CLEAR,
        LIMITED,
        BLOCKED,
        BY_DISTANCE
    }

    /** In the order of the file's numbers. */
    public enum Door {
        NONE,
        PLAIN,
        SECRET
    }

    /** In the order of the file's numbers. */
    public enum DoorState {
        SHUT,
        OPEN,
        LOCKED
    }

    public record Wall(
            double x1,
            double y1,
            double x2,
            double y2,
            boolean stopsCreatures,
            Sight sight,
            Door door,
            DoorState state,
            List<String> levels) {
        /** A curtain or a roof's edge, which stops nobody and is no door, has none. */
        Stroke.@Nullable Kind kind() {
            return switch (door) {
                case SECRET ->
                    switch (state) {
                        case SHUT -> Stroke.Kind.SECRET_DOOR;
                        case OPEN -> Stroke.Kind.OPEN_SECRET_DOOR;
                        case LOCKED -> Stroke.Kind.LOCKED_SECRET_DOOR;
                    };
                case PLAIN ->
                    !stopsCreatures && sight == Sight.CLEAR
                            ? Stroke.Kind.DOORWAY
                            : switch (state) {
                                case SHUT -> Stroke.Kind.DOOR;
                                case OPEN -> Stroke.Kind.OPEN_DOOR;
                                case LOCKED -> Stroke.Kind.LOCKED_DOOR;
                            };
                case NONE ->
                    !stopsCreatures
                            ? null
                            : switch (sight) {
                                case BLOCKED -> Stroke.Kind.WALL;
                                case BY_DISTANCE -> Stroke.Kind.WINDOW;
                                case LIMITED -> Stroke.Kind.OBJECT;
                                case CLEAR -> Stroke.Kind.RAILING;
                            };
            };
        }
    }

    /** Both radii are from its centre, in the scene's units. */
    public record PointLight(
            double x,
            double y,
            double bright,
            double dim,
            @Nullable String colour,
            List<String> levels) {}

    /** The middle of a region that takes tokens from one of its levels to another. */
    public record Stairway(double x, double y, List<String> levels) {}

    public FoundryScene {
        Bounds.check("the number of levels", levels.size(), 1, MOST_LEVELS);
        WallPlan.mustBeWithinLimits(
                2L * walls.size(),
                walls.stream().filter(it -> it.door() != Door.NONE).count());
        ImportedMap.mustFit(canvas.columns(), canvas.rows());
    }

    /** A level with no walls of its own, such as a roof, is left out. */
    public StoreyLayout.Result map() {
        Level ground = ground();
        List<Level> built = levels.stream()
                .filter(it -> it.equals(ground)
                        || walls.stream().anyMatch(wall -> wall.levels().contains(it.id())))
                .distinct()
                .sorted(comparingDouble(Level::bottom))
                .toList();
        // Each is traced at full size, so they share the limit of one map.
        if (built.size() * canvas.columns() * canvas.rows() > Board.LARGEST * Board.LARGEST) {
            throw new IllegalArgumentException("its %d levels together are larger than a map of %d x %2$d squares"
                    .formatted(built.size(), Board.LARGEST));
        }
        WallPlan.mustBeWithinLimits(
                2
                        * built.stream()
                                .mapToLong(it -> walls.stream()
                                        .filter(wall -> it.holds(wall.levels()))
                                        .count())
                                .sum(),
                0);
        List<Integer> heights = heights(built, ground);
        List<StoreyLayout.Drawn> storeys = new ArrayList<>();
        for (Level level : built) {
            WallPlan plan = plan(level);
            storeys.add(new StoreyLayout.Drawn(
                    ImportedMap.line(level.name()),
                    heights.get(storeys.size()),
                    plan.map(level.equals(ground)),
                    plan.landings(),
                    picture(level)));
        }
        return StoreyLayout.of(name, storeys, built.indexOf(ground));
    }

    /** In feet above the ground. Elevations that can't be a building's give way to even steps. */
    private List<Integer> heights(List<Level> built, Level ground) {
        List<Integer> given = built.stream()
                .map(it -> Math.rint((it.bottom() - ground.bottom()) / canvas.distance()) * Square.FEET)
                .filter(feet -> Math.abs(feet) <= Storey.MOST_FEET)
                .map(Double::intValue)
                .distinct()
                .toList();
        return given.size() == built.size()
                ? given
                : IntStream.range(0, built.size())
                        .mapToObj(i -> (i - built.indexOf(ground)) * STOREY_FEET)
                        .toList();
    }

    /** The level nearest to an elevation of nothing. */
    private Level ground() {
        return Collections.min(
                levels, comparingDouble((Level it) -> Math.abs(it.bottom())).thenComparing(it -> it.bottom() < 0));
    }

    private WantedPicture picture(Level level) {
        Point corner = canvas.place(canvas.left(), canvas.top());
        Rectangle2D place = new Rectangle2D.Double(
                corner.x(), corner.y(), canvas.width() / canvas.size(), canvas.height() / canvas.size());
        return new WantedPicture(level.picture(), place, place);
    }

    private WallPlan plan(Level level) {
        int width = (int) canvas.columns();
        int height = (int) canvas.rows();
        // Walls out in the padding enclose nothing that is on the picture.
        Envelope onMap = new Envelope(-1, width + 1, -1, height + 1);
        List<Stroke> strokes = new ArrayList<>();
        for (Wall wall : walls) {
            Stroke.Kind kind = wall.kind();
            Point from = canvas.place(wall.x1(), wall.y1());
            Point to = canvas.place(wall.x2(), wall.y2());
            LineSegment line = new LineSegment(from.x(), from.y(), to.x(), to.y());
            if (kind != null
                    && level.holds(wall.levels())
                    && line.getLength() > 0
                    && onMap.intersects(line.p0, line.p1)) {
                strokes.add(new Stroke(line, kind));
            }
        }
        Area landings = Area.of(stairways.stream()
                .filter(it -> level.holds(it.levels()))
                .map(it -> canvas.place(it.x(), it.y()).square())
                .filter(it -> it.x() >= 0 && it.y() >= 0 && it.x() < width && it.y() < height)
                .toList());
        List<Lamps.Drawn> lit = lights.stream()
                .filter(it -> level.holds(it.levels()) && Math.max(it.bright(), it.dim()) > 0)
                .map(this::drawn)
                .toList();
        return new WallPlan(width, height, strokes, lit, landings, true);
    }

    private Lamps.Drawn drawn(PointLight light) {
        Point at = canvas.place(light.x(), light.y());
        int bright = feet(light.bright());
        int dim = Math.max(Square.FEET, feet(light.dim()));
        String colour = light.colour();
        return new Lamps.Drawn(
                at.x(),
                at.y(),
                new Light(
                        bright,
                        Math.max(0, dim - bright),
                        colour != null && colour.matches("#[0-9a-fA-F]{6}") ? colour : null));
    }

    private int feet(double units) {
        return (int) Math.max(0, Math.min(Light.FURTHEST, Math.rint(units / canvas.distance()) * Square.FEET));
    }
}
