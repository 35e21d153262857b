package flashover.grid;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A room, or the like in solid ground: squares of one kind with nothing on the edges between them. */
public final class Pocket {
    private Pocket() {}

    /** Empty off the map. */
    public static Area at(Board board, Square start) {
        Room room = board.rooms().at(start);
        if (room != null || !board.contains(start)) {
            return room != null ? room.area() : Area.NONE;
        }
        Area.Builder rock = new Area.Builder();
        Deque<Square> pending = new ArrayDeque<>(List.of(start));
        rock.add(start);
        while (!pending.isEmpty()) {
            Square square = pending.remove();
            for (Direction side : Direction.STRAIGHT) {
                Square next = square.step(side);
                if (board.contains(next)
                        && board.solid(next)
                        && !rock.contains(next.x(), next.y())
                        && board.barrier(square.x(), square.y(), side) == Barrier.NONE) {
                    rock.add(next);
                    pending.add(next);
                }
            }
        }
        return rock.build();
    }
}
