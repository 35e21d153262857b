package flashover.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest routes from one square, by Dijkstra's algorithm. The search stops at each goal and is resumed for the
 * next, so a drag pays only for the ground that the pointer has newly reached.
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
    }

    /** Ties go by reading order, so that the same map always gives the same route. */
    private record Candidate(Square square, long cost) implements Comparable<Candidate> {
        @Override
        public int compareTo(Candidate other) {
            return cost != other.cost ? Long.compare(cost, other.cost) : square.compareTo(other.square);
        }
    }

    private final Board board;
    private final Graph graph;
    private final PriorityQueue<Candidate> queue = new PriorityQueue<>();

    private final List<Square> reached = new ArrayList<>();
    // These three are indexed by Board.cell.
    private final long[] costs;
    private final boolean[] visited;
    private final @Nullable Square[] previous;

    public Routes(Board board, Graph graph, Square start) {
        this.board = board;
        this.graph = graph;
        costs = new long[board.width() * board.height()];
        visited = new boolean[costs.length];
        previous = new Square[costs.length];
        Arrays.fill(costs, Long.MAX_VALUE);
        costs[board.cell(start)] = 0;
        queue.add(new Candidate(start, 0));
    }

    /** Each square entered on the way, or null when there is no way. */
    public @Nullable List<Square> to(Square goal) {
        if (board.solid(goal)) {
            return null;
        }
        int end = board.cell(goal);
        while (!visited[end] && !queue.isEmpty()) {
            visit(queue.remove());
        }
        return visited[end] ? pathTo(goal) : null;
    }

    /** The squares that can be reached, nearest first and starting with the start, up to so many of them. */
    public List<Square> nearest(int most) {
        while (reached.size() < most && !queue.isEmpty()) {
            visit(queue.remove());
        }
        return List.copyOf(reached.subList(0, Math.min(most, reached.size())));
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
        if (weight != BLOCKED && from.cost() + weight < costs[cell]) {
            costs[cell] = from.cost() + weight;
            previous[cell] = from.square();
            queue.add(new Candidate(to, costs[cell]));
        }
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
