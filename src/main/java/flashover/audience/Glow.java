package flashover.audience;

import static flashover.common.Numbers.clamp;

import flashover.grid.Area;
import flashover.grid.Board;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The light of flames, lamps and spells that falls on a map, with no word of where it comes from. It is sampled several
 * times across each square, so that a shadow has a straight edge. Immutable.
 */
public final class Glow {
    public static final Glow NONE = new Glow(1, 0, new int[0]);

    /** It gives a square 6 samples a side on a map of 40 x 30, 3 on one of 100 x 100, and 1 on the largest. */
    private static final double FINENESS = 260_000;

    private static final int MOST_A_SQUARE = 10;

    private final int perSquare;
    private final int width;
    private final int[] samples;

    Glow(int perSquare, int width, int[] samples) {
        this.perSquare = perSquare;
        this.width = width;
        this.samples = samples;
    }

    /** How many samples lie along a square's side. A larger map has fewer. */
    public static int perSquare(Board board) {
        return clamp(Math.round(Math.cbrt(FINENESS / (board.width() * board.height()))), 1, MOST_A_SQUARE);
    }

    /** A sample of the map as RGB, which is black where there is no light. */
    public int at(int x, int y) {
        return width == 0 ? 0 : samples[y * width + x];
    }

    /** With none left outside these squares, which are on the map. */
    Glow within(Area area) {
        if (width == 0) {
            return this;
        }
        int[] kept = new int[samples.length];
        for (int corner : area.cells(width, 0)) {
            for (int row = 0; row < perSquare; row++) {
                int from = corner * perSquare + row * width;
                System.arraycopy(samples, from, kept, from, perSquare);
            }
        }
        return Arrays.stream(kept).allMatch(it -> it == 0) ? NONE : new Glow(perSquare, width, kept);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Glow glow
                && perSquare == glow.perSquare
                && width == glow.width
                && Arrays.equals(samples, glow.samples);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(samples);
    }
}
