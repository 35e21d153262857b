package flashover.ui.map;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.encounter.Encounter;
import flashover.grid.Board;
import flashover.grid.Extent;
import flashover.grid.Square;
import flashover.grid.Storeys;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which storey the GM sees, or whether they see all of them side by side. */
final class StoreyChoice {
    /** In squares: two storeys that take more room than this are too small to read side by side. */
    private static final int LONGEST_SIDE_BY_SIDE = 40;

    private boolean sideBySide = true;
    private int height;

    /** For a scene that has just been opened. */
    void reset(Board board) {
        List<Storeys.Level> levels = board.storeys().levels();
        boolean apart = levels.stream()
                .allMatch(one -> levels.stream()
                        .noneMatch(other -> one.height() != other.height()
                                && one.extent().area().overlaps(other.squares())));
        sideBySide = levels.size() < 2
                || !apart
                || (levels.size() == 2 && Math.max(board.width(), board.height()) <= LONGEST_SIDE_BY_SIDE);
        height = 0;
    }

    boolean sideBySide() {
        return sideBySide;
    }

    void sideBySide(boolean on) {
        sideBySide = on;
    }

    /** The storey to show whenever they are not side by side. */
    void choose(Storeys.Level level) {
        height = level.height();
    }

    /** Null if they are all in view. When the chosen storey has left the map, the nearest takes its place. */
    Storeys.@Nullable Level shown(Board board) {
        List<Storeys.Level> levels = board.storeys().levels();
        return sideBySide || levels.size() < 2
                ? null
                : levels.stream()
                        .min(comparingInt(level -> Math.abs(level.height() - height)))
                        .orElseThrow();
    }

    /** The part of the map to draw. It leaves out where fallen storeys were. */
    Extent drawn(Encounter encounter) {
        Board board = encounter.board();
        Storeys.Level level = shown(board);
        if (level != null) {
            return level.extent();
        }
        return encounter.building().collapsed().isEmpty() || board.extras().art() != null
                ? Extent.of(board)
                : board.storeys().levels().stream()
                        .map(Storeys.Level::extent)
                        .reduce(Extent::plus)
                        .orElse(Extent.of(board));
    }

    /** The part to fit in the pane. For one storey it takes in the ground under it, so that the building stays put from storey to storey. */
    Extent fitted(Encounter encounter) {
        Board board = encounter.board();
        Storeys.Level level = shown(board);
        Extent drawn = drawn(encounter);
        if (level == null) {
            return drawn;
        }
        Square shift = shift(board, level);
        return board.storeys().levels().stream()
                .filter(it -> it.height() == 0 && !shift.equals(new Square(0, 0)))
                .map(ground -> ground.extent().shifted(-shift.x(), -shift.y()).plus(drawn))
                .findFirst()
                .orElse(drawn);
    }

    /** What to add to a square of this storey to get the one in line with it on the ground. */
    static Square shift(Board board, Storeys.Level level) {
        return board.storeys()
                .onGround(requireNonNull(board.rooms().at(level.squares().first())), new Square(0, 0));
    }
}
