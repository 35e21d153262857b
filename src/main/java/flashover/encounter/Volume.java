package flashover.encounter;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.rules.Rules;
import org.jspecify.annotations.Nullable;

/** Squares, and the heights in feet between which something fills them. A height that is left out sets no limit. */
public record Volume(
        Area squares, @Nullable Integer bottom, @Nullable Integer top) {
    public static Volume over(Area squares) {
        return new Volume(squares, null, null);
    }

    /** A creature is in it if any of its squares is, at any height from its feet to its head. */
    public boolean holds(Rules rules, Board board, Creature creature) {
        return (top == null || creature.elevation() <= top)
                && (bottom == null || creature.headHeight(rules) >= bottom)
                && creature.squares(board).overlaps(squares);
    }

    /** Its squares, if it comes low enough to touch what is on the floor. */
    public Area floor() {
        return bottom == null || bottom <= 0 ? squares : Area.NONE;
    }
}
