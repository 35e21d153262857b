package flashover.grid;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One kind of ground, or of terrain, for each square of a map. Immutable. */
final class SquareValues<K extends Enum<K>> {
    private final K beyond;
    private final K[] kinds;
    private final int width;
    private final int height;
    private final byte[] cells;
    private final Area all;
    private volatile Area @Nullable [] byKind;

    /** The cells are ordinals in reading order. Off the map, everything is {@code beyond}. */
    SquareValues(K beyond, int width, byte[] cells) {
        this.beyond = beyond;
        this.width = width;
        this.cells = cells;
        kinds = beyond.getDeclaringClass().getEnumConstants();
        height = cells.length / width;
        all = Area.block(new Square(0, 0), width, height);
    }

    static boolean within(int x, int y, int width, int height) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    static int cell(Square square, int width, int height) {
        if (!within(square.x(), square.y(), width, height)) {
            throw new IllegalArgumentException(
                    square + " is off the map, which ends at " + new Square(width - 1, height - 1));
        }
        return square.y() * width + square.x();
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    Area all() {
        return all;
    }

    boolean contains(int x, int y) {
        return within(x, y, width, height);
    }

    K at(int x, int y) {
        return contains(x, y) ? kinds[cells[y * width + x]] : beyond;
    }

    Area where(Predicate<K> test) {
        Area[] areas = byKind;
        if (areas == null) {
            areas = sorted();
            byKind = areas;
        }
        Area found = Area.NONE;
        for (K kind : kinds) {
            Area area = areas[kind.ordinal()];
            found = !area.isEmpty() && test.test(kind) ? found.plus(area) : found;
        }
        return found;
    }

    void copyTo(byte[] other) {
        System.arraycopy(cells, 0, other, 0, cells.length);
    }

    /** Where another layer of the same size differs. */
    Area changes(SquareValues<K> other) {
        return changes(cells, other.cells, 1, width);
    }

    /** The squares in which two arrays differ that have so many bytes for each. */
    static Area changes(byte[] one, byte[] other, int bytes, int width) {
        Area.Builder changes = new Area.Builder();
        for (int at = 0; one != other && at < one.length; at++) {
            int skipped = Arrays.mismatch(one, at, one.length, other, at, one.length);
            if (skipped < 0) {
                break;
            }
            at += skipped;
            changes.add(at / bytes % width, at / bytes / width);
        }
        return changes.build();
    }

    boolean same(SquareValues<K> other) {
        return width == other.width && Arrays.equals(cells, other.cells);
    }

    private Area[] sorted() {
        Area.Builder[] areas =
                Stream.generate(Area.Builder::new).limit(kinds.length).toArray(Area.Builder[]::new);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                areas[cells[y * width + x]].add(x, y);
            }
        }
        return Stream.of(areas).map(Area.Builder::build).toArray(Area[]::new);
    }
}
