package flashover.grid;

/** How squares lie in words. Every row takes 512 bits whatever the map's width, so an area needs no map to make sense. */
final class SquareBits {
    static final int ROW_BITS = 9;
    static final int ROW = 1 << ROW_BITS;
    static final int ROW_WORDS = ROW / Long.SIZE;

    /** So many spare words at both ends let a square on the rim look at its neighbours without a test. */
    static final int MARGIN = ROW_WORDS + 1;

    // The quick compiler counts trailing zeros by branching. Each shift of this number has different top six bits
    // instead.
    private static final long DE_BRUIJN = 0x03F79D71B4CB0A89L;
    private static final int[] PLACES = new int[Long.SIZE];

    static {
        for (int place = 0; place < Long.SIZE; place++) {
            PLACES[(int) ((DE_BRUIJN << place) >>> 58)] = place;
        }
    }

    private SquareBits() {}

    static int bit(int x, int y) {
        return (y << ROW_BITS) + x;
    }

    static int word(int x, int y) {
        return bit(x, y) >> 6;
    }

    static int x(int bit) {
        return bit & (ROW - 1);
    }

    static int y(int bit) {
        return bit >> ROW_BITS;
    }

    static Square square(int bit) {
        return new Square(x(bit), y(bit));
    }

    /** The first bit that is set in a word that has this index. */
    static int lowest(int index, long word) {
        return (index << 6) + first(word);
    }

    /** The place of the first bit that is set. There must be one. */
    static int first(long word) {
        return PLACES[(int) (((word & -word) * DE_BRUIJN) >>> 58)];
    }

    /** Sets a run, both ends included, in the row that starts at the index {@code row}. */
    static void fill(long[] words, int row, int west, int east) {
        int last = row + (east >> 6);
        long run = -1L << west;
        for (int i = row + (west >> 6); i < last; i++) {
            words[i] |= run;
            run = -1L;
        }
        words[last] |= run & (-1L >>> ~east);
    }
}
