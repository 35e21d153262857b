package flashover.ui.scenery;

import org.jspecify.annotations.Nullable;

/**
 * A surface's noise at one moment. In a current, each layer is carried a short way and then starts again somewhere else.
 * The two take turns, each fading out before it jumps, so the texture follows every bend and is never torn.
 */
final class SurfaceNoise {
    /** Places in a texture are kept in fixed point, where overflow wraps round just as the texture does. */
    private static final int POINT = 16;

    private static final int COLUMNS = Texture.SIDE - 1;
    private static final int ROWS = COLUMNS << Texture.BITS;
    private static final int TO_ROW = POINT - Texture.BITS;
    private static final double WHOLE = (double) Texture.SIDE * (1 << POINT);

    /** How far a current carries a layer before it starts again, in squares. */
    private static final double CARRY = 2.2;

    /** The tangent of the angle that textures are turned by, so that they never repeat along a row or a column. */
    private static final double TURN = 0.38;

    private final View view;
    private final @Nullable Current current;
    private final Reader first;
    private final Reader second;
    private final int bend;
    private final int firstWeight;
    private final int secondWeight;
    private int column;
    private int row;

    SurfaceNoise(Surface surface, View view, double seconds, @Nullable Current current) {
        this.view = view;
        this.current = current;
        double cycles = current == null ? 0 : seconds * current.speed() / CARRY;
        first = new Reader(surface.first, seconds, cycles);
        second = new Reader(surface.second, seconds, cycles + 0.5);
        bend = (int) (surface.bend / surface.second.width() * WHOLE / 128 * (current == null ? 1 : first.fade));
        // Fading by sines keeps the contrast that a plain average would lose.
        firstWeight = (int) (current == null ? 256 * (1 - surface.share) : 181 * first.fade);
        secondWeight = (int) (current == null ? 256 * surface.share : 181 * second.fade);
    }

    /** Says which square the next samples start in. */
    void enter(int squareX, int squareY) {
        column = squareX;
        row = squareY;
    }

    /** Fills every {@code step}th place of a line with the noise, from 0 to 255, along a row of the view. */
    void sample(int[] line, int x, int y, int length, int step) {
        first.aim(x, y);
        second.aim(x, y);
        byte[] one = first.texels;
        byte[] other = second.texels;
        int u = first.u;
        int v = first.v;
        int du = first.du * step;
        int dv = first.dv * step;
        int s = second.u;
        int t = second.v;
        int ds = second.du * step;
        int dt = second.dv * step;
        int shift = bend;
        int weight = firstWeight;
        int otherWeight = secondWeight;
        for (int i = 0; i < length; i += step, u += du, v += dv, s += ds, t += dt) {
            int a = one[((v >> TO_ROW) & ROWS) | ((u >> POINT) & COLUMNS)];
            int bent = a * shift;
            int b = other[(((t + bent) >> TO_ROW) & ROWS) | (((s + bent) >> POINT) & COLUMNS)];
            line[i] = ((a * weight + b * otherWeight) >> 8) + 128;
        }
    }

    /** Where a row of pixels lies in one layer's texture: where it starts, and how far each pixel is from the last. */
    private final class Reader {
        final byte[] texels;
        final double fade;
        int u;
        int v;
        int du;
        int dv;

        /** A pixel's width and height in the texture. */
        private final double across;

        private final double down;
        private final int left;
        private final int top;
        private final double carried;

        Reader(Surface.Layer layer, double seconds, double cycles) {
            int cycle = (int) cycles;
            texels = layer.texture().texels();
            fade = Math.sin(Math.PI * (cycles - cycle));
            carried = (cycles - cycle - 0.5) * CARRY;
            across = WHOLE / layer.width() / view.cell();
            down = WHOLE / layer.height() / view.cell();
            int jump = cycle + (int) (layer.width() * 1000);
            double east = view.cell() * (layer.width() * Noise.at(jump, 1) - seconds * layer.east());
            double south = view.cell() * (layer.height() * Noise.at(jump, 2) - seconds * layer.south());
            left = u(east, south);
            top = v(east, south);
        }

        void aim(int x, int y) {
            du = u(1, 0);
            dv = v(1, 0);
            u = left + (x - view.left()) * du + u(0, y - view.top());
            v = top + (x - view.left()) * dv + v(0, y - view.top());
            if (current != null) {
                double lower = (y - view.y(row)) / view.cell();
                double east = carried * current.east(column, row, lower);
                double south = carried * current.south(column, row, lower);
                double moreEast = carried * current.east(column + 1, row, lower) - east;
                double moreSouth = carried * current.south(column + 1, row, lower) - south;
                double right = x - view.x(column);
                u -= u(east * view.cell() + moreEast * right, south * view.cell() + moreSouth * right);
                v -= v(east * view.cell() + moreEast * right, south * view.cell() + moreSouth * right);
                du -= u(moreEast, moreSouth);
                dv -= v(moreEast, moreSouth);
            }
        }

        private int u(double x, double y) {
            return (int) (long) (x * across - TURN * y * down);
        }

        private int v(double x, double y) {
            return (int) (long) (y * down + TURN * x * across);
        }
    }
}
