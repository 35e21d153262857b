package flashover.ui.map;

import static flashover.common.Numbers.clamp;

import flashover.encounter.TimeOfDay;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.grid.Storeys;
import flashover.grid.Terrain;
import flashover.ui.scenery.View;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.locationtech.jts.geom.Coordinate;

/** Draws walls, doors, windows and stairs. */
final class WallPainter {
    private static final Color FAINT = Palette.faded(Palette.WALL, 0.62);
    private static final Color DUSK_WALL = Color.web("#b9aea2");
    private static final Color NIGHT_WALL = Color.web("#8f8a88");
    private static final Color FAINT_RIM = Palette.faded(Palette.INK, 0.62);

    private final Pen pen;
    private final Board board;
    private final View view;
    private final int weight;
    private final Color masonry;
    private final Predicate<Square> known;

    WallPainter(Pen pen, TimeOfDay time) {
        this(pen, time, square -> true);
    }

    /** Walls are greyer after dark, so that they don't outshine the lights. {@code known} are the squares that the viewer knows of. */
    WallPainter(Pen pen, TimeOfDay time, Predicate<Square> known) {
        this.known = known;
        masonry = switch (time) {
            case DAY -> Palette.WALL;
            case DUSK -> DUSK_WALL;
            case NIGHT -> NIGHT_WALL;
        };
        this.pen = pen;
        board = pen.board();
        view = pen.view();
        weight = clamp(2L * Math.round(view.cell() / 18f), 1, 20);
    }

    void draw(VisibleWalls plan) {
        draw(plan, false);
    }

    /** Art shows its own walls, so over it the edges that the rules use are drawn plainly only for {@code editing}. */
    void draw(VisibleWalls plan, boolean editing) {
        boolean art = board.extras().art() != null;
        plan.update(board, view, art && !editing);
        board.stairs().forEach(flight -> {
            // Between ends of the same height, the one that was drawn first is the foot.
            boolean rises = height(flight.a()) <= height(flight.b());
            stairs(flight.a(), rises ? "Up" : "Down");
            stairs(flight.b(), rises ? "Down" : "Up");
        });
        Map<Edge, Integer> runs = plan.runs();
        int rim = view.cell() < 12 ? 0 : 2;
        int line = art ? Math.min(weight, 3) : weight;
        // Over a plain picture they were all traced by hand. Beside a file's own lines they are walls that the art
        // lacks.
        if (art && !editing && board.extras().tracing().lines().isEmpty()) {
            runs.forEach((edge, length) -> pen.bar(edge, 0, length, 4, 0, FAINT_RIM));
            runs.forEach((edge, length) -> pen.bar(edge, 0, length, 2, 0, FAINT));
        } else {
            runs.forEach((edge, length) -> pen.bar(edge, 0, length, line + 2 * rim, line / 2 + rim, Palette.INK));
            runs.forEach((edge, length) -> pen.bar(edge, 0, length, line, line / 2, masonry));
        }
        trace(plan.lines(), 4, FAINT_RIM);
        trace(plan.lines(), 1.4, FAINT);
        plan.openings().forEach(this::opening);
    }

    private void trace(List<Coordinate[]> lines, double width, Color colour) {
        GraphicsContext g = pen.g();
        g.setStroke(colour);
        g.setLineWidth(width * Math.max(1, view.cell() / 64.0));
        // One long path would be filled across the whole of its bounds, which is slow without a graphics card.
        for (Coordinate[] points : lines) {
            for (int i = 1; i < points.length; i++) {
                g.strokeLine(
                        view.x(points[i - 1].x), view.y(points[i - 1].y), view.x(points[i].x), view.y(points[i].y));
            }
        }
    }

    private void opening(Edge edge) {
        Barrier barrier = board.barrier(edge);
        switch (barrier) {
            case DOOR -> {
                pen.bar(edge, 0.06, 0.94, weight + 5, 0, Palette.INK);
                pen.bar(edge, 0.1, 0.9, weight + 2, 0, Palette.DOOR);
            }
            case WINDOW -> {
                pen.bar(edge, 0.12, 0.88, weight + 2, 1, Palette.INK);
                pen.bar(edge, 0.12, 0.88, weight, 0, Palette.GLASS);
            }
            case OPEN_DOOR, OPEN_SECRET_DOOR -> leaf(edge, Palette.DOOR, 0.8);
            case PORTCULLIS, OPEN_PORTCULLIS -> {
                pen.bar(edge, 0.04, 0.96, weight + 4, 0, Palette.faded(Palette.INK, barrier.passable() ? 0.3 : 0.9));
                for (int bar = 0; bar < 4; bar++) {
                    pen.bar(
                            edge,
                            0.1 + 0.23 * bar,
                            0.21 + 0.23 * bar,
                            weight + 1,
                            0,
                            Palette.faded(Palette.WALL, barrier.passable() ? 0.4 : 1));
                }
            }
            case ICE, FORCE -> {
                Color colour = barrier == Barrier.ICE ? Palette.GLASS : Color.VIOLET;
                pen.bar(edge, 0, 1, weight + 8, 0, Palette.faded(colour, barrier == Barrier.ICE ? 0.9 : 0.35));
                pen.bar(edge, 0, 1, Math.max(1, weight / 2), 0, colour.interpolate(Color.WHITE, 0.7));
            }
            case OPEN_WINDOW -> leaf(edge, Palette.GLASS, 0.55);
            case DOORWAY -> pen.bar(edge, 0.08, 0.92, Math.max(1, weight / 2), 0, Palette.faded(Palette.WALL, 0.35));
            default -> {}
        }
        if (barrier.secret() && view.cell() >= 16) {
            double x = view.x(edge.b().x() + (edge.upright() ? 0 : 0.5));
            double y = view.y(edge.b().y() + (edge.upright() ? 0.5 : 0));
            pen.pill("S", x, y, view.cell() * 0.26, Palette.DOOR);
        }
    }

    /** An open leaf stands out from its hinge. The second of a pair of doors hangs from its far end. */
    private void leaf(Edge edge, Color colour, double length) {
        if (view.cell() < Pen.SMALLEST_WITH_DETAIL) {
            pen.bar(edge, 0, 1, 1, 0, Palette.faded(colour, 0.5));
            return;
        }
        pen.bar(edge, 0.08, 0.92, Math.max(1, weight / 2), 0, Palette.faded(colour, 0.4));
        // Which way it opens depends on both sides, and it must not stick out into the unknown.
        if (!known.test(edge.a()) || !known.test(edge.b())) {
            return;
        }
        Square at = edge.b();
        Square before = edge.upright() ? at.plus(0, -1) : at.plus(-1, 0);
        boolean farHinge = board.barrier(before.x(), before.y(), edge.upright() ? Direction.WEST : Direction.NORTH)
                .hinged();
        double along = farHinge ? 0.94 : 0.06;
        double lean = (farHinge ? -0.25 : 0.25) * length;
        double out = board.ground(edge.a()) == Ground.OUTDOORS ? -length : length;
        double x = view.x(at.x() + (edge.upright() ? 0 : along));
        double y = view.y(at.y() + (edge.upright() ? along : 0));
        double dx = (edge.upright() ? out : lean) * view.cell();
        double dy = (edge.upright() ? lean : out) * view.cell();
        GraphicsContext g = pen.g();
        g.setStroke(Palette.INK);
        g.setLineWidth(weight + 3);
        g.strokeLine(x, y, x + dx, y + dy);
        g.setStroke(colour);
        g.setLineWidth(weight);
        g.strokeLine(x, y, x + dx, y + dy);
    }

    private int height(Square square) {
        return Storeys.height(board, square) + board.floor(square);
    }

    private void stairs(Square at, String way) {
        if (pen.shows(at, 0)) {
            treads(at);
            pen.tag(board.terrain(at) == Terrain.RUBBLE ? "Blocked" : way, at, Palette.TEXT);
        }
    }

    void treads(Square at) {
        int cell = view.cell();
        int treads = board.terrain(at) == Terrain.RUBBLE ? 0 : 5;
        for (int i = 0; i < treads; i++) {
            Color tread = Palette.faded(Palette.WALL.interpolate(Palette.INK, 0.15 + 0.13 * i), 0.85);
            pen.rectangle(view.x(at.x() + 0.1), view.y(at.y() + 0.08 + 0.17 * i), cell * 0.8, cell * 0.14, tread);
        }
    }
}
