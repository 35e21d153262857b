package flashover.play;

import flashover.grid.Square;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * The least that a route can weigh: that of a walk over open ground or, if it is less, of a walk to the nearest stairs and on from
 * the stairs nearest the goal. A step weighs at least {@code step}, and a diagonal {@code diagonal} more.
 */
record RouteEstimate(int step, int diagonal, List<Square> landings, int span) {
    ToLongFunction<Square> to(Square goal) {
        long fromStairs = toStairs(goal);
        return from -> Math.min(walk(from, goal, 0), toStairs(from) + fromStairs);
    }

    /** A big body reaches a landing with any of its squares. */
    private long toStairs(Square from) {
        long least = Integer.MAX_VALUE;
        for (int i = 0; i < landings.size(); i++) {
            least = Math.min(least, walk(from, landings.get(i), span - 1));
        }
        return least;
    }

    private long walk(Square from, Square to, int reach) {
        long across = Math.max(0, Math.abs(from.x() - to.x()) - reach);
        long down = Math.max(0, Math.abs(from.y() - to.y()) - reach);
        // Two straight steps can stand in for a diagonal.
        return step * Math.max(across, down) + Math.min(diagonal, step) * Math.min(across, down);
    }
}
