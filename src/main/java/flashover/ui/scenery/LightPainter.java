package flashover.ui.scenery;

import static flashover.common.Numbers.clamp;

import flashover.audience.Glow;
import flashover.audience.LightMap;
import flashover.grid.Board;
import flashover.grid.Ground;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The floor as it is lit: blue by night, warm near a flame, and grey to darkvision. Only the pixels whose light has changed are painted again. */
final class LightPainter {
    // A tint multiplies each colour of the floor, with 0x80 leaving it as it is. Its top byte is how grey the floor is
    // made first.
    private static final int DAY = 0x808080;
    private static final int DUSK_OUTDOORS = 0x66586E;
    private static final int DUSK_INDOORS = 0x4E4452;
    private static final int NIGHT_OUTDOORS = 0x2C3558;
    private static final int NIGHT_INDOORS = 0x2E3456;
    /** A picture often has its own shadows, and would be lost in more. */
    private static final int NIGHT_ON_ART = 0x48527E;

    private static final int DARKVISION = 0xFF5A5D62;
    /** What the strongest glow adds to a tint, in 256ths. */
    private static final int GLOW = 200;

    /** A picture is often pale, and as much would wash it out. */
    private static final int GLOW_ON_ART = 125;

    /** How much of a glow shows in daylight, in 256ths. */
    private static final int BY_DAY = 130;
    /** How much of the glow it takes to bring the colours back, out of 255. */
    private static final int COLOUR_SHOWS = 56;

    private static final int WARM_RED = 76;
    private static final int WARM_GREEN = 33;
    private static final int LANES = 0xFF00FF;

    private LightMap shown = LightMap.PLAIN_DAY;
    private int[] tints = new int[0];
    private int[] lit = new int[0];

    /** Returns the floor itself if the light changes nothing. {@code repainted} is whether the floor or the view is not as it was last time. */
    int[] light(int[] floor, boolean repainted, Board board, View view, LightMap light) {
        boolean same = light.equals(shown);
        boolean afresh = repainted || shown.plain();
        shown = light;
        if (light.plain() || (same && !repainted)) {
            return light.plain() ? floor : lit;
        }
        if (lit.length != floor.length) {
            lit = new int[floor.length];
        }

        int[] before = tints;
        tints = tints(board, view, light);
        paint(floor, board, view, afresh ? null : before);
        return lit;
    }

    /** One for each sample of the glow, of which only those in view, or beside it, are worked out. */
    private static int[] tints(Board board, View view, LightMap light) {
        Glow glow = light.glow();
        int per = Glow.perSquare(board);
        int width = board.width() * per;
        int gain = board.extras().art() == null ? GLOW : GLOW_ON_ART;
        int[] tints = new int[width * board.height() * per];
        for (int row = Math.max(0, view.firstRow() - 1);
                row < Math.min(board.height(), view.endRow(board) + 1);
                row++) {
            for (int column = Math.max(0, view.firstColumn() - 1);
                    column < Math.min(board.width(), view.endColumn(board) + 1);
                    column++) {
                int unlit = unlit(board, light, column, row);
                boolean grey = light.grey().contains(column, row);
                boolean outdoors = board.ground(column, row) == Ground.OUTDOORS;
                for (int y = row * per; y < (row + 1) * per; y++) {
                    for (int x = column * per; x < (column + 1) * per; x++) {
                        int rgb = glow.at(x, y);
                        tints[y * width + x] = rgb == 0 && !grey
                                ? unlit
                                : tint(unlit, showing(rgb, unlit == DAY, outdoors), gain, grey);
                    }
                }
            }
        }
        return tints;
    }

    private static int unlit(Board board, LightMap light, int x, int y) {
        boolean indoors = board.ground(x, y) != Ground.OUTDOORS;
        int night = board.extras().art() != null ? NIGHT_ON_ART : indoors ? NIGHT_INDOORS : NIGHT_OUTDOORS;
        return light.darkRooms().contains(x, y)
                ? night
                : switch (light.time()) {
                    case DAY -> DAY;
                    case DUSK -> indoors ? DUSK_INDOORS : DUSK_OUTDOORS;
                    case NIGHT -> night;
                };
    }

    /** The sun drowns all but the strongest glow. Outdoors a warm one is made redder, or it would turn grass olive. */
    private static int showing(int glow, boolean daylight, boolean outdoors) {
        int rgb = !daylight ? glow : Argb.scale(glow, outdoors ? red(glow) * BY_DAY / 256 : BY_DAY);
        int warmth = outdoors ? Math.max(0, red(rgb) - blue(rgb)) : 0;
        return (Math.min(255, red(rgb) + warmth * 3 / 8) << 16)
                | (Math.max(0, green(rgb) - warmth / 12) << 8)
                | Math.max(0, blue(rgb) - warmth / 5);
    }

    private static int tint(int unlit, int glow, int gain, boolean grey) {
        int strength = Math.max(red(glow), Math.max(green(glow), blue(glow)));
        int tint = Argb.scale(unlit, 256 - strength * 7 / 8) + Argb.scale(glow, gain);
        return grey && strength < COLOUR_SHOWS ? between(DARKVISION, tint, 256 * strength / COLOUR_SHOWS) : tint;
    }

    /** Each pixel takes its tint from the four samples round it. */
    private void paint(int[] floor, Board board, View view, int @Nullable [] before) {
        int per = Glow.perSquare(board);
        int width = board.width() * per;
        int height = board.height() * per;
        Box box = Box.of(view, 0, 0, board.width(), board.height());
        int[] places = new int[box.width()];
        Arrays.setAll(places, x -> place(box.x() + x - view.left(), view.cell(), per, width));
        int[] line = new int[width + 1];
        int row = -1;
        Span changed = new Span(0, width);
        for (int y = box.y(); y < box.y() + box.height() && !box.isEmpty(); y++) {
            int place = place(y - view.top(), view.cell(), per, height);
            int above = (place >> 8) * width;
            int below = Math.min(height - 1, (place >> 8) + 1) * width;
            if (before != null && row != (place >> 8)) {
                row = place >> 8;
                changed = changes(before, above, below, width);
            }
            if (changed.from >= changed.to) {
                continue;
            }
            int first = clamp((changed.from - 1) * view.cell() / per + view.left() - box.x(), 0, box.width()) & ~1;
            int end = clamp((changed.to + 1) * view.cell() / per + view.left() - box.x() + 2, 0, box.width());
            for (int x = first < end ? places[first] >> 8 : width; x < width && x <= (places[end - 1] >> 8) + 1; x++) {
                int upper = tints[above + x];
                line[x] = upper == tints[below + x] ? upper : between(upper, tints[below + x], place & 255);
            }
            paintRow(floor, y * view.width() + box.x(), first, end, places, line);
        }
    }

    private record Span(int from, int to) {}

    /** The samples of two rows, from the first that has changed to the last. */
    private Span changes(int[] before, int above, int below, int width) {
        int from = 0;
        int to = width;
        while (from < to
                && tints[above + from] == before[above + from]
                && tints[below + from] == before[below + from]) {
            from++;
        }
        while (from < to
                && tints[above + to - 1] == before[above + to - 1]
                && tints[below + to - 1] == before[below + to - 1]) {
            to--;
        }
        return new Span(from, to);
    }

    /** Light changes so gently that two pixels side by side can share a tint. */
    private void paintRow(int[] floor, int start, int first, int end, int[] places, int[] line) {
        int[] pixels = lit;
        for (int x = first; x < end; x += 2) {
            int sample = places[x] >> 8;
            int tint = line[sample] == line[sample + 1]
                    ? line[sample]
                    : between(line[sample], line[sample + 1], places[x] & 255);
            int greyness = tint >>> 24;
            int reds = red(tint);
            int greens = green(tint);
            int blues = blue(tint);
            // Firelight adds some of its own colour, or it would hardly show on dark grass and cobbles.
            int warmth = reds > blues ? reds - blues : 0;
            for (int at = start + x, last = x + 1 < end ? at + 1 : at; at <= last; at++) {
                int colour = greyness == 0 ? floor[at] : greyed(floor[at], greyness);
                int red = (red(colour) * reds + warmth * WARM_RED) >> 7;
                int green = (green(colour) * greens + warmth * WARM_GREEN) >> 7;
                int blue = (blue(colour) * blues) >> 7;
                pixels[at] = (red | green | blue) < 256
                        ? 0xFF000000 | (red << 16) | (green << 8) | blue
                        : clipped(red, green, blue);
            }
        }
    }

    private static int greyed(int colour, int greyness) {
        return between(colour, 0x010101 * ((5 * red(colour) + 9 * green(colour) + 2 * blue(colour)) >> 4), greyness);
    }

    private static int clipped(int red, int green, int blue) {
        return 0xFF000000 | (Math.min(255, red) << 16) | (Math.min(255, green) << 8) | Math.min(255, blue);
    }

    private static int red(int colour) {
        return (colour >> 16) & 255;
    }

    private static int green(int colour) {
        return (colour >> 8) & 255;
    }

    private static int blue(int colour) {
        return colour & 255;
    }

    /** Where a pixel's centre lies among the samples, in 256ths. */
    private static int place(int pixel, int cell, int per, int samples) {
        return (int) clamp(256 * ((pixel + 0.5) * per / cell - 0.5), 0, 256.0 * (samples - 1));
    }

    /** Unlike two scaled colours added together, this gives back a tint that is mixed with itself. */
    private static int between(int from, int to, int part) {
        int even = (from & LANES) * (256 - part) + (to & LANES) * part;
        int odd = ((from >>> 8) & LANES) * (256 - part) + ((to >>> 8) & LANES) * part;
        return ((even >>> 8) & LANES) | (odd & ~LANES);
    }
}
