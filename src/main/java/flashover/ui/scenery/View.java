package flashover.ui.scenery;

import static flashover.common.Numbers.clamp;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Extent;
import flashover.grid.Square;

/** Which part of a map is on screen: a square's side, and where A1's corner lies, in whole pixels. */
public record View(int cell, int left, int top, int width, int height) {
    public double x(double column) {
        return left + column * cell;
    }

    public double y(double row) {
        return top + row * cell;
    }

    public int firstColumn() {
        return Math.max(0, Math.floorDiv(-left, cell));
    }

    public int firstRow() {
        return Math.max(0, Math.floorDiv(-top, cell));
    }

    /** One past the last column in view. */
    public int endColumn(Board board) {
        return clamp(Math.floorDiv(width - left, cell) + 1, firstColumn(), board.width());
    }

    public int endRow(Board board) {
        return clamp(Math.floorDiv(height - top, cell) + 1, firstRow(), board.height());
    }

    /** The same part of the map on a display with so many pixels to each of these, as nearly as keeps a square whole pixels. */
    public View scaled(double scale) {
        int finer = (int) Math.max(1, Math.round(cell * scale));
        double exact = (double) finer / cell;
        return new View(
                finer,
                (int) Math.round(left * exact),
                (int) Math.round(top * exact),
                (int) Math.ceil(width * exact),
                (int) Math.ceil(height * exact));
    }

    /** Those that are in view, even in part. */
    Area squares(Board board) {
        return Area.block(
                new Square(firstColumn(), firstRow()), endColumn(board) - firstColumn(), endRow(board) - firstRow());
    }

    /** The largest view of the whole board that leaves these margins. */
    public static View fitting(Board board, int width, int height, int side, int above, int below, int largestCell) {
        return fitting(Extent.of(board), width, height, side, above, below, largestCell);
    }

    public static View fitting(Extent part, int width, int height, int side, int above, int below, int largestCell) {
        int across = width - 2 * side;
        int down = height - above - below;
        int cell = clamp(Math.min(across / part.width(), down / part.height()), 1, largestCell);
        return new View(
                cell,
                (width - cell * part.width()) / 2 - cell * part.x(),
                above + (down - cell * part.height()) / 2 - cell * part.y(),
                width,
                height);
    }
}
