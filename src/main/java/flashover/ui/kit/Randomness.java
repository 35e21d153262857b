package flashover.ui.kit;

import java.util.Random;

/** The window's one source of chance outside an encounter's own dice, so that a test can make a whole run repeat. */
public final class Randomness {
    private static final Random SOURCE = new Random();

    private Randomness() {}

    /** From here on, the same calls give the same results. */
    public static void restartFrom(long seed) {
        SOURCE.setSeed(seed);
    }

    /** A seed for a new encounter or floor plan. It is kept to what a JSON reader with only doubles can hold. */
    public static long nextSeed() {
        return SOURCE.nextLong(1L << 53);
    }

    /** A number from 0 up to, but not including, the bound. */
    public static int below(int bound) {
        return SOURCE.nextInt(bound);
    }
}
