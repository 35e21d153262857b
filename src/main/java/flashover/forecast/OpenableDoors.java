package flashover.forecast;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Footprint;
import flashover.grid.Square;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shut doors that a runner would try. Secret doors, windows and portcullises stay as they are. */
final class OpenableDoors {
    private OpenableDoors() {}

    static Board allOpen(Board board) {
        return board.opened(
                Lists.minus(List.copyOf(board.barriers().keySet()), edge -> board.barrier(edge) != Barrier.DOOR), true);
    }

    /** The first that has to be opened for this step, if any. */
    static @Nullable Edge barring(Board board, Creature creature, Square from, Square to) {
        Direction way = Direction.between(from, to);
        Footprint body = creature.footprint().squeezed();
        if (way == null || body.steps(board, from, way)) {
            return null;
        }
        Area crossed = Area.between(from, to.plus(body.span() - 1, body.span() - 1))
                .plus(Area.between(to, from.plus(body.span() - 1, body.span() - 1)))
                .plus(body.squares(from))
                .plus(body.squares(to));
        for (Square square : crossed) {
            for (Direction side : List.of(Direction.EAST, Direction.SOUTH)) {
                if (crossed.contains(square.step(side))
                        && board.barrier(square.x(), square.y(), side) == Barrier.DOOR) {
                    return Edge.of(square, side);
                }
            }
        }
        return null;
    }
}
