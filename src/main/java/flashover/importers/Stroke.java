package flashover.importers;

import org.locationtech.jts.geom.LineSegment;

/** One straight piece of a drawn map, in squares from the map's top left. */
record Stroke(LineSegment line, Kind kind) {
    /** Of two openings in one place, the earlier kind wins. */
    enum Kind {
        WALL,
        /** The outline of a pillar or a piece of furniture. */
        OBJECT,
        /** A portal that stops light. */
        SHUT,
        /** A portal that lets it through. */
        CLEAR,
        /** A break in a wall, with no portal in it. */
        GAP
    }

    boolean opening() {
        return kind.compareTo(Kind.SHUT) >= 0;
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
