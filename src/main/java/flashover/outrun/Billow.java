package flashover.outrun;

import flashover.encounter.Flood;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.grid.Stairs;
import flashover.rules.Traits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One turn of an explosion or a mist: a shortest-path flood in which a straight step costs 2 and a diagonal 3, which is 5-10-5. */
final class Billow {
    private static final int STRAIGHT = 2;
    private static final int DIAGONAL = 3;

    private final Board board;
    private final boolean indoorsOnly;
    private final Area covered;
    private final int[] costPlusOne;
    private final List<List<Square>> byCost = new ArrayList<>();

    private Billow(Board board, boolean indoorsOnly, Area covered, int limit) {
        this.board = board;
        this.indoorsOnly = indoorsOnly;
        this.covered = covered;
        costPlusOne = new int[board.width() * board.height()];
        IntStream.rangeClosed(0, limit).forEach(cost -> byCost.add(new ArrayList<>()));
    }

    static Flood spring(Area origin) {
        return new Flood(origin, origin, 0, List.of(), Area.NONE, Area.NONE, origin);
    }

    /** Costs count from the last turn's inner rim. Nothing new costs less than 2, so a door opened late lets it on from the doorway. */
    static Flood run(Board board, Traits traits, Flood flood, int steps) {
        int limit = STRAIGHT * steps + 1;
        Billow billow = new Billow(board, traits.flow() == Traits.Flow.INFINITE, flood.covered(), limit);
        Area stairs = Area.union(board.stairs(), flight -> Area.of(flight.a(), flight.b()));
        for (Square square : flood.covered().border().plus(stairs.within(flood.covered()))) {
            billow.spreadFrom(
                    square, flood.rim().contains(square) ? 1 : flood.innerRim().contains(square) ? 0 : -1);
        }
        Area.Builder gained = new Area.Builder();
        Area[] outermost = new Area[2];
        for (int cost = STRAIGHT; cost <= limit; cost++) {
            Area.Builder ring = new Area.Builder();
            for (Square square : billow.byCost.get(cost)) {
                if (billow.costPlusOne[square.y() * board.width() + square.x()] == cost + 1) {
                    (cost >= limit - 1 ? ring : gained).add(square);
                    billow.spreadFrom(square, cost);
                }
            }
            outermost[cost % 2] = ring.build();
            gained.add(outermost[cost % 2]);
        }
        Area fresh = gained.build();
        return new Flood(
                flood.covered().plus(fresh),
                fresh,
                flood.steps() + steps,
                List.of(),
                Area.NONE,
                outermost[1],
                outermost[0]);
    }

    private void spreadFrom(Square from, int cost) {
        for (Direction direction : Direction.ALL) {
            int total = Math.max(STRAIGHT, cost + (direction.diagonal() ? DIAGONAL : STRAIGHT));
            if (improves(from.x() + direction.dx(), from.y() + direction.dy(), total)
                    && board.passes(from, direction)) {
                reach(from.step(direction), total);
            }
        }
        for (Stairs flight : board.stairs()) {
            Square end = flight.from(from);
            int total = Math.max(STRAIGHT, cost + STRAIGHT);
            if (end != null && improves(end.x(), end.y(), total)) {
                reach(end, total);
            }
        }
    }

    private boolean improves(int x, int y, int cost) {
        if (cost >= byCost.size() || !board.contains(x, y)) {
            return false;
        }
        int known = costPlusOne[y * board.width() + x];
        return (known == 0 || cost + 1 < known)
                && !covered.contains(x, y)
                && (!indoorsOnly || board.ground(x, y) == Ground.FLOOR);
    }

    private void reach(Square square, int cost) {
        costPlusOne[square.y() * board.width() + square.x()] = cost + 1;
        byCost.get(cost).add(square);
    }
}
