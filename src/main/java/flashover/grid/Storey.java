package flashover.grid;

import flashover.common.Bounds;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A part of the map that shows another storey, {@code height} feet above the ground or, if that is negative, below it. The first of its
 * squares is straight above or below the square {@code over} of the ground storey. Rooms here have its height unless they have their own.
 */
public record Storey(
        Area squares, int height, Square over, @Nullable String name) {
    public static final int MOST_FEET = 1000;
    public static final int LONGEST_NAME = 60;

    public Storey {
        if (squares.isEmpty()) {
            throw new IllegalArgumentException("a storey needs at least one square");
        }
        Bounds.check("height", height, -MOST_FEET, MOST_FEET);
        name = name == null || name.isBlank() ? null : Bounds.line("a name", name, LONGEST_NAME);
    }

    /** The square of the ground storey that is in line with one of these. */
    Square onGround(Square square) {
        Square first = squares.first();
        return over.plus(square.x() - first.x(), square.y() - first.y());
    }

    /** Null if none of it is left on the map. */
    @Nullable
    Storey shifted(int dx, int dy, Predicate<Square> onMap) {
        Area kept = squares.filter(square ->
                onMap.test(square.plus(dx, dy)) && onMap.test(onGround(square).plus(dx, dy)));
        return kept.isEmpty()
                ? null
                : new Storey(
                        kept.shifted(dx, dy), height, onGround(kept.first()).plus(dx, dy), name);
    }
}
