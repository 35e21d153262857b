package flashover.ui.scenery;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;

/** Which way a hazard runs at each corner of the squares in view: by the shortest way to its front. */
final class Current {
    private static final int SMOOTHINGS = 2;

    private final double speed;
    private final int firstColumn;
    private final int firstRow;
    private final int stride;
    private final float[] east;
    private final float[] south;

    /** {@code toFront} is how far each square of the area is from the front, and the speed is in squares a second. */
    Current(Board board, View view, Area area, StepCounts toFront, double speed) {
        this.speed = speed;
        firstColumn = view.firstColumn() - 1;
        firstRow = view.firstRow() - 1;
        stride = view.endColumn(board) - firstColumn + 2;
        east = new float[stride * (view.endRow(board) - firstRow + 2)];
        south = new float[east.length];
        Area inView = area.within(view.squares(board));
        for (Square square : inView) {
            for (Direction side : Direction.STRAIGHT) {
                int here = toFront.at(square);
                int there = toFront.at(square.step(side));
                if (here != StepCounts.UNREACHED && there != StepCounts.UNREACHED && board.passes(square, side)) {
                    addToCorners(square, side.dx() * (here - there), side.dy() * (here - there));
                }
            }
        }
        for (int i = 0; i < SMOOTHINGS; i++) {
            smooth(east);
            smooth(south);
        }
        for (int i = 0; i < east.length; i++) {
            // Where two ways meet and cancel out, the surface slows down rather than picking one.
            float length = Math.max(1.5f, (float) Math.sqrt(east[i] * east[i] + south[i] * south[i]));
            east[i] /= length;
            south[i] /= length;
        }
    }

    double speed() {
        return speed;
    }

    /** In the middle of a square, clockwise from east in radians. */
    double angle(int column, int row) {
        return Math.atan2(
                south(column, row, 0.5) + south(column + 1, row, 0.5),
                east(column, row, 0.5) + east(column + 1, row, 0.5));
    }

    /** On the west side of a square, {@code lower} of the way down it. */
    double east(int column, int row, double lower) {
        return between(east, corner(column, row), lower);
    }

    double south(int column, int row, double lower) {
        return between(south, corner(column, row), lower);
    }

    private double between(float[] values, int corner, double lower) {
        return values[corner] + (values[corner + stride] - values[corner]) * lower;
    }

    private int corner(int column, int row) {
        return (row - firstRow) * stride + column - firstColumn;
    }

    private void addToCorners(Square square, int dx, int dy) {
        for (int i = 0; i < 4; i++) {
            int corner = corner(square.x() + i % 2, square.y() + i / 2);
            east[corner] += dx;
            south[corner] += dy;
        }
    }

    private void smooth(float[] values) {
        float[] was = values.clone();
        for (int i = stride; i < values.length - stride; i++) {
            values[i] = (was[i] + was[i - 1] + was[i + 1] + was[i - stride] + was[i + stride]) / 5;
        }
    }
}
