package flashover.grid;

import flashover.common.Bounds;
import org.jspecify.annotations.Nullable;

/** What something sheds: {@code bright} light for so many feet, and {@code dim} light for so many more. With no {@code colour} it is a flame's. */
public record Light(int bright, int dim, @Nullable String colour) {
    public static final int FURTHEST = 200;

    public Light {
        Bounds.check("bright", bright, 0, FURTHEST);
        Bounds.check("dim", dim, 0, FURTHEST);
        if (colour != null && !colour.matches("#[0-9a-fA-F]{6}")) {
            throw new IllegalArgumentException("a colour is written like \"#ffd9a0\"");
        }
    }

    /** In squares, bright and dim together. */
    public int reach() {
        return (bright + dim) / Square.FEET;
    }
}
