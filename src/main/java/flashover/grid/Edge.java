package flashover.grid;

/** The side shared by two squares. {@code a} is the western or northern one. */
public record Edge(Square a, Square b) {
    public Edge {
        if (Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y()) != 1) {
            throw new IllegalArgumentException(a + " and " + b + " are not side by side");
        }
        if (a.compareTo(b) > 0) {
            Square first = b;
            b = a;
            a = first;
        }
    }

    public static Edge parse(String name) {
        String[] sides = name.split("\\|", -1);
        if (sides.length != 2) {
            throw new IllegalArgumentException('"' + name + "\" is not an edge like C2|D2");
        }
        return new Edge(Square.parse(sides[0]), Square.parse(sides[1]));
    }

    public static Edge of(Square square, Direction side) {
        return new Edge(square, square.step(side));
    }

    public Edge shifted(int dx, int dy) {
        return new Edge(a.plus(dx, dy), b.plus(dx, dy));
    }

    public Area sides() {
        return Area.of(a, b);
    }

    /** Whether it runs north to south. */
    public boolean upright() {
        return a.y() == b.y();
    }

    @Override
    public String toString() {
        return a + "|" + b;
    }
}
