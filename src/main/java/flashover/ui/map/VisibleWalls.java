package flashover.ui.map;

import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.grid.Tracing;
import flashover.ui.scenery.View;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** The walls and openings in view. Finding them means looking at every square, so they are kept until the map or the view changes. */
final class VisibleWalls {
    private final Map<Edge, Integer> runs = new LinkedHashMap<>();
    private final List<Edge> openings = new ArrayList<>();
    private List<Object> foundFor = List.of();

    private Map<Edge, List<Tracing.Line>> traced = Map.of();
    private List<Coordinate[]> lines = List.of();
    private @Nullable Board lined;

    /** With {@code asDrawn}, an imported file's own lines take the place of the walls that were made from them. */
    void update(Board board, View view, boolean asDrawn) {
        List<Object> wanted =
                List.of(board, asDrawn, view.firstColumn(), view.firstRow(), view.endColumn(board), view.endRow(board));
        if (wanted.equals(foundFor)) {
            return;
        }
        foundFor = wanted;
        traced = asDrawn ? board.extras().tracing().lines() : Map.of();
        if (!traced.isEmpty() && !board.equals(lined)) {
            lined = board;
            lines = TracedLines.of(
                    board.extras().tracing(),
                    edge -> wall(board, edge.b().x(), edge.b().y(), edge.upright() ? Direction.WEST : Direction.NORTH));
        }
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

    /** Each is the points along it, in squares. */
    List<Coordinate[]> lines() {
        return traced.isEmpty() ? List.of() : lines;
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
        if (stepped(board, x, y, side) && (firstInView || !stepped(board, x - dx, y - dy, side))) {
            int length = 1;
            while (stepped(board, x + length * dx, y + length * dy, side)) {
                length++;
            }
            runs.put(Edge.of(new Square(x, y), side), length);
        }
    }

    /** Whether there is a wall that no traced line stands for. A traced map's rim is only where its picture ends. */
    private boolean stepped(Board board, int x, int y, Direction side) {
        return wall(board, x, y, side)
                && (traced.isEmpty()
                        || (board.contains(x, y)
                                && board.contains(x + side.dx(), y + side.dy())
                                && !traced.containsKey(Edge.of(new Square(x, y), side))));
    }

    /** Indoor floor that meets solid ground is walled too, except where an exit leads off the map. */
    private static boolean wall(Board board, int x, int y, Direction side) {
        Barrier barrier = board.barrier(x, y, side);
        Ground here = board.ground(x, y);
        Ground there = board.ground(x + side.dx(), y + side.dy());
        Area exits = board.extras().exits();
        if (board.contains(x, y)
                ? !board.contains(x + side.dx(), y + side.dy()) && exits.contains(x, y)
                : exits.contains(x + side.dx(), y + side.dy())) {
            return false;
        }
        if (here == Ground.SOLID || there == Ground.SOLID) {
            return here == Ground.FLOOR || there == Ground.FLOOR || (here != there && barrier == Barrier.WALL);
        }
        return barrier == Barrier.WALL || barrier == Barrier.SECRET_DOOR || barrier == Barrier.WINDOW;
    }
}
