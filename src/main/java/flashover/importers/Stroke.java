package flashover.importers;

import flashover.grid.Barrier;
import org.locationtech.jts.geom.LineSegment;

/** One straight piece of a drawn map, in squares from the map's top left. */
record Stroke(LineSegment line, Kind kind) {
    private static final double WIDEST_SMALL_WINDOW = 0.85;
    private static final double WIDEST_WINDOW = 2.5;

    /** Of two openings in one place, the earlier kind wins. */
    enum Kind {
        WALL,
        /** The outline of a pillar or a piece of furniture. */
        OBJECT,
        LOCKED_SECRET_DOOR,
        SECRET_DOOR,
        OPEN_SECRET_DOOR,
        LOCKED_DOOR,
        DOOR,
        OPEN_DOOR,
        DOORWAY,
        WINDOW,
        /** A portal that stops light, of a kind that the file doesn't give. */
        SHUT,
        /** One that lets it through. */
        CLEAR,
        /** A break in a wall, with no portal in it. */
        GAP,
        /** It stops creatures but not sight: a window, a fence, bars or the edge of a table. */
        RAILING
    }

    boolean opening() {
        return kind != Kind.WALL && kind != Kind.OBJECT && kind != Kind.RAILING;
    }

    /** Whether it is part of a wall, or of an opening in one. */
    boolean built() {
        return kind != Kind.OBJECT && kind != Kind.RAILING;
    }

    /** Whether it is a window wherever it stands, or too narrow to be a door in an outer wall. */
    boolean windowLike() {
        return kind == Kind.WINDOW || (guessed() && length() < WIDEST_SMALL_WINDOW);
    }

    boolean guessed() {
        return kind == Kind.SHUT || kind == Kind.CLEAR;
    }

    boolean locked() {
        return kind == Kind.LOCKED_DOOR || kind == Kind.LOCKED_SECRET_DOOR;
    }

    Barrier barrier(boolean inOuterWall) {
        return switch (kind) {
            case WALL, OBJECT -> Barrier.WALL;
            case LOCKED_SECRET_DOOR, SECRET_DOOR -> Barrier.SECRET_DOOR;
            case OPEN_SECRET_DOOR -> Barrier.OPEN_SECRET_DOOR;
            case LOCKED_DOOR, DOOR -> Barrier.DOOR;
            case OPEN_DOOR -> Barrier.OPEN_DOOR;
            case DOORWAY, GAP -> Barrier.DOORWAY;
            case WINDOW, RAILING -> Barrier.WINDOW;
            case SHUT -> windowLike() && inOuterWall ? Barrier.WINDOW : Barrier.DOOR;
            case CLEAR -> windowLike() || (inOuterWall && length() < WIDEST_WINDOW) ? Barrier.WINDOW : Barrier.DOORWAY;
        };
    }

    Stroke as(Kind other) {
        return new Stroke(line, other);
    }

    double length() {
        return line.getLength();
    }

    /** Whether the two run within 20 degrees of the same way. */
    boolean parallel(Stroke other) {
        return Math.abs(Math.sin(line.angle() - other.line.angle())) < 0.35;
    }

    /** The part between two fractions of its length. */
    Stroke part(double from, double to) {
        return new Stroke(
                new LineSegment(from <= 0 ? line.p0 : line.pointAlong(from), to >= 1 ? line.p1 : line.pointAlong(to)),
                kind);
    }
}
