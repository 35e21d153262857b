package flashover.grid;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** Storeys lie side by side on the map. Their stairs tell how one sits on another. */
public final class Storeys {
    private Storeys() {}

    /** The square on the ground storey that lies under a square in or beside this room. */
    public static Square under(Board board, Room room, Square square) {
        Stairs down = null;
        for (Stairs flight : board.stairs()) {
            for (Stairs way : List.of(flight, new Stairs(flight.b(), flight.a()))) {
                if (height(board, way.a()) == room.height()
                        && height(board, way.b()) < room.height()
                        && (down == null || way.a().stepsTo(square) < down.a().stepsTo(square))) {
                    down = way;
                }
            }
        }
        if (down == null) {
            return square;
        }
        Square below =
                square.plus(down.b().x() - down.a().x(), down.b().y() - down.a().y());
        return under(board, requireNonNull(board.rooms().at(down.b())), below);
    }

    public static int height(Board board, Square square) {
        Room room = board.rooms().at(square);
        return room == null ? 0 : room.height();
    }
}
