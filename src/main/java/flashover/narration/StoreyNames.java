package flashover.narration;

import flashover.grid.Board;
import flashover.grid.Storeys;
import java.util.List;

/** What the storeys of a map are called. */
public final class StoreyNames {
    private static final List<String> FLOORS = List.of("First floor", "Second floor", "Third floor");

    private StoreyNames() {}

    /** The map's own name for it, or else one from its place above or below the ground. */
    public static String of(Board board, Storeys.Level level) {
        if (level.name() != null) {
            return level.name();
        }
        int number = number(board, level);
        if (number <= 0) {
            return number == 0 ? "Ground floor" : number == -1 ? "Cellar" : "Cellar " + -number;
        }
        if (board.storeys().levels().stream().filter(it -> it.height() > 0).count() == 1) {
            return "Upstairs";
        }
        return number <= FLOORS.size() ? FLOORS.get(number - 1) : "Floor " + number;
    }

    /** 0 for the ground, counting up from there, and down for cellars. */
    public static int number(Board board, Storeys.Level level) {
        int way = Integer.signum(level.height());
        return way
                * (int) board.storeys().levels().stream()
                        .filter(it -> it.height() * way > 0 && it.height() * way <= level.height() * way)
                        .count();
    }

    public static String withHeight(Board board, Storeys.Level level) {
        return of(board, level) + Words.DOT + height(level.height());
    }

    public static String height(int feet) {
        return Math.abs(feet) + (feet < 0 ? " ft down" : " ft up");
    }
}
