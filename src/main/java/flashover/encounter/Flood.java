package flashover.encounter;

import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.grid.Square;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How far a hazard has got: the squares that it covers, those that it gained on its last move, and the steps of 5 ft
 * that it has taken. A river also has its {@code ranks} and where it {@code thinned} out. An explosion or a mist has
 * the squares that its last step reached exactly ({@code rim}) and with half a square to spare ({@code innerRim}).
 */
public record Flood(Area covered, Area fresh, int steps, List<Rank> ranks, Area thinned, Area rim, Area innerRim) {
    public static final Flood NONE = new Flood(Area.NONE, Area.NONE, 0, List.of(), Area.NONE, Area.NONE, Area.NONE);

    public enum State {
        /** The newest of its branch, and still running. */
        FRONT,
        PASSED,
        /** The river has backed up past it from a dead end. */
        BACKED_UP,
        /** The way on from it was too wide, and the river thinned out. */
        SPENT,
        /** Filled from the side, or painted: it leads nowhere. */
        STILL
    }

    /** A line of squares across a river, flooded on one step. {@code parents} are the ranks that fed it, by their place in the list. */
    public record Rank(
            Area line, Direction heading, int width, int height, int step, State state, List<Integer> parents) {
        public Rank in(State other) {
            return new Rank(line, heading, width, height, step, other, parents);
        }

        public Rank with(Area otherLine, int otherHeight) {
            return new Rank(otherLine, heading, width, otherHeight, step, state, parents);
        }
    }

    public Flood {
        ranks = List.copyOf(ranks);
    }

    /** With every area moved or cut in the same way. */
    public Flood mapped(UnaryOperator<Area> change) {
        List<Rank> moved = ranks.stream()
                .map(rank -> rank.with(change.apply(rank.line()), rank.height()))
                .toList();
        return new Flood(
                change.apply(covered),
                change.apply(fresh),
                steps,
                moved,
                change.apply(thinned),
                change.apply(rim),
                change.apply(innerRim));
    }

    public Flood withRanks(List<Rank> others) {
        return new Flood(covered, fresh, steps, others, thinned, rim, innerRim);
    }

    public @Nullable Rank rank(Square square) {
        for (Rank rank : ranks) {
            if (rank.line().contains(square)) {
                return rank;
            }
        }
        return null;
    }
}
