package flashover.flow;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import java.util.function.UnaryOperator;

/** The flow of a hazard that is not moving: it covers what an ended one has left, or nothing for one that has yet to appear. */
public record Stationary(Area covered, Area trail) implements Flow {
    public static final Stationary NONE = new Stationary(Area.NONE, Area.NONE);

    @Override
    public Area fresh() {
        return Area.NONE;
    }

    @Override
    public int steps() {
        return 0;
    }

    @Override
    public Area front() {
        return Area.NONE;
    }

    @Override
    public Flow advance(Board board, FlowTraits traits, int feet) {
        return this;
    }

    @Override
    public Flow mapped(UnaryOperator<Area> change) {
        return new Stationary(change.apply(covered), change.apply(trail));
    }

    @Override
    public Flow painted(Area added, FlowTraits traits, Direction heading) {
        return new Stationary(covered.plus(added), trail.minus(added));
    }
}
