package flashover.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** A river's ranks during one turn, each with its cells in order along its line. */
final class RiverRanks {
    private final List<River.Rank> all = new ArrayList<>();
    private final List<int[]> cells = new ArrayList<>();
    private final List<RiverGeometry.Level> levels = new ArrayList<>();

    void add(River.Rank rank, int[] itsCells, RiverGeometry.Level level) {
        levels.add(level);
        all.add(rank);
        cells.add(itsCells);
    }

    List<River.Rank> all() {
        return all;
    }

    int size() {
        return all.size();
    }

    River.Rank get(int index) {
        return all.get(index);
    }

    int[] cells(int index) {
        return cells.get(index);
    }

    RiverGeometry.Level level(int index) {
        return levels.get(index);
    }

    /** The cells of this rank and all that are newer. */
    int[] cellsFrom(int index) {
        return cells.subList(index, size()).stream()
                .flatMapToInt(Arrays::stream)
                .toArray();
    }

    void setState(int index, River.State state) {
        all.set(index, get(index).withState(state));
    }

    void markWithAncestors(int index, BitSet marked) {
        Deque<Integer> pending = new ArrayDeque<>(List.of(index));
        while (!pending.isEmpty()) {
            int next = pending.pop();
            if (!marked.get(next)) {
                marked.set(next);
                get(next).parents().forEach(pending::add);
            }
        }
    }
}
