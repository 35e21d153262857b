package flashover.grid;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/** What the GM says about the room that holds a square. A null leaves the default. {@code height} is in feet above the ground, and negative for a cellar. No daylight fills one that is {@code dark}. */
@RecordBuilder
public record RoomLabel(
        Square at,
        @Nullable String name,
        @Nullable Integer ceiling,
        @Nullable Boolean burns,
        boolean stone,
        @Nullable Integer height,
        boolean dark)
        implements RoomLabelBuilder.With {
    public static RoomLabel named(Square at, @Nullable String name) {
        return new RoomLabel(at, name, null, null, false, null, false);
    }
}
