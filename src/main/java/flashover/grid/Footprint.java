package flashover.grid;

import java.util.ArrayList;
import java.util.List;

/** How a body of so many squares a side stands and steps. Its position is its top-left square. */
public record Footprint(int span) {
    /** Whether the whole body stands here with no wall through it. */
    public boolean fits(Board board, Square at) {
        return fits(board.layout(), at);
    }

    boolean fits(Layout layout, Square at) {
        Steps steps = layout.steps(Passage.WALK);
        for (int y = 0; y < span; y++) {
            for (int x = 0; x < span; x++) {
                if ((x + 1 < span && !steps.allows(at.x() + x, at.y() + y, Direction.EAST))
                        || (y + 1 < span && !steps.allows(at.x() + x, at.y() + y, Direction.SOUTH))) {
                    return false;
                }
            }
        }
        return !layout.solid(at);
    }

    /** The body as it squeezes: one size smaller, and still at the same top-left square, so it never spans a wall. */
    public Footprint squeezed() {
        return span > 1 ? new Footprint(span - 1) : this;
    }

    /** The body as it stands here: whole if it fits, else squeezed. */
    public Footprint at(Board board, Square at) {
        return span == 1 || fits(board, at) ? this : squeezed();
    }

    public Area squares(Square at) {
        return Area.block(at, span, span);
    }

    /** The positions at which the whole body would cover some of an area, walls or no. */
    public Area over(Area area) {
        Area positions = area;
        for (int i = 1; i < span && !area.isEmpty(); i++) {
            positions = Outline.grownNorthWest(positions);
        }
        return positions;
    }

    public boolean steps(Board board, Square from, Direction direction) {
        Steps steps = board.steps(Passage.WALK);
        for (int y = 0; y < span; y++) {
            for (int x = 0; x < span; x++) {
                if (!steps.allows(from.x() + x, from.y() + y, direction)) {
                    return false;
                }
            }
        }
        return span == 1 || fits(board, from.step(direction));
    }

    /** The positions that stairs under this body lead to. */
    public List<Square> climbs(Board board, Square from) {
        if (board.stairs().isEmpty() || !squares(from).overlaps(board.landings())) {
            return List.of();
        }
        List<Square> positions = new ArrayList<>();
        for (Square under : at(board, from).squares(from)) {
            for (Square end : board.stairsFrom(under)) {
                for (Square position : squares(end.plus(1 - span, 1 - span))) {
                    Footprint there = at(board, position);
                    if (there.fits(board, position) && there.squares(position).contains(end)) {
                        positions.add(position);
                    }
                }
            }
        }
        return positions;
    }
}
