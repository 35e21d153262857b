package flashover.ui.scenery;

import flashover.encounter.TimeOfDay;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The look of something that covers an area. Two layers of noise slide across each other, the first bending the second.
 * Their sum and the area's cover together pick each pixel's colour.
 */
final class Surface {
    /** A texture laid over so many squares, and moving so many squares a second. */
    record Layer(Texture texture, double width, double height, double east, double south) {}

    /** A premultiplied colour, from the cover and the noise. Both run from 0 to 1, and the noise is mostly near a half. */
    @FunctionalInterface
    interface Colouring {
        int at(double cover, double noise);
    }

    static final int LEVELS = 256;
    private static final int SHADOW = 0x060A1C;

    final Layer first;
    final Layer second;
    /** The furthest that the first layer shifts the second, in squares. */
    final double bend;

    /** The second layer's part of the sum, from 0 to 1. */
    final double share;

    final Rim rim;

    private final Colouring colouring;
    private final Map<TimeOfDay, Surface> dimmed = new ConcurrentHashMap<>();

    // Threads that race here only repeat the work.
    private volatile int @Nullable [] colours;

    Surface(Layer first, Layer second, double bend, double share, Rim rim, Colouring colouring) {
        this.first = first;
        this.second = second;
        this.bend = bend;
        this.share = share;
        this.rim = rim;
        this.colouring = colouring;
    }

    /** A plain cloud of these colours, with patches about {@code size} squares across that drift at so many squares a second. */
    static Surface cloud(double size, double speed, Rim rim, int... stops) {
        return new Surface(
                new Layer(Texture.PATCHES, size * 7.3, size * 7.3, -0.6 * speed, -0.7 * speed),
                new Layer(Texture.BILLOWS, size * 5, size * 5, speed, -0.4 * speed),
                size * 0.3,
                0.6,
                rim,
                (cover, noise) -> Argb.faded(Argb.along(1.5 * noise - 0.25, stops), ragged(cover, noise, 0.35)));
    }

    /** As it looks at this time of day, if it gives no light of its own. */
    Surface at(TimeOfDay time) {
        return switch (time) {
            case DAY -> this;
            case DUSK -> dimmed.computeIfAbsent(time, dusk -> shaded(0.25));
            case NIGHT -> dimmed.computeIfAbsent(time, night -> shaded(0.48));
        };
    }

    private Surface shaded(double part) {
        return new Surface(first, second, bend, share, rim, (cover, noise) -> {
            int colour = colouring.at(cover, noise);
            return Argb.mix(colour, Argb.of(SHADOW, (colour >>> 24) / 255.0), part);
        });
    }

    /** From 0 to 1 across an edge that the noise pushes in and out. The edge is sharper the smaller {@code softness} is. */
    static double ragged(double cover, double noise, double softness) {
        return Argb.ramp(0.45 - softness, 0.45 + softness, cover + 3 * (noise - 0.5) * cover * (1 - cover));
    }

    /** A row of {@link #LEVELS} colours for each value of a mask. */
    int[] colours() {
        int[] made = colours;
        if (made == null) {
            made = new int[(Rim.FULL + 1) * LEVELS];
            Arrays.setAll(made, i -> {
                int cover = i / LEVELS;
                return cover == 0 ? 0 : colouring.at((double) cover / Rim.FULL, (double) (i % LEVELS) / LEVELS);
            });
            colours = made;
        }
        return made;
    }

    /** Whether little of the floor shows through it. */
    boolean dense() {
        return colours()[Rim.FULL * LEVELS + LEVELS / 2] >>> 24 > 215;
    }
}
