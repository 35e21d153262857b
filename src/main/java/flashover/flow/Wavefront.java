package flashover.flow;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.FloodFill;
import flashover.grid.Square;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * What a spreading flow covers: a shortest-path flood in which a straight step costs 2 and a diagonal 3, which is 5-10-5.
 *
 * @param rim the squares whose cost is all that it has travelled
 * @param innerRim those that cost 1 less
 * @param climbed the squares that it went up to, by how many feet shallower that makes it there
 */
@RecordBuilder
public record Wavefront(Area covered, Area fresh, int steps, Area rim, Area innerRim, Map<Integer, Area> climbed)
        implements WavefrontBuilder.With {
    public Wavefront {
        climbed = climbed.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(climbed));
    }

    static Wavefront start(Area origin) {
        return new Wavefront(origin, origin, 0, Area.NONE, origin, Map.of());
    }

    /**
     * As on level ground. The rest of its edge starts as if it had been reached just before the two rims, so a door that is
     * opened late lets it on from the doorway, and not through the whole room at once.
     */
    Wavefront advance(Board board, Area barred, int feet) {
        Area edge = covered.border().plus(board.landings().within(covered));
        Area behind = edge.minus(rim);
        FloodFill fill = new FloodFill(board, covered.plus(barred));
        fill.start(behind.minus(innerRim));
        fill.start(behind.within(innerRim));
        fill.start(edge.within(rim));
        fill.spread(2 * (feet / Square.FEET));
        Area gained = fill.gained();
        return new Wavefront(
                covered.plus(gained), gained, steps + feet / Square.FEET, fill.lastRing(), fill.ringBefore(), climbed);
    }

    Area front() {
        return rim.plus(innerRim);
    }

    int climbedAt(Square square) {
        for (Map.Entry<Integer, Area> level : climbed.entrySet()) {
            if (level.getValue().contains(square)) {
                return level.getKey();
            }
        }
        return 0;
    }

    Area climbedLessThan(int feet) {
        return feet <= 0
                ? Area.NONE
                : covered.minus(Area.union(climbed.entrySet(), it -> it.getKey() >= feet ? it.getValue() : Area.NONE));
    }

    Wavefront mapped(UnaryOperator<Area> change) {
        Map<Integer, Area> moved = new TreeMap<>(climbed);
        moved.replaceAll((feet, area) -> change.apply(area));
        moved.values().removeIf(Area::isEmpty);
        return new Wavefront(
                change.apply(covered), change.apply(fresh), steps, change.apply(rim), change.apply(innerRim), moved);
    }

    Wavefront plus(Area added) {
        return withCovered(covered.plus(added));
    }
}
