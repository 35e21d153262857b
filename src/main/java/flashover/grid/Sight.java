package flashover.grid;

import java.util.function.Predicate;

/** Straight lines across the board. */
public final class Sight {
    private Sight() {}

    /** The squares that the line between two centres touches, or none when something blocks the view. */
    public static Area line(Board board, Square from, Square to) {
        return walk(board, from, 2 * from.x() + 1, 2 * from.y() + 1, to, Barrier::transparent);
    }

    /** The squares within so many steps to which a {@link #line} runs without touching the veil. */
    public static Area field(Board board, Square from, int radius, Area veil) {
        int reach = Math.min(radius, Board.LARGEST);
        return Area.between(from.plus(-reach, -reach), from.plus(reach, reach))
                .within(board.all())
                .filter(to -> {
                    Area line = line(board, from, to);
                    return !line.isEmpty() && !line.overlaps(veil);
                });
    }

    /** Whether nothing that stops a spell lies between a grid corner and a square's centre. */
    static boolean plainLine(Board board, Square corner, Square to) {
        Square first = corner.plus(to.x() >= corner.x() ? 0 : -1, to.y() >= corner.y() ? 0 : -1);
        return !walk(board, first, 2 * corner.x(), 2 * corner.y(), to, Barrier::permeable)
                .isEmpty();
    }

    /** The line starts at a point of the first square, given in half squares so that all the sums are whole. */
    private static Area walk(Board board, Square first, int startX, int startY, Square to, Predicate<Barrier> through) {
        int dx = 2 * to.x() + 1 - startX;
        int dy = 2 * to.y() + 1 - startY;
        Direction across = dx >= 0 ? Direction.EAST : Direction.WEST;
        Direction down = dy >= 0 ? Direction.SOUTH : Direction.NORTH;
        Area.Builder touched = new Area.Builder();
        Square at = first;
        while (!board.solid(at)) {
            touched.add(at);
            if (at.equals(to)) {
                return touched.build();
            }
            int toSide = Math.abs(2 * at.x() + 1 + across.dx() - startX) * Math.abs(dy);
            int toBottom = Math.abs(2 * at.y() + 1 + down.dy() - startY) * Math.abs(dx);
            if (toSide == toBottom) {
                // Exactly through a corner: a view past one side of it is enough.
                if (!(clear(board, at, across, through) && clear(board, at.step(across), down, through))
                        && !(clear(board, at, down, through) && clear(board, at.step(down), across, through))) {
                    break;
                }
                at = at.step(across).step(down);
            } else {
                Direction side = toSide < toBottom ? across : down;
                if (!clear(board, at, side, through)) {
                    break;
                }
                at = at.step(side);
            }
        }
        return Area.NONE;
    }

    private static boolean clear(Board board, Square from, Direction side, Predicate<Barrier> through) {
        return !board.solid(from.step(side)) && through.test(board.barrier(from.x(), from.y(), side));
    }
}
