package flashover.ui.scenery;

import static flashover.common.Numbers.clamp;

/** A picture one square in size, painted in that square's own units: (0, 0) is its top left and (1, 1) its bottom right. */
final class Stamp {
    /** A premultiplied colour for each point. */
    @FunctionalInterface
    interface Shader {
        int at(double u, double v);
    }

    private final int side;
    private final int[] pixels;

    Stamp(int side) {
        this.side = side;
        pixels = new int[side * side];
    }

    int[] pixels() {
        return pixels;
    }

    Stamp shade(Shader shader) {
        return shade(0, 0, 1, 1, shader);
    }

    /** Shades only within a rectangle. */
    Stamp shade(double left, double top, double right, double bottom, Shader shader) {
        for (int y = Math.max(0, (int) (top * side) - 1); y < Math.min(side, bottom * side + 1); y++) {
            for (int x = Math.max(0, (int) (left * side) - 1); x < Math.min(side, right * side + 1); x++) {
                pixels[y * side + x] = Argb.over(shader.at((x + 0.5) / side, (y + 0.5) / side), pixels[y * side + x]);
            }
        }
        return this;
    }

    /** A rounded box whose edge fades over {@code blur}. */
    Stamp soft(double left, double top, double right, double bottom, double radius, double blur, int colour) {
        double fade = Math.max(blur, 1.0 / side);
        return shade(left - fade, top - fade, right + fade, bottom + fade, (u, v) -> {
            double dx = Math.max(left + radius - u, u - right + radius);
            double dy = Math.max(top + radius - v, v - bottom + radius);
            double outside = dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy);
            return Argb.scale(colour, (int) (256 * clamp(0.5 - (outside - radius) / fade, 0, 1.0)));
        });
    }

    Stamp box(double left, double top, double right, double bottom, double radius, int rgb) {
        return soft(left, top, right, bottom, radius, 0, Argb.of(rgb, 1));
    }

    /** A box that stands on the floor: it has a shadow and a dark rim. */
    Stamp solid(double left, double top, double right, double bottom, double radius, int rgb) {
        double rim = 0.03;
        return soft(left + 0.02, top + 0.04, right + 0.03, bottom + 0.05, radius, 0.1, Argb.of(0, 0.55))
                .box(left, top, right, bottom, radius, Argb.lit(rgb, 0.45))
                .box(left + rim, top + rim, right - rim, bottom - rim, Math.max(0, radius - rim), rgb);
    }

    Stamp disc(double x, double y, double radius, int rgb) {
        return box(x - radius, y - radius, x + radius, y + radius, radius, rgb);
    }

    Stamp solidDisc(double x, double y, double radius, int rgb) {
        return solid(x - radius, y - radius, x + radius, y + radius, radius, rgb);
    }
}
