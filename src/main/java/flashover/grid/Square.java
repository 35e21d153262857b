package flashover.grid;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A 5-ft square, named as in a spreadsheet: A1 is the top left, and y grows southwards. */
public record Square(int x, int y) implements Comparable<Square> {
    public static final int FEET = 5;
    private static final Pattern NAME = Pattern.compile("\\s*([A-Za-z]{1,3})\\s*([1-9]\\d{0,4})\\s*");

    /** A large map's save spells tens of thousands of squares. */
    private static final List<String> COLUMNS =
            IntStream.range(0, Board.LARGEST).mapToObj(Square::letters).toList();

    public static Square parse(String name) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            throw new IllegalArgumentException('"' + name + "\" is not a square like B2");
        }
        int column = parts.group(1).toUpperCase(Locale.ROOT).chars().reduce(0, (sum, c) -> sum * 26 + c - 'A' + 1);
        int row = Integer.parseInt(parts.group(2));
        if (column > Board.LARGEST || row > Board.LARGEST) {
            throw new IllegalArgumentException(
                    name + " lies beyond the largest map, of " + Board.LARGEST + " squares a side");
        }
        return new Square(column - 1, row - 1);
    }

    public static String column(int x) {
        return x < COLUMNS.size() ? COLUMNS.get(x) : letters(x);
    }

    private static String letters(int x) {
        return (x >= 26 ? letters(x / 26 - 1) : "") + (char) ('A' + x % 26);
    }

    public Square plus(int dx, int dy) {
        return new Square(x + dx, y + dy);
    }

    public Square step(Direction direction) {
        return plus(direction.dx(), direction.dy());
    }

    /** How many steps away the other is on an empty map, a diagonal counting as one. */
    public int stepsTo(Square other) {
        return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
    }

    /** In squares, as the crow flies. */
    public double distanceTo(Square other) {
        return Math.hypot(x - other.x, y - other.y);
    }

    /** Written out because searches compare squares so often, and a record's own method is several times slower. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Square square && x == square.x && y == square.y;
    }

    @Override
    public int hashCode() {
        return 31 * x + y;
    }

    /** Reading order. */
    @Override
    public int compareTo(Square other) {
        return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
    }

    @Override
    public String toString() {
        return x < 0 || y < 0 ? "a square off the map" : column(x) + (y + 1);
    }
}
