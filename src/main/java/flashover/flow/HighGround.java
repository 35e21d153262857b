package flashover.flow;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Height;
import flashover.grid.Square;
import flashover.grid.Storeys;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;

/**
 * Spreads a flow over floors of different heights. Going up a step makes it that much shallower, going down again gives
 * that back, and a step that is as high as the flow is a wall to it.
 */
final class HighGround {
    private static final int UNREACHED = Integer.MAX_VALUE;

    private final Board board;
    private final boolean stairsAreSteps;

    private HighGround(Board board, boolean stairsAreSteps) {
        this.board = board;
        this.stairsAreSteps = stairsAreSteps;
    }

    /** It goes up stairs as easily as along a passage. */
    static HighGround forGas(Board board) {
        return new HighGround(board, false);
    }

    /** It gets upstairs only once it is as deep as the storey is high. */
    static HighGround forLiquid(Board board) {
        return new HighGround(board, !board.stairs().isEmpty());
    }

    /** {@code height} gives the flow's height once it has taken so many steps. */
    Wavefront spread(Wavefront wave, Area barred, int feet, IntFunction<Height> height) {
        if (board.relief().flat() && !stairsAreSteps && wave.climbed().isEmpty()) {
            return wave.advance(board, barred, feet);
        }
        Area uneven = Area.union(board.relief().floors().areas().values(), area -> area)
                .grown()
                .plus(board.landings());
        Wavefront now = wave;
        for (int left = feet / Square.FEET; left > 0; left--) {
            now = step(now, barred, uneven, height.apply(now.steps() + 1).feet());
            if (now.front().isEmpty() && height.apply(now.steps()).equals(height.apply(now.steps() + left))) {
                now = now.withSteps(now.steps() + left - 1);
                break;
            }
        }
        return now.withFresh(now.covered().minus(wave.covered()));
    }

    /** One step of 5 ft enters only squares that are beside the flow, so only those are measured. */
    private Wavefront step(Wavefront wave, Area barred, Area uneven, int height) {
        Area beside = wave.covered()
                .grown()
                .plus(board.landings())
                .within(uneven.plus(
                        Area.union(wave.climbed().values(), area -> area).grown()))
                .within(board.open())
                .minus(wave.covered());
        Map<Square, Integer> climbs = new HashMap<>();
        beside.forEach(square -> climbs.put(square, leastClimb(wave, square, height)));
        Area tooHigh = beside.filter(square -> climbs.getOrDefault(square, 0) >= height);
        Wavefront next = wave.advance(board, barred.plus(tooHigh), Square.FEET);
        Map<Integer, Area> climbed = new TreeMap<>(wave.climbed());
        for (Square square : next.fresh().within(beside)) {
            int feet = climbs.getOrDefault(square, 0);
            if (feet > 0) {
                climbed.merge(feet, Area.of(square), Area::plus);
            }
        }
        return next.withClimbed(climbed);
    }

    private int leastClimb(Wavefront wave, Square to, int height) {
        int least = UNREACHED;
        for (Direction way : Direction.ALL) {
            Square from = to.step(way.opposite());
            // A diagonal step can't cut the corner of a floor that is too high.
            if (wave.covered().contains(from)
                    && board.passes(from, way)
                    && climb(wave, from, from.plus(way.dx(), 0)) < height
                    && climb(wave, from, from.plus(0, way.dy())) < height) {
                least = Math.min(least, climb(wave, from, to));
            }
        }
        for (Square from : board.stairsFrom(to)) {
            if (wave.covered().contains(from)) {
                int rise = stairsAreSteps ? level(to) - level(from) : 0;
                least = Math.min(least, Math.max(0, wave.climbedAt(from) + rise));
            }
        }
        return least;
    }

    private int climb(Wavefront wave, Square from, Square to) {
        return Math.max(0, wave.climbedAt(from) + board.floor(to) - board.floor(from));
    }

    private int level(Square square) {
        return board.floor(square) + Storeys.height(board, square);
    }
}
