package flashover.art;

import static flashover.common.Numbers.clamp;
import static java.util.Comparator.comparingDouble;

import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** One set of colours for a whole animation, so that nothing flickers from frame to frame. */
public final class GifPalette {
    /** The index after the last colour, for a pixel that stays as it was. */
    static final int UNCHANGED = 255;

    /** Colours are counted and looked up by the top six bits of each channel. */
    private static final int CELLS = 1 << 18;

    /** How much the eye makes of a difference in red, green and blue. */
    private static final int[] WEIGHTS = {3, 4, 2};

    /** A fixed pattern breaks up bands. Unlike error diffusion, it leaves still parts of the picture the same in every frame. */
    private static final int[] DITHER = {-4, 0, -3, 1, 2, -2, 3, -1, -2, 2, -3, 1, 4, 0, 3, -1};

    private final int[] colours;
    private final short[] nearest = new short[CELLS];

    private GifPalette(int[] colours) {
        this.colours = colours;
        Arrays.fill(nearest, (short) -1);
    }

    /** Counts the colours of the frames that the palette is for. */
    public static final class Builder {
        private final int[] counts = new int[CELLS];

        public void add(int[] pixels) {
            for (int pixel : pixels) {
                counts[cell(pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255)]++;
            }
        }

        /** Splits the group of colours that its mean serves worst, until there are enough groups. */
        public GifPalette build() {
            List<Group> groups = new ArrayList<>(List.of(
                    group(IntStream.range(0, CELLS).filter(it -> counts[it] > 0).toArray())));
            while (groups.size() < UNCHANGED) {
                Group worst = Collections.max(groups, comparingDouble(Group::error));
                if (worst.cells().length < 2) {
                    break;
                }
                groups.remove(worst);
                groups.add(group(worst.half(true)));
                groups.add(group(worst.half(false)));
            }
            return new GifPalette(groups.stream().mapToInt(Group::colour).toArray());
        }

        private Group group(int[] cells) {
            double total = 0;
            double[] sums = new double[3];
            double[] squares = new double[3];
            for (int cell : cells) {
                // By the root of its count, or a wide floor would take the colours that a small token needs.
                double weight = Math.sqrt(counts[cell]);
                total += weight;
                for (int channel = 0; channel < 3; channel++) {
                    int level = level(cell, channel);
                    sums[channel] += weight * level;
                    squares[channel] += weight * level * level;
                }
            }
            double[] errors = new double[3];
            int widest = 0;
            int colour = 0;
            for (int channel = 0; channel < 3; channel++) {
                errors[channel] = WEIGHTS[channel] * (squares[channel] - sums[channel] * sums[channel] / total);
                widest = errors[channel] > errors[widest] ? channel : widest;
                colour = colour << 8 | (int) Math.round(sums[channel] / total);
            }
            return new Group(cells, colour, cells.length < 2 ? -1 : errors[widest], widest, sums[widest] / total);
        }
    }

    /** Its colours differ most in one {@code channel}, whose {@code mean} divides them. */
    @SuppressWarnings("ArrayRecordComponent") // It never leaves the builder
    private record Group(int[] cells, int colour, double error, int channel, double mean) {
        int[] half(boolean lower) {
            return Arrays.stream(cells)
                    .filter(cell -> (level(cell, channel) < mean) == lower)
                    .toArray();
        }
    }

    IndexColorModel model() {
        return new IndexColorModel(
                8, UNCHANGED + 1, Arrays.copyOf(colours, UNCHANGED + 1), 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
    }

    /** The colour for a pixel at this place in the picture. */
    byte index(int pixel, int x, int y) {
        int plain = nearest(pixel, 0);
        // A flat colour that the palette has stays flat.
        return (byte)
                (((colours[plain] ^ pixel) & 0xfcfcfc) == 0 ? plain : nearest(pixel, DITHER[(y & 3) * 4 + (x & 3)]));
    }

    int colour(int index) {
        return colours[index];
    }

    private int nearest(int pixel, int shift) {
        int cell = cell(
                clamp((pixel >> 16 & 255) + shift, 0, 255),
                clamp((pixel >> 8 & 255) + shift, 0, 255),
                clamp((pixel & 255) + shift, 0, 255));
        if (nearest[cell] < 0) {
            nearest[cell] = search(cell);
        }
        return nearest[cell];
    }

    private short search(int cell) {
        short best = 0;
        int least = Integer.MAX_VALUE;
        for (short i = 0; i < colours.length; i++) {
            int distance = 0;
            for (int channel = 0; channel < 3; channel++) {
                int apart = level(cell, channel) - (colours[i] >> (16 - 8 * channel) & 255);
                distance += WEIGHTS[channel] * apart * apart;
            }
            if (distance < least) {
                least = distance;
                best = i;
            }
        }
        return best;
    }

    private static int cell(int red, int green, int blue) {
        return (red >> 2) << 12 | (green >> 2) << 6 | blue >> 2;
    }

    private static int level(int cell, int channel) {
        return (cell >> (12 - 6 * channel) & 63) * 4 + 2;
    }
}
