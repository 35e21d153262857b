package flashover.flow;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.rules.HazardTraits;
import java.util.function.UnaryOperator;

/** Squares that go nowhere: what a hazard has left, or none for one that has yet to appear. */
public record Still(Area covered) implements Flow {
    public static final Still NONE = new Still(Area.NONE);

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
    public Flow advance(Board board, HazardTraits traits, int feet) {
        return this;
    }

    @Override
    public Flow mapped(UnaryOperator<Area> change) {
        return new Still(change.apply(covered));
    }

    @Override
    public Flow painted(Area added, HazardTraits traits, Direction heading) {
        return new Still(covered.plus(added));
    }
}
