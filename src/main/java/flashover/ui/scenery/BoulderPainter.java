package flashover.ui.scenery;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Shapes;
import flashover.grid.Square;
import java.util.IntSummaryStatistics;
import org.jspecify.annotations.Nullable;

/** A ball of cracked stone that fills its squares and turns the way that it rolls. */
final class BoulderPainter {
    private static final int STONE = 0x8F887C;

    /** Texels from the top of the ball to its rim. */
    private static final int TEXELS = 115;

    private BoulderPainter() {}

    /** One for each part of the area. {@code rolled} is how far they have turned, in quarter turns. */
    static void paint(Raster raster, Board board, Area area, @Nullable Current current, double rolled) {
        View view = raster.view();
        Area inView = view.squares(board);
        for (Area rest = area; rest.overlaps(inView); ) {
            Square seen = rest.within(inView).first();
            Area one = Shapes.connected(board, seen, rest).plus(Area.of(seen));
            double angle = current == null ? 0 : current.angle(seen.x(), seen.y());
            ball(raster, one, rolled * Math.cos(angle), rolled * Math.sin(angle));
            rest = rest.minus(one);
        }
    }

    private static void ball(Raster raster, Area squares, double east, double south) {
        View view = raster.view();
        IntSummaryStatistics xs = squares.squares().stream().mapToInt(Square::x).summaryStatistics();
        IntSummaryStatistics ys = squares.squares().stream().mapToInt(Square::y).summaryStatistics();
        int columns = xs.getMax() - xs.getMin() + 1;
        int rows = ys.getMax() - ys.getMin() + 1;
        double middleX = view.x(xs.getMin() + columns / 2.0);
        double middleY = view.y(ys.getMin() + rows / 2.0);
        double radiusX = 0.48 * columns * view.cell();
        double radiusY = 0.48 * rows * view.cell();
        Box box = Box.of(view, xs.getMin(), ys.getMin(), columns, rows);
        int[] pixels = raster.pixels();
        for (int y = box.y(); y < box.y() + box.height(); y++) {
            for (int x = box.x(), at = y * view.width() + x; x < box.x() + box.width(); x++, at++) {
                int colour = colour((x + 0.5 - middleX) / radiusX, (y + 0.5 - middleY) / radiusY, radiusX, east, south);
                pixels[at] = Argb.over(colour, pixels[at]);
            }
        }
    }

    /** At a point of the unit ball, which is lit from the top left. */
    private static int colour(double x, double y, double radius, double east, double south) {
        double height = 1 - x * x - y * y;
        if (height <= 0) {
            return Argb.of(0, 0.6 + 6 * height + 0.2 * (x + y));
        }
        double z = Math.sqrt(height);
        int u = (int) (long) Math.floor(TEXELS * (x / (1 + z) - east));
        int v = (int) (long) Math.floor(TEXELS * (y / (1 + z) - south));
        double cracks = Math.min(1, 0.3 + Texture.PLATES.at(u, v) / 170.0);
        double light = Math.max(0.25, 0.42 + 0.62 * z - 0.3 * (x + y));
        int stone = Argb.lit(STONE, light * cracks * (0.7 + Texture.WISPS.at(2 * u, 2 * v) / 400.0));
        return Argb.mix(Argb.of(0, 0.6), stone, height * radius / 2);
    }
}
