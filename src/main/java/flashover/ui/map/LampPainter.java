package flashover.ui.map;

import flashover.grid.Area;
import flashover.grid.Square;
import flashover.grid.Terrain;
import javafx.scene.paint.Color;

/** The fixed lights, each as a small flame in a dark ring. A hearth is drawn with the furniture. */
final class LampPainter {
    private static final Color FLAME = Color.web("#ffc65c");
    private static final Color CORE = Color.web("#fffbe8");

    private LampPainter() {}

    static void draw(Pen pen, Area lamps) {
        double radius = Math.max(1.5, pen.view().cell() * 0.1);
        for (Square at : lamps) {
            if (pen.shows(at, 0) && pen.board().terrain(at) != Terrain.HEARTH) {
                double x = pen.view().x(at.x() + 0.5);
                double y = pen.view().y(at.y() + 0.5);
                pen.disc(x, y, 2.1 * radius, Palette.faded(FLAME, 0.2));
                pen.disc(x, y, 1.35 * radius, Palette.faded(Palette.INK, 0.75));
                pen.disc(x, y, radius, FLAME);
                pen.disc(x, y, 0.55 * radius, CORE);
            }
        }
    }
}
