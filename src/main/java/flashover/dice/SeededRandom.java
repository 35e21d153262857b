package flashover.dice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A stream of random numbers that depends only on its seed and keys, and is the same in every JVM. It is SplitMix64,
 * spelled out because the JDK does not promise that its own generators of that kind stay as they are.
 */
public final class SeededRandom {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;
    private long state;

    public SeededRandom(long seed) {
        state = mix(seed + GOLDEN);
    }

    /** An independent stream for this key. */
    public SeededRandom keyed(long key) {
        return new SeededRandom(state ^ mix(key * GOLDEN + 1));
    }

    public SeededRandom keyed(String key) {
        long hash = key.length();
        for (int i = 0; i < key.length(); i++) {
            hash = mix(hash + key.charAt(i));
        }
        return keyed(hash);
    }

    /** The next number from 0 up to, but not including, the bound. */
    public int below(int bound) {
        state += GOLDEN;
        return (int) Long.remainderUnsigned(mix(state), bound);
    }

    public <T> List<T> shuffled(List<T> items) {
        @SuppressWarnings("unchecked") // the array is seen only through the list
        T[] shuffled = (T[]) items.toArray();
        shuffle(shuffled);
        return new ArrayList<>(Arrays.asList(shuffled));
    }

    public void shuffle(Object[] items) {
        for (int i = items.length - 1; i > 0; i--) {
            int other = below(i + 1);
            Object item = items[i];
            items[i] = items[other];
            items[other] = item;
        }
    }

    private static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
