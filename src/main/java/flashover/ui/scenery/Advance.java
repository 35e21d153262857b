package flashover.ui.scenery;

import flashover.audience.SceneryAreas;
import flashover.grid.Area;
import flashover.grid.Board;
import org.jspecify.annotations.Nullable;

/** A hazard's latest move, played out from the first time that it is painted: its front runs on, and its tail clears. */
final class Advance {
    static final double SECONDS = 0.5;

    private final Area before;
    private final Area entered;
    private final Area left;
    private final StepCounts fromStart;
    private final StepCounts toEnd;
    private double started = Double.NaN;

    private Advance(Board board, Area before, SceneryAreas.Flow now) {
        this.before = before;
        entered = now.fresh().minus(before);
        left = before.plus(entered).minus(now.area());
        fromStart = new StepCounts(board, before, entered);
        toEnd = new StepCounts(board, left.isEmpty() ? Area.NONE : now.area(), left);
    }

    /** Null unless its latest move could have started from this area, which after an undo it could not. */
    static @Nullable Advance from(Board board, Area before, SceneryAreas.Flow now) {
        boolean moved = !now.fresh().minus(before).isEmpty()
                && now.fresh().grown().overlaps(before)
                && now.area().minus(now.fresh()).minus(before).isEmpty();
        return moved ? new Advance(board, before, now) : null;
    }

    /** The squares covered at this time, or null once the move is over. */
    @Nullable
    Area at(double seconds) {
        started = Double.isNaN(started) ? seconds : started;
        double part = (seconds - started) / SECONDS;
        if (part >= 1) {
            return null;
        }
        double run = Math.floor(1 + part * fromStart.most());
        double toGo = Math.ceil((1 - part) * toEnd.most() - 1);
        return before.plus(entered.filter(it -> fromStart.at(it) != StepCounts.UNREACHED && fromStart.at(it) <= run))
                .minus(left.filter(it -> toEnd.at(it) > toGo));
    }
}
