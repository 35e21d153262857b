package flashover.outrun;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.encounter.Creature;
import flashover.flow.River;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** How a river carries those that it has swept away. */
final class RiverCarrying {
    private final Board board;
    private final Area covered;
    private final int[] floodedOn;

    RiverCarrying(Board board, River river) {
        this.board = board;
        covered = river.covered();
        floodedOn = new int[board.width() * board.height()];
        for (int i = river.ranks().size() - 1; i >= 0; i--) {
            River.Rank rank = river.ranks().get(i);
            for (int cell : board.cells(rank.line())) {
                floodedOn[cell] = rank.step();
            }
        }
    }

    /** The steps on which the squares under a creature at this position were flooded. */
    IntStream steps(Creature creature, Square position) {
        return Arrays.stream(board.cells(creature.squaresAt(board, position).within(covered)))
                .map(cell -> floodedOn[cell]);
    }

    /** The later, the further downstream. Negative on dry ground. */
    int place(Creature creature, Square position) {
        return steps(creature, position).max().orElse(-1);
    }

    /** The free position furthest downstream within so many moves, never going upstream on the way. */
    Square carry(Creature creature, int moves, Area taken) {
        Square start = creature.at();
        Map<Square, Integer> reached = new LinkedHashMap<>(Map.of(start, 0));
        Map<Square, Integer> places = new HashMap<>();
        ToIntFunction<Square> downstream = square -> places.computeIfAbsent(square, it -> place(creature, it));
        Deque<Square> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            Square from = pending.remove();
            int used = requireNonNull(reached.get(from));
            for (Direction direction : used < moves ? Direction.ALL : List.<Direction>of()) {
                Square to = from.step(direction);
                if (!reached.containsKey(to)
                        && creature.footprint().squeezed().steps(board, from, direction)
                        && downstream.applyAsInt(to) >= downstream.applyAsInt(from)) {
                    reached.put(to, used + 1);
                    pending.add(to);
                }
            }
        }
        return reached.keySet().stream()
                .filter(square -> square.equals(start)
                        || !creature.squaresAt(board, square).overlaps(taken))
                .min(comparingInt((Square square) -> -downstream.applyAsInt(square))
                        .thenComparingInt(square -> requireNonNull(reached.get(square)))
                        .thenComparingDouble(start::distanceTo)
                        .thenComparing(Comparator.naturalOrder()))
                .orElse(start);
    }
}
