package flashover.ui.scenery;

import flashover.grid.Direction;

/** The thin lines that keep an area's squares countable, however ragged the surface over them is. */
final class SquareLines {
    private SquareLines() {}

    /** The grid inside the area, and a line round it wherever no wall already bounds it. Either colour may be clear. */
    static void paint(Raster raster, SquarePatterns area, int grid, int outline) {
        View view = raster.view();
        int cell = view.cell();
        if (cell < FloorPainter.SMALLEST_DETAILED) {
            return;
        }
        int weight = Math.max(1, cell / 44);
        area.forEachInside((column, row, pattern) -> {
            int x = (int) view.x(column);
            int y = (int) view.y(row);
            if (grid != 0) {
                raster.rule(column, row, grid);
            }
            if (pattern != SquarePatterns.SURROUNDED && outline != 0) {
                for (Direction side : Direction.STRAIGHT) {
                    if (!SquarePatterns.goesOn(pattern, side)) {
                        raster.fill(
                                x + (side.dx() > 0 ? cell - weight : 0),
                                y + (side.dy() > 0 ? cell - weight : 0),
                                side.dx() == 0 ? cell : weight,
                                side.dy() == 0 ? cell : weight,
                                outline);
                    }
                }
            }
        });
    }
}
