package flashover.ui.scenery;

import static flashover.common.Numbers.clamp;

/** Arithmetic on colours packed as premultiplied ARGB. */
final class Argb {
    private Argb() {}

    /** Eases from 0 at one value to 1 at another. */
    static double ramp(double from, double to, double value) {
        double t = clamp((value - from) / (to - from), 0, 1.0);
        return t * t * (3 - 2 * t);
    }

    static int of(int rgb, double alpha) {
        return scale(0xFF000000 | rgb, (int) Math.round(clamp(alpha, 0, 1.0) * 256));
    }

    /** Every channel times {@code part} / 256. */
    static int scale(int argb, int part) {
        return ((((argb >>> 8) & 0x00FF00FF) * part) & 0xFF00FF00)
                | ((((argb & 0x00FF00FF) * part) >>> 8) & 0x00FF00FF);
    }

    static int faded(int argb, double opacity) {
        return scale(argb, (int) (256 * opacity));
    }

    /** Half way between two colours. */
    static int between(int one, int other) {
        return (one & other) + (((one ^ other) & 0xFEFEFEFE) >>> 1);
    }

    static int over(int top, int under) {
        return top + scale(under, 256 - (top >>> 24));
    }

    static int mix(int from, int to, double t) {
        int part = (int) (clamp(t, 0, 1.0) * 256);
        return scale(to, part) + scale(from, 256 - part);
    }

    /** An opaque colour, brighter above 1 and darker below. */
    static int lit(int rgb, double light) {
        int r = Math.min(255, (int) ((rgb >> 16 & 255) * light));
        int g = Math.min(255, (int) ((rgb >> 8 & 255) * light));
        int b = Math.min(255, (int) ((rgb & 255) * light));
        return 0xFF000000 | r << 16 | g << 8 | b;
    }

    /** A colour along evenly spaced stops. */
    static int along(double t, int... stops) {
        double place = clamp(t, 0, 1.0) * (stops.length - 1);
        int stop = Math.min(stops.length - 2, (int) place);
        return mix(stops[stop], stops[stop + 1], place - stop);
    }
}
