package flashover.flow;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.List;

/**
 * The groups of touching walls and solid squares that fit in 3 x 3 and are off the map's edge. A grid corner is named by the
 * square south-east of it. Each is looked into only when it is asked about.
 */
final class Pillars {
    private static final int WIDEST = 3;

    private final Board board;
    private final Area.Builder small = new Area.Builder();
    private final Area.Builder large = new Area.Builder();

    Pillars(Board board) {
        this.board = board;
    }

    /** The squares that are near enough to these changed ones to have become part of a pillar, or stopped being so. */
    static Area affectedBy(Area changes) {
        Area near = changes;
        for (int i = 0; i < WIDEST + 2; i++) {
            near = near.grown();
        }
        return near;
    }

    /** Whether a corner is part of a pillar. It must have a wall or something solid at it. */
    boolean at(int x, int y) {
        if (!small.contains(x, y) && !large.contains(x, y)) {
            List<Square> group = new ArrayList<>(List.of(new Square(x, y)));
            group.forEach((collectGroup(group) ? small : large)::add);
        }
        return small.contains(x, y);
    }

    /** Adds the corners that are joined to the first. Gives up, and returns false, once they can't be a pillar. */
    private boolean collectGroup(List<Square> group) {
        for (int i = 0; i < group.size(); i++) {
            Square corner = group.get(i);
            if (rim(corner) || large.contains(corner.x(), corner.y()) || farFromAny(group, corner)) {
                return false;
            }
            for (Direction side : RiverGeometry.SIDES) {
                if (blocked(corner, side) && !group.contains(corner.step(side))) {
                    group.add(corner.step(side));
                }
            }
        }
        return true;
    }

    private boolean rim(Square corner) {
        return corner.x() == 0 || corner.y() == 0 || corner.x() == board.width() || corner.y() == board.height();
    }

    private static boolean farFromAny(List<Square> group, Square corner) {
        for (Square other : group) {
            if (other.stepsTo(corner) > WIDEST) {
                return true;
            }
        }
        return false;
    }

    /** Whether the grid line from a corner, one square long, is a wall or the side of something solid. */
    private boolean blocked(Square corner, Direction along) {
        return along.dx() == 0
                ? !board.passes(corner.x(), corner.y() + Math.min(0, along.dy()), Direction.WEST)
                : !board.passes(corner.x() + Math.min(0, along.dx()), corner.y(), Direction.NORTH);
    }
}
