package flashover.ui.scenery;

import flashover.grid.Direction;
import java.util.Arrays;

/** How the edge of an area is blurred into its cover, which runs from 0 outside it to 1 inside. */
enum Rim {
    CRISP(0.16, 0.16),
    ROUND(0.36, 0.36),
    SOFT(0.5, 0.5),
    /** It reaches further to the north, so that tongues of flame can lick upward. */
    RISING(0.34, 1);

    /** The value of a mask where the cover is whole. */
    static final int FULL = 63;

    private final double blur;
    private final double rise;

    Rim(double blur, double rise) {
        this.blur = blur;
        this.rise = rise;
    }

    /** The cover of each pixel of a square that has this {@link SquarePatterns} pattern. */
    int[] mask(Raster raster, int pattern) {
        int cell = raster.view().cell();
        return raster.stamp(this, pattern, stamp -> {
            double[] beside = new double[cell];
            Arrays.setAll(beside, x -> Argb.ramp(-blur, blur, -(x + 0.5) / cell));
            int[] mask = stamp.pixels();
            for (int y = 0; y < cell; y++) {
                double v = (y + 0.5) / cell;
                double here = column(
                        SquarePatterns.goesOn(pattern, Direction.NORTH),
                        SquarePatterns.inside(pattern),
                        SquarePatterns.goesOn(pattern, Direction.SOUTH),
                        v);
                double west = column(pattern, Direction.NORTH_WEST, Direction.WEST, Direction.SOUTH_WEST, v) - here;
                double east = column(pattern, Direction.NORTH_EAST, Direction.EAST, Direction.SOUTH_EAST, v) - here;
                for (int x = 0; x < cell; x++) {
                    mask[y * cell + x] = (int) (FULL * (here + west * beside[x] + east * beside[cell - 1 - x]) + 0.5);
                }
            }
            return stamp;
        });
    }

    private double column(int pattern, Direction above, Direction level, Direction below, double v) {
        return column(
                SquarePatterns.goesOn(pattern, above),
                SquarePatterns.goesOn(pattern, level),
                SquarePatterns.goesOn(pattern, below),
                v);
    }

    /** The cover down the middle one of three squares, one above another. */
    private double column(boolean above, boolean level, boolean below, double v) {
        if (level) {
            return (above ? 1 : Argb.ramp(-rise, blur, v)) * (below ? 1 : Argb.ramp(-blur, blur, 1 - v));
        }
        return Math.max(above ? Argb.ramp(-blur, blur, -v) : 0, below ? Argb.ramp(-rise, blur, v - 1) : 0);
    }
}
