package flashover.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An immutable set of squares, iterated in reading order. It is a bit set that holds only the rows it touches. */
public final class Area implements Iterable<Square> {
    public static final Area NONE = new Area(0, new long[0]);

    // Every row takes the same 512 bits whatever the map's width, so an area needs no map to make sense.
    private static final int ROW_BITS = 9;
    private static final int ROW = 1 << ROW_BITS;

    private final int first;
    private final long[] words;

    private Area(int first, long[] words) {
        this.first = first;
        this.words = words;
    }

    public static Area of(Square... squares) {
        return of(Arrays.asList(squares));
    }

    public static Area of(Iterable<Square> squares) {
        Builder area = new Builder();
        squares.forEach(area::add);
        return area.build();
    }

    /** A rectangle, less whatever would lie north or west of the map. */
    public static Area block(Square topLeft, int width, int height) {
        Builder area = new Builder();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                area.add(topLeft.x() + x, topLeft.y() + y);
            }
        }
        return area.build();
    }

    /** The rectangle with these opposite corners. */
    public static Area between(Square one, Square other) {
        Square topLeft = new Square(Math.min(one.x(), other.x()), Math.min(one.y(), other.y()));
        return block(topLeft, Math.abs(one.x() - other.x()) + 1, Math.abs(one.y() - other.y()) + 1);
    }

    /** Reads squares and rectangles parted by spaces or commas: {@code "B2:D3 F4"}. */
    public static Area parse(String text) {
        Builder area = new Builder();
        Pattern.compile("[\\s,]+")
                .splitAsStream(text.replaceAll("\\s*:\\s*", ":"))
                .filter(part -> !part.isEmpty())
                .map(part -> part.split(":", 2))
                .forEach(ends -> between(Square.parse(ends[0]), Square.parse(ends[ends.length - 1]))
                        .forEach(area::add));
        return area.build();
    }

    public boolean contains(Square square) {
        return contains(square.x(), square.y());
    }

    public boolean contains(int x, int y) {
        int bit = (y << ROW_BITS) + x;
        return x >= 0 && x < ROW && (word(bit >> 6) & (1L << bit)) != 0;
    }

    public boolean isEmpty() {
        return words.length == 0;
    }

    public int size() {
        int size = 0;
        for (long word : words) {
            size += Long.bitCount(word);
        }
        return size;
    }

    public boolean overlaps(Area other) {
        for (int i = Math.max(first, other.first); i < Math.min(end(), other.end()); i++) {
            if ((word(i) & other.word(i)) != 0) {
                return true;
            }
        }
        return false;
    }

    public Area plus(Area other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        return combine(other, Math.min(first, other.first), Math.max(end(), other.end()), (a, b) -> a | b);
    }

    public Area minus(Area other) {
        return overlaps(other) ? combine(other, first, end(), (a, b) -> a & ~b) : this;
    }

    public Area within(Area other) {
        return combine(other, Math.max(first, other.first), Math.min(end(), other.end()), (a, b) -> a & b);
    }

    public static <T> Area union(Iterable<T> things, Function<T, Area> area) {
        Builder union = new Builder();
        things.forEach(thing -> union.add(area.apply(thing)));
        return union.build();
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
        long[] rim = new long[words.length];
        int down = ROW / Long.SIZE;
        Arrays.setAll(rim, i -> words[i] & ~(inner(first + i - down) & inner(first + i) & inner(first + i + down)));
        return trimmed(first, rim);
    }

    /** The bits of a word whose neighbours to the east and west are set too. */
    private long inner(int index) {
        return word(index) & (word(index) << 1 | word(index - 1) >>> 63) & (word(index) >>> 1 | word(index + 1) << 63);
    }

    /** With every square that touches it. */
    public Area grown() {
        return plus(union(border(), square -> block(square.plus(-1, -1), 3, 3)));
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
        forEach(squares::add);
        return squares;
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
                int bit = ((first + index) << 6) + Long.numberOfTrailingZeros(left);
                left &= left - 1;
                return new Square(bit & (ROW - 1), bit >> ROW_BITS);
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
        StringJoiner text = new StringJoiner(" ");
        Builder written = new Builder();
        for (Square corner : this) {
            if (written.contains(corner.x(), corner.y())) {
                continue;
            }
            int width = run(corner, written);
            int height = 1;
            while (run(corner.plus(0, height), written) >= width) {
                height++;
            }
            written.add(block(corner, width, height));
            text.add(width * height == 1 ? corner.toString() : corner + ":" + corner.plus(width - 1, height - 1));
        }
        return text.toString();
    }

    private int run(Square from, Builder written) {
        int x = from.x();
        while (contains(x, from.y()) && !written.contains(x, from.y())) {
            x++;
        }
        return x - from.x();
    }

    private int end() {
        return first + words.length;
    }

    private long word(int index) {
        return index >= first && index < end() ? words[index - first] : 0;
    }

    private Area combine(Area other, int from, int to, LongBinaryOperator operator) {
        long[] combined = new long[Math.max(0, to - from)];
        for (int i = from; i < to; i++) {
            combined[i - from] = operator.applyAsLong(word(i), other.word(i));
        }
        return trimmed(from, combined);
    }

    private static Area trimmed(int first, long[] words) {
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
        private long[] words = new long[0];

        public void add(Square square) {
            add(square.x(), square.y());
        }

        public void add(int x, int y) {
            if (x >= 0 && y >= 0 && x < Board.LARGEST && y < Board.LARGEST) {
                int bit = (y << ROW_BITS) + x;
                cover(bit >> 6);
                words[(bit >> 6) - first] |= 1L << bit;
            }
        }

        public void add(Area area) {
            if (!area.isEmpty()) {
                cover(area.first);
                cover(area.end() - 1);
                for (int i = 0; i < area.words.length; i++) {
                    words[area.first + i - first] |= area.words[i];
                }
            }
        }

        public boolean contains(int x, int y) {
            int bit = (y << ROW_BITS) + x;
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
