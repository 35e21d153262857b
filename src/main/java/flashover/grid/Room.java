package flashover.grid;

import static java.util.Objects.requireNonNullElse;

/** Squares of one kind of ground that are bounded by walls, doorways, doors and windows. */
public record Room(int index, Area area, boolean indoors, RoomLabel label) {
    public String name() {
        return requireNonNullElse(label.name(), indoors ? "Room at " + area.first() : "Outdoors");
    }

    public boolean burns() {
        return requireNonNullElse(label.burns(), indoors);
    }

    /** Feet above the ground. */
    public int height() {
        return requireNonNullElse(label.height(), 0);
    }
}
