package flashover.grid;

/** What lies on an edge. Anything but {@link #NONE} bounds a room. */
public enum Barrier {
    NONE,
    WALL,
    DOORWAY,
    DOOR,
    OPEN_DOOR,
    SECRET_DOOR,
    OPEN_SECRET_DOOR,
    WINDOW,
    OPEN_WINDOW,
    PORTCULLIS,
    OPEN_PORTCULLIS,
    /** These two stand only while a spell lasts. */
    ICE,
    FORCE;

    /** Whether creatures get through. */
    public boolean passable() {
        return switch (this) {
            case NONE, DOORWAY, OPEN_DOOR, OPEN_SECRET_DOOR, OPEN_WINDOW, OPEN_PORTCULLIS -> true;
            case WALL, DOOR, SECRET_DOOR, WINDOW, PORTCULLIS, ICE, FORCE -> false;
        };
    }

    /** Whether fire, smoke, flows and spells get through. */
    public boolean permeable() {
        return passable() || this == PORTCULLIS;
    }

    public boolean transparent() {
        return permeable() || this == WINDOW || this == FORCE;
    }

    /** Whether it opens and shuts. */
    public boolean hinged() {
        return opened(true) != opened(false);
    }

    public boolean window() {
        return opened(false) == WINDOW;
    }

    public boolean secret() {
        return opened(false) == SECRET_DOOR;
    }

    public Barrier opened(boolean open) {
        return switch (this) {
            case DOOR, OPEN_DOOR -> open ? OPEN_DOOR : DOOR;
            case SECRET_DOOR, OPEN_SECRET_DOOR -> open ? OPEN_SECRET_DOOR : SECRET_DOOR;
            case WINDOW, OPEN_WINDOW -> open ? OPEN_WINDOW : WINDOW;
            case PORTCULLIS, OPEN_PORTCULLIS -> open ? OPEN_PORTCULLIS : PORTCULLIS;
            case NONE, WALL, DOORWAY, ICE, FORCE -> this;
        };
    }

    public boolean shutDoor() {
        return this == DOOR || this == SECRET_DOOR;
    }

    /** What is left when it is smashed or burnt through. */
    public Barrier broken() {
        return window() ? OPEN_WINDOW : DOORWAY;
    }
}
