package flashover.grid;

/** A rectangle of squares, which may reach off the map. */
public record Extent(int x, int y, int width, int height) {
    public static Extent of(Board board) {
        return new Extent(0, 0, board.width(), board.height());
    }

    /** The smallest that holds an area, which must not be empty. */
    public static Extent of(Area area) {
        int west = Integer.MAX_VALUE;
        int east = 0;
        int south = 0;
        for (Square square : area) {
            west = Math.min(west, square.x());
            east = Math.max(east, square.x());
            south = square.y();
        }
        int north = area.first().y();
        return new Extent(west, north, east - west + 1, south - north + 1);
    }

    public Square corner() {
        return new Square(x, y);
    }

    public Area area() {
        return Area.block(corner(), width, height);
    }

    public boolean contains(Square square) {
        return square.x() >= x && square.x() < x + width && square.y() >= y && square.y() < y + height;
    }

    public Extent shifted(int dx, int dy) {
        return new Extent(x + dx, y + dy, width, height);
    }

    /** The smallest that holds both. */
    public Extent plus(Extent other) {
        int west = Math.min(x, other.x);
        int north = Math.min(y, other.y);
        return new Extent(
                west,
                north,
                Math.max(x + width, other.x + other.width) - west,
                Math.max(y + height, other.y + other.height) - north);
    }
}
