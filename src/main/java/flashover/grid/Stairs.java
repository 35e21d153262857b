package flashover.grid;

import org.jspecify.annotations.Nullable;

/** Two squares, usually on different storeys, that are one step apart. */
public record Stairs(Square a, Square b) {
    public Stairs {
        if (a.equals(b)) {
            throw new IllegalArgumentException("stairs need two different squares, not " + a + " twice");
        }
    }

    /** Where these stairs lead from a square, or null when they are not there. */
    public @Nullable Square from(Square end) {
        if (end.equals(a)) {
            return b;
        }
        return end.equals(b) ? a : null;
    }
}
