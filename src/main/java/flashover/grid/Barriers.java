package flashover.grid;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What lies on each edge of a map. Immutable. As a map it has the edges with something on them, in reading order. */
final class Barriers extends AbstractMap<Edge, Barrier> {
    private static final Barrier[] KINDS = Barrier.values();

    private final int width;
    private final int height;
    private final byte[] edges;

    /** The edges are ordinals: each square's east side, then its south side. */
    Barriers(int width, int height, byte[] edges) {
        this.width = width;
        this.height = height;
        this.edges = edges;
    }

    static int index(Edge edge, int width, int height) {
        SquareValues.cell(edge.b(), width, height);
        return 2 * SquareValues.cell(edge.a(), width, height) + (edge.upright() ? 0 : 1);
    }

    Barrier at(Edge edge) {
        return at(edge.a().x(), edge.a().y(), edge.upright() ? Direction.EAST : Direction.SOUTH);
    }

    Barrier at(int x, int y, Direction side) {
        int left = x + Math.min(0, side.dx());
        int top = y + Math.min(0, side.dy());
        return SquareValues.within(left, top, width, height)
                ? KINDS[edges[2 * (top * width + left) + (side.dx() != 0 ? 0 : 1)]]
                : Barrier.NONE;
    }

    Barriers opened(Collection<Edge> doors, boolean open) {
        byte[] changed = edges.clone();
        for (Edge door : doors) {
            changed[index(door, width, height)] = (byte) at(door).opened(open).ordinal();
        }
        return new Barriers(width, height, changed);
    }

    void copyTo(byte[] other) {
        System.arraycopy(edges, 0, other, 0, edges.length);
    }

    /** The squares whose east or south sides differ on another map of the same size. */
    Area changes(Barriers other) {
        return SquareValues.changes(edges, other.edges, 2, width);
    }

    boolean same(Barriers other) {
        return Arrays.equals(edges, other.edges);
    }

    @Override
    public @Nullable Barrier get(@Nullable Object key) {
        Barrier barrier = key instanceof Edge edge ? at(edge) : Barrier.NONE;
        return barrier == Barrier.NONE ? null : barrier;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return get(key) != null;
    }

    @Override
    public Set<Map.Entry<Edge, Barrier>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                int size = 0;
                for (byte edge : edges) {
                    size += edge == 0 ? 0 : 1;
                }
                return size;
            }

            @Override
            public Iterator<Map.Entry<Edge, Barrier>> iterator() {
                return new Entries();
            }
        };
    }

    private final class Entries implements Iterator<Map.Entry<Edge, Barrier>> {
        private int index;

        @Override
        public boolean hasNext() {
            while (index < edges.length && edges[index] == 0) {
                index++;
            }
            return index < edges.length;
        }

        @Override
        public Map.Entry<Edge, Barrier> next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            Square square = new Square(index / 2 % width, index / 2 / width);
            Edge edge = Edge.of(square, index % 2 == 0 ? Direction.EAST : Direction.SOUTH);
            return Map.entry(edge, KINDS[edges[index++]]);
        }
    }
}
