package flashover.ui.scenery;

import flashover.grid.Direction;
import org.jspecify.annotations.Nullable;

/** The things in a hazard's squares in one frame: bubbles, beasts and stones. */
record HazardDetails(
        Raster raster, double seconds, @Nullable Current current) {
    private static final int FRAMES = 12;
    private static final int STRIDES = 4;
    private static final int HEAPS = 11;
    private static final int[] HIDES = {0x4A2C16, 0x2E1D12, 0x6B4220};

    private enum Part {
        BUBBLE,
        BEAST,
        HEAP,
        FALLING
    }

    /** A bubble swells and bursts, and the next comes up somewhere else in the square. */
    void bubble(int x, int y) {
        double lives = seconds * 0.8 + Noise.at(x, y);
        int phase = (int) (lives % 1 * FRAMES);
        double radius = 0.04 + 0.12 * phase / FRAMES;
        Stamp.Shader ring = (u, v) -> Argb.of(0xF1FFB0, 1 - Math.abs(Math.hypot(u - 0.5, v - 0.5) - radius) * 32);
        scatter(
                raster.stamp(Part.BUBBLE, phase, stamp -> stamp.shade(0.3, 0.3, 0.7, 0.7, ring)),
                x,
                y,
                (int) lives,
                0.6);
    }

    /** Stones lie where the roof has come down, and more are {@code falling} where it has just done so. */
    void stones(int x, int y, boolean falling) {
        int heap = (int) (Noise.at(x, y) * HEAPS);
        if (Noise.at(~x, y) < 0.55) {
            raster.blend(raster.stamp(Part.HEAP, heap, stamp -> heap(stamp, heap)), x, y);
        }
        if (falling) {
            double lives = seconds * 1.1 + Noise.at(y, x);
            int phase = (int) (lives % 1 * FRAMES);
            // Seen from above, a stone shrinks as it falls and its shadow closes in.
            double high = 1 - Math.pow((double) phase / FRAMES, 2);
            int[] stone = raster.stamp(
                    Part.FALLING,
                    phase,
                    stamp -> stone(stamp, 0.46, 0.46, 0.1 + 0.12 * high, 0.03 + 0.1 * high, high, 0xC4BBAC));
            scatter(stone, x, y, (int) lives, 0.4);
        }
    }

    /** A horned beast from above, galloping the way that the herd runs. */
    void beast(int x, int y) {
        double angle = current == null ? 0 : current.angle(x, y);
        int turns = Direction.ALL.size();
        int facing = Math.floorMod(Math.round(angle / (2 * Math.PI) * turns), turns);
        double strides = seconds * 2.2 + 9 * Noise.at(x, y);
        int stride = (int) (strides % 1 * STRIDES);
        int hide = (int) (Noise.at(y, x) * HIDES.length);
        int[] beast = raster.stamp(
                Part.BEAST,
                (hide * turns + facing) * STRIDES + stride,
                stamp -> beast(stamp, 2 * Math.PI * facing / turns, 2 * Math.PI * stride / STRIDES, HIDES[hide]));
        double lunge = 0.06 * Math.sin(strides * 1.7);
        double swerve = 0.3 * (Noise.at(x + 7, y) - 0.5) + 0.05 * Math.sin(strides * 0.9);
        int cell = raster.view().cell();
        raster.blend(beast, x, y, (int) (cell * (lunge * Math.cos(angle) - swerve * Math.sin(angle))), (int)
                (cell * (lunge * Math.sin(angle) + swerve * Math.cos(angle))));
    }

    /** Moves a stamp off the middle of its square, by an amount that differs with each {@code life}. */
    private void scatter(int[] stamp, int x, int y, int life, double spread) {
        int seed = 977 * life + x;
        double reach = spread * raster.view().cell();
        raster.blend(stamp, x, y, (int) ((Noise.at(seed, y) - 0.5) * reach), (int) ((Noise.at(y, seed) - 0.5) * reach));
    }

    private static Stamp heap(Stamp stamp, int variant) {
        for (int i = 0; i < 6; i++) {
            double radius = 0.07 + 0.19 * Noise.at(i, variant) * Noise.at(variant, i + 40) + 0.012 * i;
            double room = 1 - 2 * radius - 0.08;
            stone(
                    stamp,
                    radius + 0.03 + room * Noise.at(i + 10, variant),
                    radius + 0.03 + room * Noise.at(i + 20, variant),
                    radius,
                    0.03,
                    6 * Noise.at(i + 30, variant),
                    Argb.mix(0x6A645C, 0xA39B8E, Noise.at(variant, i)));
        }
        return stamp;
    }

    /** Five-sided with a flat top, and lit from the top left. */
    private static Stamp stone(Stamp stamp, double x, double y, double radius, double shadow, double turn, int rgb) {
        double facet = 2 * Math.PI / 5;
        double blur = 0.4 * radius;
        return stamp.soft(
                        x - radius + shadow,
                        y - radius + shadow,
                        x + radius + shadow,
                        y + radius + shadow,
                        radius,
                        blur,
                        Argb.of(0, 0.45))
                .shade(x - 1.3 * radius, y - 1.3 * radius, x + 1.3 * radius, y + 1.3 * radius, (u, v) -> {
                    double side = Math.rint((Math.atan2(v - y, u - x) - turn) / facet) * facet + turn;
                    double out = ((u - x) * Math.cos(side) + (v - y) * Math.sin(side)) / radius;
                    double light = out < 0.5 ? 1 : 0.9 - 0.28 * (Math.cos(side) + Math.sin(side));
                    return Argb.of(Argb.lit(rgb, light), (0.92 - out) * radius * 45 + 0.5);
                });
    }

    private static Stamp beast(Stamp stamp, double facing, double stride, int hide) {
        double reach = 0.06 * Math.sin(stride);
        for (int side = -1; side <= 1; side += 2) {
            oval(stamp, facing, 0.15 + side * reach, side * 0.16, 0.08, 0.04, 0x17100A);
            oval(stamp, facing, -0.27 - side * reach, side * 0.13, 0.08, 0.04, 0x17100A);
        }
        oval(stamp, facing, -0.38, reach / 2, 0.07, 0.025, 0x17100A);
        oval(stamp, facing, -0.12, 0, 0.25, 0.15, hide);
        oval(stamp, facing, 0.07, 0, 0.19, 0.185, Argb.lit(hide, 1.2));
        for (int side = -1; side <= 1; side += 2) {
            oval(stamp, facing, 0.27, side * 0.12, 0.035, 0.08, 0xF2E6CC);
            oval(stamp, facing, 0.33, side * 0.18, 0.07, 0.028, 0xF2E6CC);
        }
        return oval(stamp, facing, 0.3, 0, 0.12, 0.085, Argb.lit(hide, 0.8));
    }

    /** A rounded oval, placed so far ahead of the square's middle and so far to one side. */
    private static Stamp oval(
            Stamp stamp, double facing, double ahead, double aside, double length, double width, int rgb) {
        double cos = Math.cos(facing);
        double sin = Math.sin(facing);
        double x = 0.5 + ahead * cos - aside * sin;
        double y = 0.5 + ahead * sin + aside * cos;
        double reach = Math.max(length, width);
        return stamp.shade(x - reach, y - reach, x + reach, y + reach, (u, v) -> {
            double along = ((u - x) * cos + (v - y) * sin) / length;
            double across = ((v - y) * cos - (u - x) * sin) / width;
            double depth = 1 - along * along - across * across;
            return depth <= 0 ? 0 : Argb.of(Argb.lit(rgb, 0.7 + 0.6 * depth), depth * 5);
        });
    }
}
