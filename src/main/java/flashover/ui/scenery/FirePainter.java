package flashover.ui.scenery;

import static flashover.common.Numbers.clamp;

/** Fire: a bed of embers that fills its squares exactly and lights those around, and tongues that loop above it. */
final class FirePainter {
    private static final int FRAMES = 16;
    private static final int VARIANTS = 5;

    /** The flames repeat every so many squares. */
    private static final int PERIOD = 5;

    private static final int[] HEAT = {
        0, Argb.of(0xD62E05, 0.55), Argb.of(0xF75E0A, 0.88), Argb.of(0xFF9318, 0.97), 0xFFFFC233, 0xFFFFE570, 0xFFFFFAD6
    };

    private enum Part {
        WHOLE,
        BED,
        BACK,
        FRONT,
        LOW,
        GLOW,
        SCORCH
    }

    private FirePainter() {}

    static void scorch(Raster raster, SquarePatterns scorched) {
        scorched.forEach((x, y, pattern) -> raster.blend(
                raster.stamp(Part.SCORCH, pattern, stamp -> stamp.shade((u, v) -> ash(pattern, u, v))), x, y));
    }

    /** Fire under rubble: a glow, and low flames that leave the stones in sight. */
    static void smoulder(Raster raster, SquarePatterns smothered, int frame) {
        smothered.forEach((x, y, pattern) -> {
            raster.blend(
                    raster.stamp(
                            Part.GLOW,
                            pattern,
                            stamp -> stamp.shade((u, v) -> Argb.of(
                                    0xFF5A0A,
                                    Argb.ramp(-0.5, 0.2, SquarePatterns.depth(pattern, u, v))
                                            * (0.05 + 0.4 * Argb.ramp(0.5, 0.8, Noise.cloudy(u, v, 2)))))),
                    x,
                    y);
            if (SquarePatterns.inside(pattern)) {
                raster.blend(tongues(raster, Part.LOW, x, y, frame), x, y);
            }
        });
    }

    /** A square that hides the floor looks the same wherever it has the same surroundings, so it is painted once and copied. */
    static void paint(Raster raster, FireSquares fireSquares, int frame) {
        for (FireSquares.Spot spot : fireSquares.spots()) {
            int place = spot.y() % PERIOD * PERIOD + spot.x() % PERIOD;
            int[] whole = spot.opaque()
                    ? raster.composed(
                            Part.WHOLE,
                            (spot.backs() * PERIOD * PERIOD + place) * FRAMES + frame % FRAMES,
                            !spot.deep(),
                            square -> fire(square, 0, 0, spot, frame))
                    : null;
            if (whole != null) {
                raster.copy(whole, spot.x(), spot.y());
            } else {
                fire(raster, spot.x(), spot.y(), spot, frame);
            }
        }
    }

    /** All that falls on one square, from the furthest to the nearest. */
    private static void fire(Raster raster, int column, int row, FireSquares.Spot spot, int frame) {
        if (spot.opaque()) {
            raster.copy(bed(raster, spot.pattern()), column, row);
        } else if (spot.pattern() != 0) {
            raster.blend(bed(raster, spot.pattern()), column, row);
        }
        int cell = raster.view().cell();
        for (FireSquares.Source source : FireSquares.Source.ALL) {
            if (spot.reachedFrom(source)) {
                int x = spot.x() + source.dx;
                int y = spot.y() + source.dy;
                int lift = (int) (cell * (0.2 + 0.16 * Noise.at(x % PERIOD + 31, y % PERIOD)));
                raster.blend(
                        tongues(raster, Part.BACK, y + 2, x, frame),
                        column,
                        row,
                        source.dx * cell + (spot.between(source) ? cell / 2 : 0),
                        source.dy * cell - (spot.lifted(source) ? lift : 0));
                if (source == FireSquares.Source.HERE) {
                    raster.blend(tongues(raster, Part.FRONT, x, y, frame), column, row);
                }
            }
        }
        if (SquarePatterns.inside(spot.pattern())) {
            rule(raster, column, row);
        }
    }

    private static void rule(Raster raster, int column, int row) {
        if (raster.view().cell() >= FloorPainter.SMALLEST_DETAILED) {
            raster.rule(column, row, Argb.of(0x3A0A02, 0.55));
        }
    }

    private static int[] bed(Raster raster, int pattern) {
        return raster.stamp(Part.BED, pattern, stamp -> stamp.shade((u, v) -> embers(pattern, u, v)));
    }

    private static int ash(int pattern, double u, double v) {
        double grey = Noise.cloudy(u, v, 4);
        double cover = Argb.ramp(-0.06, 0.16, SquarePatterns.depth(pattern, u, v) + 0.25 * (grey - 0.5));
        return Argb.of(Argb.mix(0x0A0908, 0x47423D, Argb.ramp(0.5, 0.85, grey)), 0.88 * cover);
    }

    private static int embers(int pattern, double u, double v) {
        double depth = SquarePatterns.depth(pattern, u, v);
        double heat = Noise.cloudy(u, v, 3);
        double glow = clamp(1 + depth, 0, 1.0);
        int light = Argb.of(0xFF7A1A, 0.52 * glow * glow * glow);
        int embers = Argb.along(heat - 0.3 + 0.6 * Argb.ramp(0, 0.35, depth), 0xFF6E1604, 0xFFC93506, 0xFFFF8412);
        return Argb.mix(light, embers, Argb.ramp(-0.06, 0.1, depth + 0.22 * (heat - 0.5)));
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
                double random = Noise.at(variant * 7 + (int) (place * 10), back ? 1 : 2);
                boolean main = place == 0.5 || place == 0.62;
                double foot = back ? 0.82 : 0.9 - 0.16 * random;
                double height = Math.min(foot / 1.1, main ? 0.85 : 0.42 + 0.3 * Noise.at(variant, (int) (place * 10)));
                tongue(
                        stamp,
                        place + (main ? 0.2 : 0.06) * (random - 0.5),
                        foot,
                        height,
                        main ? 0.32 : 0.21,
                        (double) phase / FRAMES + random);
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
            return Argb.along(
                    (1 - across * across) * (1 - 0.6 * up) * (0.66 + 0.62 * rising) * Argb.ramp(-0.26, 0.06, up), HEAT);
        });
    }
}
