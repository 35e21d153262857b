package flashover.rules;

import static java.util.Objects.requireNonNullElse;

import flashover.dice.Dice;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Shapes;
import flashover.grid.Square;
import org.jspecify.annotations.Nullable;

/** An area and what it does. {@code feet} is a sphere's radius, a cube's side, or the length of a cone or a line. */
public record Spell(
        String name,
        Shape shape,
        int feet,
        @Nullable Integer width,
        boolean douses,
        boolean ignites,
        boolean wind,
        @Nullable Dice damage,
        @Nullable DamageType type,
        @Nullable Save save) {
    public static final Spell BLANK =
            new Spell("An area", Shape.SPHERE, 10, null, false, false, false, null, null, null);

    public enum Shape {
        SPHERE,
        CUBE,
        CONE,
        LINE;

        public boolean aimed() {
            return this == CONE || this == LINE;
        }
    }

    public record Preset(String id, Spell spell) {}

    public Spell {
        name = Bounds.line("a name", name, Sheet.LONGEST_NAME);
        Bounds.check("feet", feet, Square.FEET, 500);
        Bounds.check("width", width, Square.FEET, 100);
    }

    /** {@code at} is a cube's middle square, and otherwise a grid corner. The aim is in degrees clockwise from north. */
    public Area area(Board board, Square at, int degrees) {
        double angle = Math.toRadians(degrees - 90.0);
        int side = feet / Square.FEET;
        return switch (shape) {
            case SPHERE -> Shapes.circle(board, at, feet);
            case CUBE -> Shapes.cube(board, at.plus(-side / 2, -side / 2), side, at);
            case CONE -> Shapes.cone(board, at, angle, feet);
            case LINE -> Shapes.line(board, at, angle, feet, requireNonNullElse(width, Square.FEET));
        };
    }
}
