package flashover.grid;

import static flashover.grid.SquareBits.ROW;
import static flashover.grid.SquareBits.ROW_WORDS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An immutable set of squares, iterated in reading order. It is a bit set that holds only the rows it touches. */
public final class Area implements Iterable<Square> {
    public static final Area NONE = new Area(0, new long[0]);

    private final int first;
    private final long[] words;

    /** Kept once it has been written, since most areas are the same from one autosave to the next. */
    private @Nullable String text;

    private Area(int first, long[] words) {
        this.first = first;
        this.words = words;
    }

    public static Area of(Square... squares) {
        return of(Arrays.asList(squares));
    }

    public static Area of(Iterable<Square> squares) {
        Builder area = new Builder();
        for (Square square : squares) {
            area.add(square);
        }
        return area.build();
    }

    /** A rectangle, less whatever would lie north or west of the map. */
    public static Area block(Square topLeft, int width, int height) {
        int west = Math.max(0, topLeft.x());
        int north = Math.max(0, topLeft.y());
        int east = (int) Math.min(Board.LARGEST, (long) topLeft.x() + width) - 1;
        int south = (int) Math.min(Board.LARGEST, (long) topLeft.y() + height) - 1;
        if (width <= 0 || height <= 0 || west > east || north > south) {
            return NONE;
        }
        int first = SquareBits.word(west, north);
        long[] words = new long[SquareBits.word(east, south) - first + 1];
        for (int y = north; y <= south; y++) {
            SquareBits.fill(words, y * ROW_WORDS - first, west, east);
        }
        return new Area(first, words);
    }

    /** The rectangle with these opposite corners. */
    public static Area between(Square one, Square other) {
        Square topLeft = new Square(Math.min(one.x(), other.x()), Math.min(one.y(), other.y()));
        return block(topLeft, Math.abs(one.x() - other.x()) + 1, Math.abs(one.y() - other.y()) + 1);
    }

    /** Reads squares and rectangles parted by spaces or commas: {@code "B2:D3 F4"}. */
    public static Area parse(String text) {
        return AreaText.parse(text);
    }

    public boolean contains(Square square) {
        return contains(square.x(), square.y());
    }

    public boolean contains(int x, int y) {
        int bit = SquareBits.bit(x, y);
        return x >= 0 && x < ROW && (word(bit >> 6) & (1L << bit)) != 0;
    }

    public boolean isEmpty() {
        return words.length == 0;
    }

    public int size() {
        int size = 0;
        for (long word : words) {
            size += word == 0 ? 0 : Long.bitCount(word);
        }
        return size;
    }

    public boolean overlaps(Area other) {
        for (int i = Math.max(first, other.first), to = Math.min(end(), other.end()); i < to; i++) {
            if ((words[i - first] & other.words[i - other.first]) != 0) {
                return true;
            }
        }
        return false;
    }

    public Area plus(Area other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        int from = Math.min(first, other.first);
        long[] both = words(from, Math.max(end(), other.end()));
        other.addTo(both, from);
        return new Area(from, both);
    }

    public Area minus(Area other) {
        if (!overlaps(other)) {
            return this;
        }
        int from = first;
        int to = end();
        while (from < to && (words[from - first] & ~other.word(from)) == 0) {
            from++;
        }
        while (from < to && (words[to - 1 - first] & ~other.word(to - 1)) == 0) {
            to--;
        }
        if (from == to) {
            return NONE;
        }
        long[] left = words(from, to);
        for (int i = Math.max(from, other.first), end = Math.min(to, other.end()); i < end; i++) {
            left[i - from] &= ~other.words[i - other.first];
        }
        return new Area(from, left);
    }

    public Area within(Area other) {
        int from = Math.max(first, other.first);
        int to = Math.min(end(), other.end());
        while (from < to && (words[from - first] & other.words[from - other.first]) == 0) {
            from++;
        }
        while (from < to && (words[to - 1 - first] & other.words[to - 1 - other.first]) == 0) {
            to--;
        }
        if (from >= to) {
            return NONE;
        }
        long[] shared = new long[to - from];
        for (int i = from; i < to; i++) {
            shared[i - from] = words[i - first] & other.words[i - other.first];
        }
        return new Area(from, shared);
    }

    public static <T> Area union(Iterable<T> things, Function<T, Area> area) {
        List<Area> areas = new ArrayList<>();
        int from = Integer.MAX_VALUE;
        int to = 0;
        for (T thing : things) {
            Area each = area.apply(thing);
            if (!each.isEmpty()) {
                areas.add(each);
                from = Math.min(from, each.first);
                to = Math.max(to, each.end());
            }
        }
        if (areas.size() < 2) {
            return areas.isEmpty() ? NONE : areas.get(0);
        }
        long[] all = new long[to - from];
        for (Area each : areas) {
            each.addTo(all, from);
        }
        return new Area(from, all);
    }

    public Area filter(Predicate<Square> keep) {
        Builder kept = new Builder();
        for (Square square : this) {
            if (keep.test(square)) {
                kept.add(square);
            }
        }
        return kept.build();
    }

    /** Those of its squares that have a neighbour, diagonals included, outside it. */
    public Area border() {
        return AreaBorder.border(this);
    }

    /** With every square that touches it. */
    public Area grown() {
        return AreaBorder.grown(this);
    }

    /** What would leave the largest map is dropped. */
    public Area shifted(int dx, int dy) {
        Builder moved = new Builder();
        forEach(square -> moved.add(square.x() + dx, square.y() + dy));
        return moved.build();
    }

    public Square first() {
        return iterator().next();
    }

    public List<Square> squares() {
        List<Square> squares = new ArrayList<>(size());
        for (Square square : this) {
            squares.add(square);
        }
        return squares;
    }

    /** Its squares' places in an array that has rows of this length, and A1 at the index {@code origin}. */
    public int[] cells(int rowLength, int origin) {
        int[] cells = new int[size()];
        for (int i = 0, count = 0; count < cells.length; i++) {
            for (long left = words[i]; left != 0; left &= left - 1) {
                int bit = SquareBits.lowest(first + i, left);
                cells[count++] = origin + SquareBits.y(bit) * rowLength + SquareBits.x(bit);
            }
        }
        return cells;
    }

    @Override
    public Iterator<Square> iterator() {
        return new Iterator<>() {
            private int index = -1;
            private long left;

            @Override
            public boolean hasNext() {
                while (left == 0 && index + 1 < words.length) {
                    left = words[++index];
                }
                return left != 0;
            }

            @Override
            public Square next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                int bit = SquareBits.lowest(first + index, left);
                left &= left - 1;
                return SquareBits.square(bit);
            }
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Area area && first == area.first && Arrays.equals(words, area.words);
    }

    @Override
    public int hashCode() {
        return 31 * first + Arrays.hashCode(words);
    }

    /** The form that {@link #parse} reads, in rectangles. */
    @Override
    public String toString() {
        String written = text != null ? text : AreaText.of(this);
        text = written;
        return written;
    }

    /** The index of its first word, as {@link SquareBits} counts them. */
    int start() {
        return first;
    }

    int end() {
        return first + words.length;
    }

    long word(int index) {
        int at = index - first;
        return at >= 0 && at < words.length ? words[at] : 0;
    }

    /** A copy of a stretch of its words. */
    long[] words(int from, int to) {
        long[] copy = new long[to - from];
        int start = Math.max(from, first);
        int length = Math.min(to, end()) - start;
        if (length > 0) {
            System.arraycopy(words, start - first, copy, start - from, length);
        }
        return copy;
    }

    private void addTo(long[] others, int theirFirst) {
        for (int i = 0; i < words.length; i++) {
            others[first - theirFirst + i] |= words[i];
        }
    }

    static Area trimmed(int first, long[] words) {
        int from = 0;
        int to = words.length;
        while (from < to && words[from] == 0) {
            from++;
        }
        while (from < to && words[to - 1] == 0) {
            to--;
        }
        return from == to ? NONE : new Area(first + from, Arrays.copyOfRange(words, from, to));
    }

    /** Gathers squares in any order. Those outside the largest map are dropped. */
    public static final class Builder {
        private int first;
        private long[] words = NONE.words;

        public void add(Square square) {
            add(square.x(), square.y());
        }

        public void add(int x, int y) {
            if (x >= 0 && y >= 0 && x < Board.LARGEST && y < Board.LARGEST) {
                int bit = SquareBits.bit(x, y);
                cover(bit >> 6);
                words[(bit >> 6) - first] |= 1L << bit;
            }
        }

        public void add(Area area) {
            if (!area.isEmpty()) {
                cover(area.first);
                cover(area.end() - 1);
                area.addTo(words, first);
            }
        }

        public boolean contains(int x, int y) {
            int bit = SquareBits.bit(x, y);
            int index = (bit >> 6) - first;
            return x >= 0 && x < ROW && index >= 0 && index < words.length && (words[index] & (1L << bit)) != 0;
        }

        public Area build() {
            return trimmed(first, words);
        }

        private void cover(int word) {
            if (words.length == 0) {
                first = word;
                words = new long[1];
            } else if (word >= first + words.length) {
                words = Arrays.copyOf(words, word - first + 1 + words.length);
            } else if (word < first) {
                int shift = first - word + words.length;
                long[] grown = new long[words.length + shift];
                System.arraycopy(words, 0, grown, shift, words.length);
                words = grown;
                first -= shift;
            }
        }
    }
}
