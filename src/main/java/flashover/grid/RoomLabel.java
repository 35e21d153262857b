package flashover.grid;

import org.jspecify.annotations.Nullable;

/** What the GM says about the room that holds a square. A null leaves the default. */
public record RoomLabel(
        Square at,
        @Nullable String name,
        @Nullable Integer ceiling,
        @Nullable Boolean burns,
        boolean stone) {}
