package flashover.ui.scenery;

/** Repeatable noise from 0 to 1 that tiles. */
final class Noise {
    private Noise() {}

    static double at(int x, int y) {
        int h = x * 0x27D4EB2D + y * 0x165667B1 + 0x3C6EF372;
        h = (h ^ (h >>> 15)) * 0x2C1B3C6D;
        h = (h ^ (h >>> 12)) * 0x297A2D39;
        return ((h ^ (h >>> 15)) >>> 8) / (double) (1 << 24);
    }

    /** Smooth noise with so many bumps across and down each unit square, repeating from one to the next. */
    static double smooth(double u, double v, int across, int down) {
        double x = u * across;
        double y = v * down;
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        double fx = Argb.ramp(0, 1, x - column);
        double fy = Argb.ramp(0, 1, y - row);
        int x0 = Math.floorMod(column, across) + across;
        int x1 = Math.floorMod(column + 1, across) + across;
        int y0 = Math.floorMod(row, down);
        int y1 = Math.floorMod(row + 1, down);
        return (at(x0, y0) * (1 - fx) + at(x1, y0) * fx) * (1 - fy) + (at(x0, y1) * (1 - fx) + at(x1, y1) * fx) * fy;
    }

    static double cloudy(double u, double v, int bumps) {
        return 0.55 * smooth(u, v, bumps, bumps)
                + 0.3 * smooth(u, v, 2 * bumps + 1, 2 * bumps + 1)
                + 0.15 * smooth(u, v, 4 * bumps + 3, 4 * bumps + 3);
    }
}
