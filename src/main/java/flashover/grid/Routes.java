package flashover.grid;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest routes from one square, by A*. The search stops at each goal and is resumed for the next, so a drag pays only for
 * the ground that the pointer has newly reached.
 */
public final class Routes {
    /** The weight of a step that can't be taken. */
    public static final int BLOCKED = -1;

    /** How one mover gets about. */
    public interface Graph {
        /** What a step to a neighbour or along stairs counts for: at least 1, or {@link #BLOCKED}. */
        int weight(Square from, Square to);

        /** Where stairs lead from here. */
        List<Square> stairsFrom(Square square);

        /** The least that the way from each square to this one can weigh. No step may lower it by more than that step's weight. */
        ToLongFunction<Square> estimateTo(Square goal);
    }

    /** {@code total} adds the estimate of the rest of the way. Ties are broken so that the same map always gives the same route. */
    private record Candidate(Square square, long cost, long total) implements Comparable<Candidate> {
        @Override
        public int compareTo(Candidate other) {
            if (total != other.total) {
                return total < other.total ? -1 : 1;
            }
            return cost != other.cost ? Long.compare(cost, other.cost) : square.compareTo(other.square);
        }
    }

    private final Board board;
    private final Graph graph;
    private final Square start;
    private PriorityQueue<Candidate> queue = new PriorityQueue<>();

    /** Null until it is first given a goal. */
    private @Nullable ToLongFunction<Square> estimate;

    private final List<Square> reached = new ArrayList<>();
    // These three are indexed by Board.cell.
    private final long[] costs;
    private final boolean[] visited;
    private final @Nullable Square[] previous;

    public Routes(Board board, Graph graph, Square start) {
        this.board = board;
        this.graph = graph;
        this.start = start;
        costs = new long[board.width() * board.height()];
        visited = new boolean[costs.length];
        previous = new Square[costs.length];
        Arrays.fill(costs, Long.MAX_VALUE);
        costs[board.cell(start)] = 0;
        queue.add(new Candidate(start, 0, 0));
    }

    /** Each square entered on the way, or null when there is no way. */
    public @Nullable List<Square> to(Square goal) {
        if (board.solid(goal)) {
            return null;
        }
        int end = board.cell(goal);
        if (!visited[end]) {
            aimAt(goal);
        }
        while (!visited[end] && !queue.isEmpty()) {
            visit(queue.remove());
        }
        return visited[end] ? pathTo(goal) : null;
    }

    /** The squares that can be reached, nearest first and starting with the start, up to so many of them. */
    public List<Square> nearest(int most) {
        // A search that has had a goal did not reach its squares nearest first.
        if (estimate != null) {
            return new Routes(board, graph, start).nearest(most);
        }
        while (reached.size() < most && !queue.isEmpty()) {
            visit(queue.remove());
        }
        return List.copyOf(reached.subList(0, Math.min(most, reached.size())));
    }

    /** The squares visited already have their cheapest routes, whatever the goal, so only those that wait are sorted again. */
    private void aimAt(Square goal) {
        estimate = graph.estimateTo(goal);
        List<Candidate> waiting = new ArrayList<>(queue.size());
        for (Candidate candidate : queue) {
            if (candidate.cost() == costs[board.cell(candidate.square())]) {
                waiting.add(candidate(candidate.square(), candidate.cost()));
            }
        }
        queue = new PriorityQueue<>(waiting);
    }

    private Candidate candidate(Square square, long cost) {
        return new Candidate(square, cost, estimate == null ? cost : cost + estimate.applyAsLong(square));
    }

    private void visit(Candidate nearest) {
        Square square = nearest.square();
        int cell = board.cell(square);
        if (visited[cell]) {
            return;
        }
        visited[cell] = true;
        reached.add(square);
        for (Direction direction : Direction.ALL) {
            relax(nearest, square.step(direction));
        }
        for (Square end : graph.stairsFrom(square)) {
            relax(nearest, end);
        }
    }

    /** Takes this step as the way to a square, if it is the cheapest yet. */
    private void relax(Candidate from, Square to) {
        if (!board.contains(to)) {
            return;
        }
        int cell = board.cell(to);
        int weight = visited[cell] ? BLOCKED : graph.weight(from.square(), to);
        if (weight == BLOCKED) {
            return;
        }
        long cost = from.cost() + weight;
        if (cost < costs[cell]) {
            costs[cell] = cost;
            previous[cell] = from.square();
            queue.add(candidate(to, cost));
        } else if (cost == costs[cell] && comesBefore(from, requireNonNull(previous[cell]))) {
            previous[cell] = from.square();
        }
    }

    /** Of two ways that are as cheap, it takes the one from nearer the start, so that no route depends on the goals before it. */
    private boolean comesBefore(Candidate one, Square other) {
        long cost = costs[board.cell(other)];
        return one.cost() != cost ? one.cost() < cost : one.square().compareTo(other) < 0;
    }

    private List<Square> pathTo(Square goal) {
        List<Square> path = new ArrayList<>();
        for (Square at = goal; at != null; at = previous[board.cell(at)]) {
            path.add(at);
        }
        Collections.reverse(path);
        return path.subList(1, path.size());
    }
}
