package flashover.grid;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The compass, in the order of a d8's faces. */
public enum Direction {
    NORTH(0, -1),
    NORTH_EAST(1, -1),
    EAST(1, 0),
    SOUTH_EAST(1, 1),
    SOUTH(0, 1),
    SOUTH_WEST(-1, 1),
    WEST(-1, 0),
    NORTH_WEST(-1, -1);

    public static final List<Direction> ALL = List.of(values());
    public static final List<Direction> STRAIGHT = List.of(NORTH, EAST, SOUTH, WEST);

    private static final @Nullable Direction[][] AROUND = {
        {NORTH_WEST, NORTH, NORTH_EAST}, {WEST, null, EAST}, {SOUTH_WEST, SOUTH, SOUTH_EAST}
    };

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    public static Direction ofFace(int face) {
        return ALL.get(face - 1);
    }

    /** The direction of a single step, or null when the squares are not neighbours. */
    public static @Nullable Direction between(Square from, Square to) {
        return from.stepsTo(to) == 1 ? AROUND[to.y() - from.y() + 1][to.x() - from.x() + 1] : null;
    }

    /** The diagonal between east or west and north or south. */
    static Direction slant(Direction across, Direction down) {
        return across == EAST ? (down == SOUTH ? SOUTH_EAST : NORTH_EAST) : (down == SOUTH ? SOUTH_WEST : NORTH_WEST);
    }

    /** Its place in a set of directions that is kept as a byte. */
    int bit() {
        return 1 << ordinal();
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public Direction opposite() {
        return ALL.get((ordinal() + ALL.size() / 2) % ALL.size());
    }

    public boolean diagonal() {
        return dx != 0 && dy != 0;
    }

    /** How far a square lies in this direction, for comparing squares with each other. */
    public int along(Square square) {
        return square.x() * dx + square.y() * dy;
    }
}
