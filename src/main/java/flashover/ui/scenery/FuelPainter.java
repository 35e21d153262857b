package flashover.ui.scenery;

import flashover.common.Numbers;
import flashover.grid.Terrain;
import java.util.function.DoubleBinaryOperator;

/** How each fuel looks from above, and the ash that it leaves. Each has a shape of its own, so that colour is not all that tells them apart. */
final class FuelPainter {
    private static final int STRAW = 0xC9B25A;
    private static final int TWIG = 0x3A2A18;
    private static final int BARK = 0x8A5E36;

    private final Stamp stamp;
    private final DoubleBinaryOperator inland;
    private final int variant;

    private FuelPainter(Stamp stamp, DoubleBinaryOperator inland, int variant) {
        this.stamp = stamp;
        this.inland = inland;
        this.variant = variant;
    }

    /** {@code inland} gives a point's distance from the edge of the patch. */
    static Stamp paint(Stamp stamp, Terrain fuel, DoubleBinaryOperator inland, int variant) {
        FuelPainter painter = new FuelPainter(stamp, inland, variant);
        switch (fuel) {
            case GRASS -> painter.grass();
            case BRUSH -> painter.brush();
            case TIMBER -> painter.timber();
            case OIL -> painter.oil();
            default -> painter.ash();
        }
        return stamp;
    }

    private void grass() {
        cover(0x77702F, 0.72);
        for (int tuft = 0; tuft < 9; tuft++) {
            double x = 0.12 + 0.76 * (tuft % 3 + chance(tuft, 1)) / 3;
            double y = 0.3 + 0.66 * (Math.floorDiv(tuft, 3) + chance(tuft, 2)) / 3;
            for (int blade = -1; blade <= 1; blade++) {
                stroke(
                        x,
                        y,
                        x + 0.07 * blade + 0.02,
                        y - 0.2 + 0.05 * Math.abs(blade),
                        0.012,
                        Argb.lit(STRAW, 0.75 + 0.3 * chance(tuft, blade + 4)));
            }
        }
    }

    private void brush() {
        cover(0x4A3F20, 0.8);
        for (int clump = 0; clump < 4; clump++) {
            double x = 0.23 + 0.46 * (clump % 2) + 0.08 * chance(clump, 1);
            double y = 0.23 + 0.46 * Math.floorDiv(clump, 2) + 0.08 * chance(clump, 2);
            stamp.solidDisc(x, y, 0.19, Argb.lit(0x7A7434, 0.8 + 0.35 * chance(clump, 3)));
            for (int twig = 0; twig < 7; twig++) {
                double angle = twig * 0.9 + 6 * chance(clump, 4);
                stroke(
                        x,
                        y,
                        x + 0.22 * Math.cos(angle),
                        y + 0.22 * Math.sin(angle),
                        0.01,
                        twig % 2 == 0 ? TWIG : 0xB89B5A);
            }
        }
    }

    private void timber() {
        for (int log = 0; log < 4; log++) {
            double top = 0.05 + 0.225 * log;
            double left = 0.03 + 0.08 * chance(log, 1);
            double right = 0.95 - 0.08 * chance(log, 2);
            stamp.solid(left, top, right, top + 0.23, 0.09, Argb.lit(BARK, 0.8 + 0.35 * chance(log, 3)))
                    .box(left + 0.08, top + 0.06, right - 0.25, top + 0.09, 0.01, 0xB98A56)
                    .disc(right - 0.11, top + 0.115, 0.09, 0xE3C58E)
                    .disc(right - 0.11, top + 0.115, 0.035, 0xA9794A);
        }
    }

    private void oil() {
        cover(0x0B0A10, 0.92);
        // The bands repeat with the square, so they run on across a whole pool.
        stamp.shade((u, v) -> {
            double band = 2 * Math.PI * (u + v + 0.12 * Math.sin(2 * Math.PI * (u - v)));
            double sheen = Argb.ramp(-0.3, 1, Math.sin(band)) * Argb.ramp(0.05, 0.25, inland.applyAsDouble(u, v));
            return Argb.of(Argb.mix(0x8A4FD8, 0x2FB5A5, 0.5 + 0.6 * Math.cos(band)), 0.33 * sheen);
        });
    }

    private void ash() {
        cover(0x1B1918, 0.88);
        for (int fleck = 0; fleck < 14; fleck++) {
            stamp.disc(
                    0.1 + 0.8 * chance(fleck, 1),
                    0.1 + 0.8 * chance(fleck, 2),
                    0.012 + 0.025 * chance(fleck, 3),
                    Argb.lit(0x77726D, 0.5 + 0.6 * chance(fleck, 4)));
        }
    }

    /** The ground under it, with a ragged edge where the patch ends. */
    private void cover(int rgb, double opacity) {
        stamp.shade((u, v) -> {
            double grain = Noise.smooth(u, v, 5, 5);
            return Argb.of(
                    Argb.lit(rgb, 0.88 + 0.24 * grain),
                    opacity * Argb.ramp(0, 0.05, inland.applyAsDouble(u, v) - 0.14 * grain));
        });
    }

    private void stroke(double fromX, double fromY, double toX, double toY, double halfWidth, int rgb) {
        double dx = toX - fromX;
        double dy = toY - fromY;
        double soft = 0.03;
        stamp.shade(
                Math.min(fromX, toX) - soft,
                Math.min(fromY, toY) - soft,
                Math.max(fromX, toX) + soft,
                Math.max(fromY, toY) + soft,
                (u, v) -> {
                    double along = Numbers.clamp(((u - fromX) * dx + (v - fromY) * dy) / (dx * dx + dy * dy), 0, 1.0);
                    return Argb.of(
                            rgb,
                            Argb.ramp(
                                    halfWidth + 0.015,
                                    halfWidth - 0.005,
                                    Math.hypot(u - fromX - along * dx, v - fromY - along * dy)));
                });
    }

    private double chance(int piece, int trait) {
        return Noise.at(piece, 10 * trait + variant);
    }
}
