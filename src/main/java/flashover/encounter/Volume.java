package flashover.encounter;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.rules.Rules;
import org.jspecify.annotations.Nullable;

/** Squares, and the heights in feet, counted as floors are, between which something fills them. A height that is left out sets no limit. */
public record Volume(
        Area squares, @Nullable Integer bottom, @Nullable Integer top) {
    public static Volume over(Area squares) {
        return new Volume(squares, null, null);
    }

    /** A creature is in it if any of its squares is, at any height from its feet to its head. */
    public boolean holds(Rules rules, Board board, Creature creature) {
        return (top == null || creature.altitude(board) <= top)
                && (bottom == null || creature.headAltitude(rules, board) >= bottom)
                && creature.squares(board).overlaps(squares);
    }

    /** The squares in which it touches what is on the floor. */
    public Area floor(Board board) {
        if (board.relief().flat()) {
            return bottom == null || bottom <= 0 ? squares : Area.NONE;
        }
        return belowItsTop(board).squares.filter(square -> bottom == null || bottom <= board.floor(square));
    }

    /** Without the squares whose floor is above it. */
    public Volume belowItsTop(Board board) {
        return top == null || board.relief().flat()
                ? this
                : new Volume(squares.filter(square -> board.floor(square) <= top), bottom, top);
    }
}
