package flashover.ui.map;

import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.ui.scenery.View;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The walls and openings in view. Finding them means looking at every square, so they are kept until the map or the view changes. */
final class VisibleWalls {
    private final Map<Edge, Integer> runs = new LinkedHashMap<>();
    private final List<Edge> openings = new ArrayList<>();
    private List<Object> surveyed = List.of();

    void survey(Board board, View view) {
        List<Object> wanted =
                List.of(board, view.firstColumn(), view.firstRow(), view.endColumn(board), view.endRow(board));
        if (wanted.equals(surveyed)) {
            return;
        }
        surveyed = wanted;
        runs.clear();
        openings.clear();
        for (int y = view.firstRow(); y <= view.endRow(board); y++) {
            for (int x = view.firstColumn(); x <= view.endColumn(board); x++) {
                gather(board, view, x, y, Direction.WEST);
                gather(board, view, x, y, Direction.NORTH);
            }
        }
    }

    /** Each straight wall's first edge, and its length. */
    Map<Edge, Integer> runs() {
        return runs;
    }

    List<Edge> openings() {
        return openings;
    }

    /** Walls in a straight line are drawn as one bar, from the first of them that is in view. */
    private void gather(Board board, View view, int x, int y, Direction side) {
        int dx = side == Direction.NORTH ? 1 : 0;
        int dy = 1 - dx;
        if (board.barrier(x, y, side) != Barrier.NONE && board.barrier(x, y, side) != Barrier.WALL) {
            openings.add(Edge.of(new Square(x, y), side));
        }
        boolean firstInView = dx == 1 ? x == view.firstColumn() : y == view.firstRow();
        if (wall(board, x, y, side) && (firstInView || !wall(board, x - dx, y - dy, side))) {
            int length = 1;
            while (wall(board, x + length * dx, y + length * dy, side)) {
                length++;
            }
            runs.put(Edge.of(new Square(x, y), side), length);
        }
    }

    /** Indoor floor that meets solid ground is walled too. */
    private static boolean wall(Board board, int x, int y, Direction side) {
        Barrier barrier = board.barrier(x, y, side);
        Ground here = board.ground(x, y);
        Ground there = board.ground(x + side.dx(), y + side.dy());
        if (here == Ground.SOLID || there == Ground.SOLID) {
            return here == Ground.FLOOR || there == Ground.FLOOR || (here != there && barrier == Barrier.WALL);
        }
        return barrier == Barrier.WALL || barrier == Barrier.SECRET_DOOR || barrier == Barrier.WINDOW;
    }
}
