package flashover.grid;

import java.util.ArrayList;
import java.util.List;

/** How a body of so many squares a side stands and steps. Its position is its top-left square. */
public record Footprint(int span) {
    /** Whether the whole body stands here with no wall through it. */
    public boolean fits(Board board, Square at) {
        return span == 1 ? !board.solid(at) : board.layout().largestFit().at(at.x(), at.y()) >= span;
    }

    /** Whether a body that stands here is squeezing, because the whole of it does not fit. */
    public boolean squeezes(Board board, Square at) {
        return span > 1 && !fits(board, at);
    }

    /** The body as it squeezes: one size smaller, and still at the same top-left square, so it never spans a wall. */
    public Footprint squeezed() {
        return span > 1 ? new Footprint(span - 1) : this;
    }

    /** The body as it stands here: whole if it fits, else squeezed. */
    public Footprint at(Board board, Square at) {
        return squeezes(board, at) ? squeezed() : this;
    }

    public Area squares(Square at) {
        return Area.block(at, span, span);
    }

    /** The positions at which the whole body would cover some of an area, walls or no. */
    public Area over(Area area) {
        Area positions = area;
        for (int i = 1; i < span && !area.isEmpty(); i++) {
            positions = AreaBorder.grownNorthWest(positions);
        }
        return positions;
    }

    /** Whether every square of the body can take this step, and the whole of it then fits. */
    public boolean steps(Board board, Square from, Direction direction) {
        if (span == 1) {
            return board.walks(from.x(), from.y(), direction);
        }
        LargestFit fit = board.layout().largestFit();
        int x = from.x() + direction.dx();
        int y = from.y() + direction.dy();
        if (fit.at(x, y) < span) {
            return false;
        }
        if (fit.at(from.x(), from.y()) >= span) {
            // A diagonal step needs room on both sides of the corner.
            return fit.at(x, from.y()) >= span && fit.at(from.x(), y) >= span;
        }
        for (Square square : squares(from)) {
            if (!board.walks(square.x(), square.y(), direction)) {
                return false;
            }
        }
        return true;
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
