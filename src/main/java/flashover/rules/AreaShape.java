package flashover.rules;

import flashover.common.Bounds;
import flashover.grid.Square;
import org.jspecify.annotations.Nullable;

/**
 * The shape of an area of effect. {@code feet} is the radius of a sphere, a cylinder or an emanation, a cube's side, or the length of a
 * cone, a line or a wall. A line has a {@code width}, and a cylinder or a flat cube a {@code height}.
 */
public record AreaShape(
        Kind shape,
        int feet,
        @Nullable Integer width,
        @Nullable Integer height) {
    public enum Kind {
        SPHERE,
        CYLINDER,
        CUBE,
        CONE,
        LINE,
        /** It reaches out from a creature, and leaves that creature out. */
        EMANATION,
        /** It runs along grid lines, from corner to corner. */
        WALL;

        public boolean aimed() {
            return this == CONE || this == LINE;
        }
    }

    public AreaShape {
        Bounds.check("feet", feet, Square.FEET, 5280);
        Bounds.check("width", width, Square.FEET, 100);
        Bounds.check("height", height, 0, 5280);
    }

    public static AreaShape of(Kind shape, int feet) {
        return new AreaShape(shape, feet, null, null);
    }
}
