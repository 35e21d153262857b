package flashover.ui.scenery;

import static flashover.common.Numbers.clamp;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A square of noise that tiles, with values from -128 to 127 that are mostly near zero. Each is made when first wanted. */
final class Texture {
    /** Broad, soft patches. */
    static final Texture PATCHES = new Texture(() -> octaves(7, 3, 0.42f));

    /** Fine strands. */
    static final Texture WISPS = new Texture(() -> octaves(9, 3, 0.62f));

    /** Round puffs, lit from the top left. */
    static final Texture BILLOWS = new Texture(Texture::billows);

    /** Plates, high in the middle and low along the cracks between them. */
    static final Texture PLATES = new Texture(Texture::plates);

    static final int BITS = 9;
    static final int SIDE = 1 << BITS;

    private static final double SPREAD = 46;
    private static final int PLATES_ACROSS = 12;
    private static final int PUFFS = 190;

    private final Supplier<float[]> heights;

    // Threads that race here only repeat the work.
    private volatile byte @Nullable [] texels;

    private Texture(Supplier<float[]> heights) {
        this.heights = heights;
    }

    /** From 0 to 255. */
    int at(int x, int y) {
        return texels()[wrapped(x, y)] + 128;
    }

    byte[] texels() {
        byte[] made = texels;
        if (made == null) {
            made = levelled(heights.get());
            texels = made;
        }
        return made;
    }

    /** Gradient noise, each octave about twice as fine as the last.  */
    private static float[] octaves(int bumps, int count, float falloff) {
        float[] heights = new float[SIDE * SIDE];
        float weight = 1;
        for (int octave = 0, across = bumps; octave < count; octave++, across = 2 * across + 1, weight *= falloff) {
            addOctave(heights, across, weight);
        }
        return heights;
    }

    private static void addOctave(float[] heights, int bumps, float weight) {
        float[] ease = new float[SIDE];
        float[] within = new float[SIDE];
        for (int i = 0; i < SIDE; i++) {
            within[i] = i * bumps % SIDE / (float) SIDE;
            ease[i] = (float) Argb.ramp(0, 1, within[i]);
        }
        float[] slope = new float[bumps + 1];
        float[] level = new float[bumps + 1];
        for (int y = 0; y < SIDE; y++) {
            int above = y * bumps / SIDE;
            int below = (above + 1) % bumps;
            for (int i = 0; i <= bumps; i++) {
                int x = i % bumps + 2 * bumps;
                slope[i] = weight * (gradient(x, above) * (1 - ease[y]) + gradient(x, below) * ease[y]);
                level[i] = weight
                        * (gradient(-x, above) * within[y] * (1 - ease[y])
                                + gradient(-x, below) * (within[y] - 1) * ease[y]);
            }
            for (int x = 0; x < SIDE; x++) {
                int i = (x * bumps) >> BITS;
                float left = slope[i] * within[x] + level[i];
                float height = left + (slope[i + 1] * (within[x] - 1) + level[i + 1] - left) * ease[x];
                heights[y << BITS | x] += height;
            }
        }
    }

    private static float gradient(int x, int y) {
        return (float) Noise.at(x, y) - 0.5f;
    }

    /** Soft, ragged balls laid one over another, from the largest to the smallest. */
    private static float[] billows() {
        float[] heights = new float[SIDE * SIDE];
        float[] rough = octaves(19, 2, 0.6f);
        for (int puff = 0; puff < PUFFS; puff++) {
            int radius = 22 + 54 * (PUFFS - puff) / PUFFS * (PUFFS - puff) / PUFFS;
            int x = (int) (SIDE * Noise.at(puff, 3));
            int y = (int) (SIDE * Noise.at(puff, 4));
            float tone = 0.7f * heights[y << BITS | x] + 0.5f * gradient(puff, 5);
            float pixel = 1f / radius;
            for (int dy = -radius; dy <= radius; dy++) {
                for (int dx = -radius; dx <= radius; dx++) {
                    int at = wrapped(x + dx, y + dy);
                    float round = 1 - (dx * dx + dy * dy) * pixel * pixel;
                    float depth = round * (1 + 2 * rough[at]) + rough[at] - 0.22f;
                    if (round > 0 && depth > 0) {
                        float shade = tone + 0.3f * (depth - 0.55f) - 0.17f * (dx + dy) * pixel;
                        heights[at] += (shade - heights[at]) * (depth > 0.7f ? 1 : depth / 0.7f);
                    }
                }
            }
        }

        return heights;
    }

    private static int wrapped(int x, int y) {
        return (y & (SIDE - 1)) << BITS | (x & (SIDE - 1));
    }

    /** How much nearer each texel is to the nearest of some scattered points than to the next nearest. */
    private static float[] plates() {
        float[] nearest = new float[SIDE * SIDE];
        float[] next = new float[SIDE * SIDE];
        int gap = SIDE / PLATES_ACROSS;
        int reach = gap * 3 / 2;
        for (int point = 0; point < PLATES_ACROSS * PLATES_ACROSS; point++) {
            int x = (int) ((point % PLATES_ACROSS + Noise.at(point, 1)) * SIDE / PLATES_ACROSS);
            int row = point / PLATES_ACROSS;
            int y = (int) ((row + Noise.at(point, 2)) * SIDE / PLATES_ACROSS);
            for (int dy = -reach; dy <= reach; dy++) {
                for (int dx = -reach; dx <= reach; dx++) {
                    int at = wrapped(x + dx, y + dy);
                    float closeness = reach - (float) Math.sqrt(dx * dx + dy * dy);
                    if (closeness > next[at]) {
                        next[at] = closeness > nearest[at] ? nearest[at] : closeness;
                        nearest[at] = closeness > nearest[at] ? closeness : nearest[at];
                    }
                }
            }
        }
        for (int i = 0; i < next.length; i++) {
            nearest[i] = (float) Math.sqrt(nearest[i] - next[i] + 0.5f);
        }
        return nearest;
    }

    private static byte[] levelled(float[] heights) {
        double sum = 0;
        double squares = 0;
        for (float height : heights) {
            sum += height;
            squares += height * height;
        }
        double mean = sum / heights.length;
        double gain = SPREAD / Math.sqrt(squares / heights.length - mean * mean);
        byte[] texels = new byte[heights.length];
        for (int i = 0; i < texels.length; i++) {
            texels[i] = (byte) clamp(Math.round((heights[i] - mean) * gain), -128, 127);
        }
        return texels;
    }
}
