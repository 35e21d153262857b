package flashover.encounter;

import flashover.grid.Area;
import java.util.function.UnaryOperator;

/** What the players' screen shows besides what the party sees now: where it has been, the {@code dangers} that it last saw there, and what the GM has revealed or hidden. */
public record Fog(boolean off, Area explored, Area dangers, Area revealed, Area hidden) {
    public static final Fog NONE = new Fog(false, Area.NONE, Area.NONE, Area.NONE, Area.NONE);

    public Fog switched(boolean on) {
        return new Fog(!on, explored, dangers, revealed, hidden);
    }

    public Fog exploring(Area seen, Area dangerous) {
        return new Fog(off, explored.plus(seen), dangers.minus(seen).plus(dangerous.within(seen)), revealed, hidden);
    }

    /** With every area moved or cut in the same way. */
    public Fog mapped(UnaryOperator<Area> change) {
        return new Fog(
                off, change.apply(explored), change.apply(dangers), change.apply(revealed), change.apply(hidden));
    }
}
