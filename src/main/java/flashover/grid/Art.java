package flashover.grid;

/** A picture under the map. {@code id} is the SHA-256 of its file, and the rest is where it lies, in squares. */
public record Art(String id, double x, double y, double width, double height) {
    public static final double SMALLEST = 0.5;
    private static final double FURTHEST = 4.0 * Board.LARGEST;

    public Art {
        // It names a file in the user's folder.
        if (!id.matches("[0-9a-f]{64}")) {
            throw new IllegalArgumentException("id: expected 64 hexadecimal digits");
        }
        if (!(Math.min(width, height) >= SMALLEST
                && Math.max(width, height) <= FURTHEST
                && Math.max(Math.abs(x), Math.abs(y)) <= FURTHEST)) {
            throw new IllegalArgumentException("the picture would be far too large or small for the map");
        }
    }

    public Art shifted(double dx, double dy) {
        return new Art(id, x + dx, y + dy, width, height);
    }
}
