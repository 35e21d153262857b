package flashover.ui.map;

import flashover.grid.Square;
import flashover.ui.kit.Action;
import java.util.List;

/** Something that another part of the window draws on the GM's map. */
public interface MapOverlay {
    /** On the ground, below walls and tokens. */
    default void under(Pen pen) {}

    /** Above everything but the tool in hand. */
    default void over(Pen pen) {}

    /** Whether it shows where the hazards will go, so that the map's own preview would only be in its way. */
    default boolean showsHazardsRuns() {
        return false;
    }

    /** What it adds to the right-click menu of a square. */
    default List<Action> actions(Square square) {
        return List.of();
    }

    /** Words to add to the hint line while the pointer is on this square. */
    default String hint(Square square) {
        return "";
    }
}
