package flashover.grid;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A number for each square of a map, such as its floor's height. It is 0 unless set, and off the map. Immutable. */
public final class SquareNumbers {
    private final int width;
    private final int height;

    /** In reading order, or empty if all are 0, as on most maps. */
    private final short[] cells;

    private volatile @Nullable Map<Integer, Area> areas;

    SquareNumbers(int width, int height, short[] cells) {
        this.width = width;
        this.height = height;
        this.cells = Arrays.equals(cells, new short[cells.length]) ? new short[0] : cells.clone();
    }

    public boolean allZero() {
        return cells.length == 0;
    }

    public int at(int x, int y) {
        return cells.length > 0 && SquareValues.within(x, y, width, height) ? cells[y * width + x] : 0;
    }

    public int at(Square square) {
        return at(square.x(), square.y());
    }

    /** The squares that have each number other than 0, lowest first. */
    public Map<Integer, Area> areas() {
        Map<Integer, Area> known = areas;
        if (known == null) {
            Map<Integer, Area.Builder> found = new TreeMap<>();
            for (int cell = 0; cell < cells.length; cell++) {
                if (cells[cell] != 0) {
                    found.computeIfAbsent((int) cells[cell], number -> new Area.Builder())
                            .add(cell % width, cell / width);
                }
            }
            Map<Integer, Area> built = new TreeMap<>();
            found.forEach((number, squares) -> built.put(number, squares.build()));
            known = Collections.unmodifiableMap(built);
            areas = known;
        }
        return known;
    }

    void copyTo(short[] other) {
        System.arraycopy(cells, 0, other, 0, cells.length);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SquareNumbers numbers && Arrays.equals(cells, numbers.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }
}
