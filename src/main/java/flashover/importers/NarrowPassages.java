package flashover.importers;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;

/** Ways across a lattice that no straight step between two squares' centres follows. Each is a list of points. */
final class NarrowPassages {
    private static final int FURTHEST_FROM_A_DOOR = 3 * FineGrid.FINE;

    private final FineGrid lattice;

    NarrowPassages(FineGrid lattice) {
        this.lattice = lattice;
    }

    /** From a point to the nearest square's centre, or empty if it is shut in with none. */
    List<Integer> toCentre(int start) {
        Map<Integer, Integer> cameFrom = new HashMap<>(Map.of(start, start));
        List<Integer> front = List.of(start);
        for (int steps = 0; steps < FURTHEST_FROM_A_DOOR; steps++) {
            List<Integer> next = new ArrayList<>();
            for (int point : front) {
                if (point == lattice.centre(lattice.square(point))) {
                    List<Integer> trail = back(point, at -> requireNonNull(cameFrom.get(at)));
                    Collections.reverse(trail);
                    return trail;
                }
                for (Direction side : Direction.STRAIGHT) {
                    int beside = lattice.step(point, side);
                    if (beside >= 0 && cameFrom.putIfAbsent(beside, point) == null) {
                        next.add(beside);
                    }
                }
            }
            front = next;
        }
        return List.of();
    }

    /**
     * The walkable ways from each centre to its neighbours, the shortest first, leaving out pairs that are plainly
     * {@code joined}. Every centre spreads at once, and a way is found where two meet.
     */
    List<List<Integer>> betweenCentres(BiPredicate<Square, Square> joined) {
        int[] cameFrom = new int[lattice.points()];
        int[] source = new int[lattice.points()];
        int[] queue = new int[lattice.points()];
        Arrays.fill(source, -1);
        int count = 0;
        for (Square square : Area.block(new Square(0, 0), lattice.width(), lattice.height())) {
            int centre = lattice.centre(square);
            source[centre] = centre;
            cameFrom[centre] = centre;
            queue[count++] = centre;
        }
        Map<List<Integer>, List<Integer>> found = new LinkedHashMap<>();
        for (int head = 0; head < count; head++) {
            int point = queue[head];
            for (Direction side : Direction.STRAIGHT) {
                int next = lattice.step(point, side);
                // A centre may lie close to a wall, so its first step needs no room.
                if (next >= 0 && source[next] < 0 && (lattice.roomy(next) || source[point] == point)) {
                    source[next] = source[point];
                    cameFrom[next] = point;
                    queue[count++] = next;
                } else if (next >= 0
                        && source[next] > source[point]
                        && !joined.test(lattice.square(source[point]), lattice.square(source[next]))) {
                    found.computeIfAbsent(List.of(source[point], source[next]), pair -> {
                        List<Integer> trail = back(point, at -> cameFrom[at]);
                        Collections.reverse(trail);
                        trail.addAll(back(next, at -> cameFrom[at]));
                        return trail;
                    });
                }
            }
        }
        return found.values().stream().sorted(comparingInt(List::size)).toList();
    }

    private static List<Integer> back(int from, IntUnaryOperator cameFrom) {
        List<Integer> trail = new ArrayList<>(List.of(from));
        for (int at = from; cameFrom.applyAsInt(at) != at; at = cameFrom.applyAsInt(at)) {
            trail.add(cameFrom.applyAsInt(at));
        }
        return trail;
    }
}
