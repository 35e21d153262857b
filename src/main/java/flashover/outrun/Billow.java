package flashover.outrun;

import flashover.encounter.Flood;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.FloodFill;
import flashover.grid.Ground;
import flashover.rules.Traits;
import java.util.List;

/** One turn of an explosion or a mist: a shortest-path flood in which a straight step costs 2 and a diagonal 3, which is 5-10-5. */
final class Billow {
    private Billow() {}

    static Flood spring(Area origin) {
        return new Flood(origin, origin, 0, List.of(), Area.NONE, Area.NONE, origin);
    }

    /** Costs count from the last turn's inner rim. Nothing new costs less than 2, so a door opened late lets it on from the doorway. */
    static Flood run(Board board, Traits traits, Flood flood, int steps) {
        Area covered = flood.covered();
        Area edge = covered.border().plus(board.landings().within(covered));
        Area behind = edge.minus(flood.rim());
        FloodFill fill = new FloodFill(
                board, traits.flow() == Traits.Flow.INFINITE ? covered.plus(board.all(Ground.OUTDOORS)) : covered);
        fill.start(behind.minus(flood.innerRim()));
        fill.start(behind.within(flood.innerRim()));
        fill.start(edge.within(flood.rim()));
        fill.spread(2 * steps);
        Area fresh = fill.gained();
        return new Flood(
                covered.plus(fresh),
                fresh,
                flood.steps() + steps,
                List.of(),
                Area.NONE,
                fill.lastRing(),
                fill.ringBefore());
    }
}
