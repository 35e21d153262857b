package flashover.ui.map;

import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.ui.kit.Fonts;
import flashover.ui.kit.Icon;
import flashover.ui.scenery.View;
import javafx.scene.paint.Color;

/** Draws the exits. It goes over the walls, since an exit is often marked against one. */
final class ExitPainter {
    private static final Color GREEN = Color.web("#56e07a");
    private static final Color GROUND = Color.web("#0f5c2a", 0.7);

    private ExitPainter() {}

    static void draw(Pen pen) {
        Area exits = pen.board().extras().exits();
        View view = pen.view();
        pen.tint(exits, GROUND);
        pen.border(exits, GREEN, Math.max(2, view.cell() / 24));
        for (Square square : exits.border()) {
            if (pen.shows(square, 1)) {
                pen.text(
                        Icon.RUN.glyph(),
                        view.x(square.x() + 0.5),
                        view.y(square.y() + 0.5),
                        Fonts.icons(view.cell() * 0.55),
                        GREEN);
                for (Direction side : Direction.STRAIGHT) {
                    if (leadsOut(pen.board(), exits, square, side)) {
                        opening(pen, square, side);
                    }
                }
            }
        }
    }

    /** The way out is straight on from the floor that leads to it. */
    private static boolean leadsOut(Board board, Area exits, Square square, Direction side) {
        Square behind = square.step(side.opposite());
        return !exits.contains(behind)
                && board.passes(square, side.opposite())
                && (!board.contains(square.step(side)) || board.barrier(square.x(), square.y(), side) == Barrier.WALL);
    }

    /** A green threshold in place of the wall, and an arrow beyond it. */
    private static void opening(Pen pen, Square square, Direction side) {
        View view = pen.view();
        double cell = view.cell();
        double x = view.x(square.x() + 0.5 + side.dx() / 2.0);
        double y = view.y(square.y() + 0.5 + side.dy() / 2.0);
        double width = side.dx() == 0 ? cell : cell / 5;
        double height = side.dx() == 0 ? cell / 5 : cell;
        pen.rectangle(x - width / 2, y - height / 2, width, height, GROUND.deriveColor(0, 1, 1, 2));
        pen.g().setFill(GREEN);
        pen.g()
                .fillPolygon(
                        new double[] {x + side.dy() * cell * 0.3, x + side.dx() * cell * 0.4, x - side.dy() * cell * 0.3
                        },
                        new double[] {y + side.dx() * cell * 0.3, y + side.dy() * cell * 0.4, y - side.dx() * cell * 0.3
                        },
                        3);
    }
}
