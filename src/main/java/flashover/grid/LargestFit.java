package flashover.grid;

/** For each square, the side of the largest body that can stand with its top left there and no wall through it. */
final class LargestFit {
    private final int width;
    private final int height;
    private final byte[] spans;

    /** A body fits where its first four squares are open to each other, and one a size smaller fits at the other three. */
    LargestFit(WallLayout layout) {
        width = layout.width();
        height = layout.height();
        spans = new byte[width * height];
        OpenDirections steps = layout.steps(Passage.WALK);
        for (int y = height - 1; y >= 0; y--) {
            for (int x = width - 1; x >= 0; x--) {
                int span = layout.ground().at(x, y) == Ground.SOLID ? 0 : 1;
                if (steps.allows(x, y, Direction.SOUTH_EAST)) {
                    span += Math.min(at(x + 1, y + 1), Math.min(at(x + 1, y), at(x, y + 1)));
                }
                spans[y * width + x] = (byte) Math.min(span, Byte.MAX_VALUE);
            }
        }
    }

    /** 0 for a square that is solid or off the map. */
    int at(int x, int y) {
        return SquareValues.within(x, y, width, height) ? spans[y * width + x] : 0;
    }
}
