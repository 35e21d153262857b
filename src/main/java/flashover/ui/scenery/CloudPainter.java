package flashover.ui.scenery;

import java.util.Arrays;

/** Something that drifts over an area: two layers of noise slide across each other, and their sum picks the colour. */
final class CloudPainter {
    static final CloudPainter SMOKE =
            new CloudPainter(7, 0.022, 0.12, Argb.of(0x3A3D44, 0.5), Argb.of(0x70747C, 0.5), Argb.of(0xB4B8C0, 0.64));
    /** Smoke that can't be seen into. */
    static final CloudPainter MURK =
            new CloudPainter(7, 0.022, 0.4, Argb.of(0x1C1E22, 0.97), Argb.of(0x3A3D44, 0.97), Argb.of(0x686C74, 0.97));

    static final CloudPainter STEAM =
            new CloudPainter(3.5, 0.035, 0.22, Argb.of(0xB9C6D0, 0.45), Argb.of(0xDCE6EE, 0.6), Argb.of(0xFFFFFF, 0.8));

    /** The part of a plume that rises above the flames. */
    static final CloudPainter WISPS = new CloudPainter(
            3.5, 0.035, 0.22, Argb.of(0xDCE6EE, 0.16), Argb.of(0xEEF3F7, 0.36), Argb.of(0xFFFFFF, 0.6));

    private static final int SIDE = 256;
    private static final byte[] NOISE = noise();

    private final double span;
    private final double speed;
    private final double softness;
    private final int[] colours = new int[2 * SIDE];

    /** The noise repeats every {@code span} squares, and moves {@code speed} squares a frame. */
    CloudPainter(double span, double speed, double softness, int... stops) {
        this.span = span;
        this.speed = speed;
        this.softness = softness;
        Arrays.setAll(colours, sum -> Argb.along((sum - 150) / 212.0, stops));
    }

    private static byte[] noise() {
        byte[] table = new byte[SIDE * SIDE];
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                double u = (double) x / SIDE;
                double v = (double) y / SIDE;
                double swirl = 0.12 * Noise.smooth(u, v, 5, 5);
                table[y * SIDE + x] = (byte) (255 * Noise.cloudy(u + swirl, v - swirl, 4));
            }
        }
        return table;
    }

    void paint(Raster raster, SquarePatterns outline, int frame) {
        if (outline.isEmpty()) {
            return;
        }
        View view = raster.view();
        int[] pixels = raster.pixels();
        double drift = frame * speed;
        int[] nearX = texels(view.width(), view.left(), view.cell(), 1, -drift);
        int[] nearY = texels(view.height(), view.top(), view.cell(), 1, drift * 0.4);
        int[] farX = texels(view.width(), view.left(), view.cell(), 0.63, drift * 0.6 + 2);
        int[] farY = texels(view.height(), view.top(), view.cell(), 0.63, drift * 0.7 + 3);
        int[] line = new int[view.cell() + 1];
        int[] sampled = new int[1];
        outline.forEach((column, row, pattern) -> {
            int[] mask =
                    raster.stamp(this, pattern, stamp -> stamp.shade((u, v) -> density(pattern, u, v, view.cell())));
            sampled[0] = -1;
            raster.runs(column, row, (left, y, from, length) -> {
                if (sampled[0] != y >> 1) {
                    sampled[0] = y >> 1;
                    sample(line, nearY[y] * SIDE, nearX, farY[y] * SIDE, farX, left, length);
                }
                veil(pixels, y * view.width() + left, line, mask, from, length);
            });
        });
    }

    /** Clouds are soft, so one sample serves two pixels across, and one line of them two rows. */
    private void sample(int[] line, int near, int[] nearX, int far, int[] farX, int left, int length) {
        for (int i = 0; i < length; i += 2) {
            int colour = colours[(NOISE[near + nearX[left + i]] & 255) + (NOISE[far + farX[left + i]] & 255)];
            line[i] = colour;
            line[i + 1] = colour;
        }
    }

    private static void veil(int[] pixels, int at, int[] line, int[] mask, int from, int length) {
        for (int i = 0; i < length; i++) {
            int density = mask[from + i] >>> 24;
            if (density != 0) {
                pixels[at + i] = Argb.over(density == 255 ? line[i] : Argb.scale(line[i], density), pixels[at + i]);
            }
        }
    }

    /** It thins at its edge, and along the grid lines, so that its squares can still be counted. */
    private int density(int pattern, double u, double v, int cell) {
        boolean line = cell >= FloorPainter.SMALLEST_DETAILED && Math.min(u, v) * cell < 1;
        return Argb.of(0, Argb.ramp(-softness, softness, SquarePatterns.depth(pattern, u, v)) * (line ? 0.45 : 1));
    }

    private int[] texels(int pixels, int origin, int cell, double scale, double offset) {
        int[] texels = new int[pixels];
        Arrays.setAll(
                texels,
                i -> (int) (long) Math.floor(((double) (i - origin) / cell + offset) * scale / span * SIDE)
                        & (SIDE - 1));
        return texels;
    }
}
