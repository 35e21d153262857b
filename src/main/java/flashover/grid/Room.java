package flashover.grid;

import static java.util.Objects.requireNonNullElse;

/** Squares of one kind of ground that are bounded by walls, doorways, doors and windows. Its {@code height} is in feet above the ground. */
public record Room(int index, Area area, boolean indoors, RoomLabel label, int height) {
    public String name() {
        return requireNonNullElse(label.name(), indoors ? "Room at " + area.first() : "Outdoors");
    }

    public boolean burns() {
        return requireNonNullElse(label.burns(), indoors);
    }
}
