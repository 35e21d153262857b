package flashover.audience;

import static java.util.Objects.requireNonNull;

import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Draft;
import flashover.grid.Dressing;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Room;
import flashover.grid.RoomLabel;
import flashover.grid.Square;
import flashover.grid.Terrain;

/** The map as far as the players know it. What they don't know is blank open ground, and a shut secret door is a wall. */
final class Chart {
    private Chart() {}

    static Board of(Board board, Area known, Area seen) {
        Draft draft = new Draft(board.width(), board.height())
                .ground(board.all(), Ground.OUTDOORS)
                .ground(known.within(board.all(Ground.FLOOR)), Ground.FLOOR)
                .dressing(Dressing.NONE.with(board.dressing().art()));
        for (Square square : known) {
            if (board.terrain(square) != Terrain.CLEAR) {
                draft.terrain(Area.of(square), board.terrain(square));
            }
            for (Direction side : Direction.STRAIGHT) {
                Square next = square.step(side);
                Barrier barrier = board.barrier(square.x(), square.y(), side);
                if (board.contains(next) && (barrier != Barrier.NONE || board.solid(next))) {
                    draft.barrier(
                            new Edge(square, next), outwardly(barrier, seen.contains(square) || known.contains(next)));
                }
            }
        }
        for (Room room : draft.build().rooms().all()) {
            Area part = room.area().within(known);
            if (!part.isEmpty()
                    && requireNonNull(board.rooms().at(part.first())).label().stone()) {
                draft.label(new RoomLabel(part.first(), null, null, null, true, null));
            }
        }
        return draft.build();
    }

    /** Rock has to look like any other wall, or a wall with none behind it would give a secret room away. */
    private static Barrier outwardly(Barrier barrier, boolean found) {
        return switch (barrier) {
            case NONE, SECRET_DOOR -> Barrier.WALL;
            case OPEN_SECRET_DOOR -> found ? Barrier.OPEN_DOOR : Barrier.WALL;
            default -> barrier;
        };
    }
}
