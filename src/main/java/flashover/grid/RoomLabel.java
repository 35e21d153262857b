package flashover.grid;

import org.jspecify.annotations.Nullable;

/** What the GM says about the room that holds a square. A null leaves the default. {@code height} is an upper storey's, in feet above the ground. */
public record RoomLabel(
        Square at,
        @Nullable String name,
        @Nullable Integer ceiling,
        @Nullable Boolean burns,
        boolean stone,
        @Nullable Integer height) {
    public static RoomLabel named(Square at, @Nullable String name) {
        return new RoomLabel(at, name, null, null, false, null);
    }

    public RoomLabel movedTo(Square other) {
        return new RoomLabel(other, name, ceiling, burns, stone, height);
    }
}
