package flashover.grid;

import static flashover.grid.SquareBits.MARGIN;
import static flashover.grid.SquareBits.ROW_WORDS;

/** The squares just inside and just outside an area, found a word at a time. */
final class AreaBorder {

    private static final long LAST_COLUMNS = -1L >>> (SquareBits.ROW - Board.LARGEST);

    private AreaBorder() {}

    static Area border(Area area) {
        long[] words = area.words(area.start() - MARGIN, area.end() + MARGIN);
        long[] rim = new long[area.end() - area.start()];
        for (int i = MARGIN; i < MARGIN + rim.length; i++) {
            if (words[i] != 0) {
                rim[i - MARGIN] =
                        words[i] & ~(flanked(words, i - ROW_WORDS) & flanked(words, i) & flanked(words, i + ROW_WORDS));
            }
        }
        return Area.trimmed(area.start(), rim);
    }

    static Area grown(Area area) {
        int from = Math.max(0, area.start() - MARGIN);
        int to = Math.min(Board.LARGEST * ROW_WORDS, area.end() + MARGIN);
        long[] words = area.words(from - MARGIN, to + MARGIN);
        long[] grown = new long[to - from];
        for (int i = MARGIN; i < MARGIN + grown.length; i++) {
            long near = widened(words, i - ROW_WORDS) | widened(words, i) | widened(words, i + ROW_WORDS);
            grown[i - MARGIN] = onTheMap(from + i - MARGIN, near);
        }
        return Area.trimmed(from, grown);
    }

    static Area grownNorthWest(Area area) {
        int from = Math.max(0, area.start() - MARGIN);
        long[] words = area.words(from, area.end() + MARGIN);
        long[] grown = new long[area.end() - from];
        for (int i = 0; i < grown.length; i++) {
            int below = i + ROW_WORDS;
            grown[i] = onTheMap(from + i, words[i] | westward(words, i) | words[below] | westward(words, below));
        }
        return Area.trimmed(from, grown);
    }

    private static long onTheMap(int index, long word) {
        return (index + 1) % ROW_WORDS == 0 ? word & LAST_COLUMNS : word;
    }

    private static long flanked(long[] words, int i) {
        return words[i] & eastward(words, i) & westward(words, i);
    }

    private static long widened(long[] words, int i) {
        return words[i] | eastward(words, i) | westward(words, i);
    }

    private static long eastward(long[] words, int i) {
        return words[i] << 1 | words[i - 1] >>> 63;
    }

    private static long westward(long[] words, int i) {
        return words[i] >>> 1 | words[i + 1] << 63;
    }
}
