package flashover.encounter;

import flashover.grid.Area;
import java.util.function.UnaryOperator;

/** What the players' screen shows besides what the party sees now: where it has been, and what the GM has revealed or hidden. */
public record Fog(boolean off, Area explored, Area revealed, Area hidden) {
    public static final Fog NONE = new Fog(false, Area.NONE, Area.NONE, Area.NONE);

    public Fog switched(boolean on) {
        return new Fog(!on, explored, revealed, hidden);
    }

    public Fog exploring(Area seen) {
        return new Fog(off, explored.plus(seen), revealed, hidden);
    }

    /** With every area moved or cut in the same way. */
    public Fog mapped(UnaryOperator<Area> change) {
        return new Fog(off, change.apply(explored), change.apply(revealed), change.apply(hidden));
    }
}
