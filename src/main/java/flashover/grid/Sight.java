package flashover.grid;

/** Straight lines across the board. */
public final class Sight {
    private Sight() {}

    /** The squares that the line between two centres touches, or none when something blocks it. It may graze a corner. */
    public static Area line(Board board, Square from, Square to) {
        return walk(board, from, 2 * from.x() + 1, 2 * from.y() + 1, to, Passage.REACH);
    }

    /** The squares within so many steps to which a {@link #line} runs without entering an obscured square or grazing a wall's corner. */
    public static Area field(Board board, Square from, int radius, Area obscured) {
        return ShadowCasting.cast(board, from, radius, obscured);
    }

    /** The same within a circle of so many squares' radius, which is how far a light shines. */
    public static Area roundField(Board board, Square from, int radius, Area obscured) {
        Area field = field(board, from, radius, obscured);
        long[] circle = new long[(2 * radius + 1) * SquareBits.ROW_WORDS];
        int top = Math.max(0, from.y() - radius);
        for (int y = top; y <= from.y() + radius; y++) {
            int half = (int) Math.sqrt(radius * (radius + 1) - (y - from.y()) * (y - from.y()));
            SquareBits.fill(
                    circle,
                    (y - top) * SquareBits.ROW_WORDS,
                    Math.max(0, from.x() - half),
                    Math.min(board.width() - 1, from.x() + half));
        }
        return field.within(Area.trimmed(top * SquareBits.ROW_WORDS, circle));
    }

    /** Whether nothing that stops a spell or an arrow lies between the centres of two squares. */
    public static boolean openLine(Board board, Square from, Square to) {
        return !walk(board, from, 2 * from.x() + 1, 2 * from.y() + 1, to, Passage.SPELL)
                .isEmpty();
    }

    /** Whether nothing that stops a spell lies between a grid corner and a square's centre. */
    static boolean plainLine(Board board, Square corner, Square to) {
        Square first = corner.plus(to.x() >= corner.x() ? 0 : -1, to.y() >= corner.y() ? 0 : -1);
        return !walk(board, first, 2 * corner.x(), 2 * corner.y(), to, Passage.SPELL)
                .isEmpty();
    }

    /** The line starts at a point of the first square, given in half squares so that all the sums are whole. */
    private static Area walk(Board board, Square first, int startX, int startY, Square to, Passage passage) {
        int dx = 2 * to.x() + 1 - startX;
        int dy = 2 * to.y() + 1 - startY;
        Direction across = dx >= 0 ? Direction.EAST : Direction.WEST;
        Direction down = dy >= 0 ? Direction.SOUTH : Direction.NORTH;
        Direction slant = Direction.slant(across, down);
        OpenDirections steps = board.steps(passage);
        Area.Builder touched = new Area.Builder();
        Square at = first;
        while (!at.equals(to)) {
            touched.add(at);
            int toSide = Math.abs(2 * at.x() + 1 + across.dx() - startX) * Math.abs(dy);
            int toBottom = Math.abs(2 * at.y() + 1 + down.dy() - startY) * Math.abs(dx);
            Direction step = toSide == toBottom ? slant : toSide < toBottom ? across : down;
            if (!steps.allows(at.x(), at.y(), step)) {
                return Area.NONE;
            }
            at = at.step(step);
        }
        touched.add(to);
        return board.solid(to) ? Area.NONE : touched.build();
    }
}
