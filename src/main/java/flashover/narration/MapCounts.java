package flashover.narration;

import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Room;
import java.util.Collection;
import java.util.List;

/** What a map has on it. Only indoor rooms count, and each leaf of a double door. */
public record MapCounts(int width, int height, int rooms, int doors, int windows, int stairs, boolean art) {
    public static MapCounts of(Board board) {
        Collection<Barrier> barriers = board.barriers().values();
        return new MapCounts(
                board.width(),
                board.height(),
                (int) board.rooms().all().stream().filter(Room::indoors).count(),
                (int) barriers.stream()
                        .filter(it -> it.hinged() && !it.window())
                        .count(),
                (int) barriers.stream().filter(Barrier::window).count(),
                board.stairs().size(),
                board.extras().art() != null);
    }

    @Override
    public String toString() {
        return Words.joinWithDots(List.of(
                width + " × " + height + " squares",
                Words.count(rooms, "room"),
                Words.count(doors, "door"),
                Words.count(windows, "window"),
                stairs == 0 ? "" : Words.count(stairs, "flight") + " of stairs"));
    }
}
