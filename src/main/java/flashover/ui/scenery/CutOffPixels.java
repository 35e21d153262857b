package flashover.ui.scenery;

import static java.util.Comparator.comparingInt;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.grid.Square;
import flashover.grid.Tracing;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A run of pixels that an imported map's slanting or curved wall cuts off from the centre of its own square. It shows as the
 * square on its side of the wall does, its {@code owner}, so that the fog follows the wall and not the grid.
 */
record CutOffPixels(int start, int length, Square owner) {
    /** A square is tested at about this many points along each side. */
    private static final int POINTS = 32;

    static List<CutOffPixels> in(Board board, Area known, View view) {
        Map<Edge, List<Tracing.Line>> traced = board.extras().tracing().lines();
        Map<Square, List<Line2D>> near = new HashMap<>();
        Area.Builder crossed = new Area.Builder();
        traced.forEach((edge, lines) -> lines.forEach(line -> {
            Line2D wall = onMap(edge, line);
            edge.sides().grown().forEach(square -> {
                near.computeIfAbsent(square, it -> new ArrayList<>()).add(wall);
                if (wall.intersects(square.x() + 0.06, square.y() + 0.06, 0.88, 0.88)) {
                    crossed.add(square);
                }
            });
        }));
        // Doors, and walls that the GM has added, lie on the grid.
        board.barriers().forEach((edge, barrier) -> {
            if (!barrier.transparent() && traced.getOrDefault(edge, List.of()).isEmpty()) {
                int side = (int) Tracing.Line.SQUARE;
                Line2D wall = onMap(edge, new Tracing.Line(0, 0, edge.upright() ? 0 : side, edge.upright() ? side : 0));
                edge.sides()
                        .grown()
                        .forEach(square ->
                                near.getOrDefault(square, new ArrayList<>()).add(wall));
            }
        });
        List<CutOffPixels> runs = new ArrayList<>();
        for (Square square : crossed.build().within(view.squares(board))) {
            List<Square> neighbours =
                    Area.of(square).grown().within(board.all()).squares();
            neighbours.sort(comparingInt((Square it) -> known.contains(it) ? 0 : 1)
                    .thenComparingInt(it -> Math.abs(it.x() - square.x()) + Math.abs(it.y() - square.y())));
            cut(view, square, neighbours, near.getOrDefault(square, List.of()), runs);
        }
        return runs;
    }

    int[] copy(int[] pixels) {
        return Arrays.copyOfRange(pixels, start, start + length);
    }

    private static Line2D onMap(Edge edge, Tracing.Line line) {
        double unit = Tracing.Line.SQUARE;
        Square at = edge.b();
        return new Line2D.Double(
                at.x() + line.x1() / unit,
                at.y() + line.y1() / unit,
                at.x() + line.x2() / unit,
                at.y() + line.y2() / unit);
    }

    private static void cut(
            View view, Square square, List<Square> neighbours, List<Line2D> walls, List<CutOffPixels> runs) {
        int cell = view.cell();
        int step = Math.max(1, cell / POINTS);
        int left = view.left() + square.x() * cell;
        int top = view.top() + square.y() * cell;
        int right = Math.min(view.width(), left + cell);
        int bottom = Math.min(view.height(), top + cell);
        for (int y = Math.max(0, top); y < bottom; y += step) {
            int from = Math.max(0, left);
            Square owner = null;
            for (int x = from; x < right + step; x += step) {
                Square next = x >= right
                        ? null
                        : owner(
                                square,
                                neighbours,
                                walls,
                                (x + step / 2.0 - view.left()) / cell,
                                (y + step / 2.0 - view.top()) / cell);
                if (!Objects.equals(next, owner)) {
                    for (int row = y; owner != null && row < Math.min(bottom, y + step); row++) {
                        runs.add(new CutOffPixels(row * view.width() + from, Math.min(x, right) - from, owner));
                    }
                    from = x;
                    owner = next;
                }
            }
        }
    }

    /** Null if the point stays with its own square. */
    private static @Nullable Square owner(Square own, List<Square> neighbours, List<Line2D> walls, double x, double y) {
        if (!clear(own, walls, x, y)) {
            for (Square neighbour : neighbours) {
                if (clear(neighbour, walls, x, y)) {
                    return neighbour;
                }
            }
        }
        return null;
    }

    private static boolean clear(Square from, List<Line2D> walls, double x, double y) {
        for (Line2D wall : walls) {
            if (wall.intersectsLine(from.x() + 0.5, from.y() + 0.5, x, y)) {
                return false;
            }
        }
        return true;
    }
}
