package flashover.flow;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.FloodFill;
import flashover.grid.Square;
import java.util.function.UnaryOperator;

/**
 * What an explosion or a mist covers: a shortest-path flood in which a straight step costs 2 and a diagonal 3, which is 5-10-5. Its last step
 * reached the {@code rim} exactly, and the {@code innerRim} with half a square to spare.
 */
public record Wavefront(Area covered, Area fresh, int steps, Area rim, Area innerRim) {

    static Wavefront start(Area origin) {
        return new Wavefront(origin, origin, 0, Area.NONE, origin);
    }

    /** Costs count from the last turn's inner rim. Nothing new costs less than 2, so a door opened late lets it on from the doorway. */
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
                covered.plus(gained), gained, steps + feet / Square.FEET, fill.lastRing(), fill.ringBefore());
    }

    Area front() {
        return rim.plus(innerRim);
    }

    Wavefront mapped(UnaryOperator<Area> change) {
        return new Wavefront(
                change.apply(covered), change.apply(fresh), steps, change.apply(rim), change.apply(innerRim));
    }

    Wavefront plus(Area added) {
        return new Wavefront(covered.plus(added), fresh, steps, rim, innerRim);
    }
}
