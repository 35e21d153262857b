package flashover.ui.scenery;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;

/** Fire: a bed of embers that fills its squares exactly and lights those around, and tongues that loop above it. */
final class Flame {
    private static final int FRAMES = 16;
    private static final int VARIANTS = 5;

    /** The flames repeat every so many squares. */
    private static final int PERIOD = 5;

    private static final int[] HEAT = {
        0, Ink.of(0xD62E05, 0.55), Ink.of(0xF75E0A, 0.88), Ink.of(0xFF9318, 0.97), 0xFFFFC233, 0xFFFFE570, 0xFFFFFAD6
    };

    private enum Part {
        HEART,
        BED,
        BACK,
        FRONT,
        LOW,
        GLOW,
        SCORCH
    }

    private Flame() {}

    static void scorch(Raster raster, Outline scorched) {
        scorched.forEach((x, y, pattern) -> raster.blend(
                raster.stamp(Part.SCORCH, pattern, stamp -> stamp.shade((u, v) -> ash(pattern, u, v))), x, y));
    }

    /** Fire under rubble: a glow, and low flames that leave the stones in sight. */
    static void smoulder(Raster raster, Outline smothered, int frame) {
        smothered.forEach((x, y, pattern) -> {
            raster.blend(
                    raster.stamp(
                            Part.GLOW,
                            pattern,
                            stamp -> stamp.shade((u, v) -> Ink.of(
                                    0xFF5A0A,
                                    Ink.ramp(-0.5, 0.2, Outline.depth(pattern, u, v))
                                            * (0.05 + 0.4 * Ink.ramp(0.5, 0.8, Noise.cloudy(u, v, 2)))))),
                    x,
                    y);
            if (Outline.inside(pattern)) {
                raster.blend(tongues(raster, Part.LOW, x, y, frame), x, y);
            }
        });
    }

    /** The squares with fire all round them and nothing between. They look the same wherever they are, so each is painted once and copied. */
    static Area heart(Board board, Area burning) {
        return burning.minus(burning.border()).filter(square -> {
            for (Direction side : Direction.ALL) {
                if (!board.passes(square, side)) {
                    return false;
                }
            }
            return true;
        });
    }

    static void paint(Raster raster, Board board, Outline burning, Area heart, int frame) {
        burning.forEach((x, y, pattern) -> {
            if (!heart.contains(x, y)) {
                raster.blend(bed(raster, pattern), x, y);
            }
        });
        burning.forEach((x, y, pattern) -> {
            boolean copied = heart.contains(x, y);
            if (Outline.inside(pattern)
                    && !(copied
                            && heart.contains(x, y - 1)
                            && heart.contains(x + 1, y - 1)
                            && heart.contains(x + 1, y))) {
                back(
                        raster,
                        x,
                        y,
                        x,
                        y,
                        frame,
                        Outline.goesOn(pattern, Direction.EAST) && board.passes(x, y, Direction.EAST),
                        board.passes(x, y, Direction.NORTH));
            }
            if (Outline.inside(pattern) && !copied) {
                raster.blend(tongues(raster, Part.FRONT, x, y, frame), x, y);
            }
        });
        burning.forEach((x, y, pattern) -> {
            if (heart.contains(x, y)) {
                raster.copy(
                        raster.composed(
                                Part.HEART,
                                (y % PERIOD * PERIOD + x % PERIOD) * FRAMES + frame % FRAMES,
                                square -> blaze(square, x, y, frame)),
                        x,
                        y);
            } else if (Outline.inside(pattern)) {
                rule(raster, x, y);
            }
        });
    }

    /** All that falls on one square of the heart, in the order that it would be painted. */
    private static void blaze(Raster square, int x, int y, int frame) {
        square.blend(bed(square, Outline.SURROUNDED), 0, 0);
        back(square, -1, 0, x - 1, y, frame, true, true);
        back(square, 0, 0, x, y, frame, true, true);
        square.blend(tongues(square, Part.FRONT, x, y, frame), 0, 0);
        back(square, -1, 1, x - 1, y + 1, frame, true, true);
        back(square, 0, 1, x, y + 1, frame, true, true);
        rule(square, 0, 0);
    }

    /** The back row stands between its square and the next, where that burns too, so that the two don't look tiled. */
    private static void back(
            Raster raster, int column, int row, int x, int y, int frame, boolean between, boolean lifted) {
        int cell = raster.view().cell();
        raster.blend(
                tongues(raster, Part.BACK, y + 2, x, frame),
                column,
                row,
                between ? cell / 2 : 0,
                lifted ? (int) (cell * (0.2 + 0.16 * Noise.at(x % PERIOD + 31, y % PERIOD))) : 0);
    }

    private static void rule(Raster raster, int column, int row) {
        if (raster.view().cell() >= Floor.SMALLEST_DETAILED) {
            raster.rule(column, row, Ink.of(0x3A0A02, 0.55));
        }
    }

    private static int[] bed(Raster raster, int pattern) {
        return raster.stamp(Part.BED, pattern, stamp -> stamp.shade((u, v) -> embers(pattern, u, v)));
    }

    private static int ash(int pattern, double u, double v) {
        double grey = Noise.cloudy(u, v, 4);
        double cover = Ink.ramp(-0.06, 0.16, Outline.depth(pattern, u, v) + 0.25 * (grey - 0.5));
        return Ink.of(Ink.mix(0x0A0908, 0x47423D, Ink.ramp(0.5, 0.85, grey)), 0.88 * cover);
    }

    private static int embers(int pattern, double u, double v) {
        double depth = Outline.depth(pattern, u, v);
        double heat = Noise.cloudy(u, v, 3);
        double glow = Ink.clamp(1 + depth);
        int light = Ink.of(0xFF7A1A, 0.52 * glow * glow * glow);
        int embers = Ink.along(heat - 0.3 + 0.6 * Ink.ramp(0, 0.35, depth), 0xFF6E1604, 0xFFC93506, 0xFFFF8412);
        return Ink.mix(light, embers, Ink.ramp(-0.06, 0.1, depth + 0.22 * (heat - 0.5)));
    }

    private static int[] tongues(Raster raster, Part part, int x, int y, int frame) {
        int variant = (int) (Noise.at(x % PERIOD, y % PERIOD) * VARIANTS);
        int phase = (frame + (int) (Noise.at(y % PERIOD, x % PERIOD + 99) * FRAMES)) % FRAMES;
        return raster.stamp(part, variant * FRAMES + phase, stamp -> {
            if (part == Part.LOW) {
                tongue(
                        stamp,
                        0.25 + 0.5 * Noise.at(variant, 3),
                        0.6 + 0.3 * Noise.at(variant, 4),
                        0.3 + 0.2 * Noise.at(variant, 5),
                        0.17,
                        (double) phase / FRAMES);
                return stamp;
            }
            boolean back = part == Part.BACK;
            for (double place : back ? new double[] {0.28, 0.62} : new double[] {0.2, 0.8, 0.5}) {
                double luck = Noise.at(variant * 7 + (int) (place * 10), back ? 1 : 2);
                boolean main = place == 0.5 || place == 0.62;
                double foot = back ? 0.82 : 0.9 - 0.16 * luck;
                double height = Math.min(foot / 1.1, main ? 0.85 : 0.42 + 0.3 * Noise.at(variant, (int) (place * 10)));
                tongue(
                        stamp,
                        place + (main ? 0.2 : 0.06) * (luck - 0.5),
                        foot,
                        height,
                        main ? 0.32 : 0.21,
                        (double) phase / FRAMES + luck);
            }
            return stamp;
        });
    }

    /** A teardrop that sways and is eaten into by noise rising through it. {@code time} loops at 1. */
    private static void tongue(Stamp stamp, double x, double foot, double tall, double wide, double time) {
        double turn = 2 * Math.PI * time;
        double height = tall * (1 + 0.1 * Math.sin(2 * turn));
        stamp.shade(x - wide - 0.1, foot - height, x + wide + 0.1, foot + 0.2, (u, v) -> {
            double up = (foot - v) / height;
            if (up >= 1 || up < -0.22) {
                return 0;
            }
            double sway = 0.1 * up * Math.sin(5.5 * up - 2 * turn);
            double across = (u - x - sway) / (wide * 1.9 * Math.sqrt(up + 0.22) * (1 - up) + 0.01);
            if (Math.abs(across) >= 1) {
                return 0;
            }
            double rising = Noise.smooth(u, v * 0.5 + time, 8, 6);
            return Ink.along(
                    (1 - across * across) * (1 - 0.6 * up) * (0.66 + 0.62 * rising) * Ink.ramp(-0.26, 0.06, up), HEAT);
        });
    }
}
