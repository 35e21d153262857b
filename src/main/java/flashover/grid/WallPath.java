package flashover.grid;

import java.util.ArrayList;
import java.util.List;

/** A wall that runs along grid lines. It has a square on its right hand for each 5 ft, with the side of that square that it stands on. */
public record WallPath(List<Piece> pieces, Area squares) {
    public record Piece(Square square, Direction side) {}

    /** From corner to corner, each named by the square south-east of it. A slanting stretch goes in steps. */
    public static WallPath through(List<Square> corners) {
        List<Piece> pieces = new ArrayList<>();
        Area.Builder squares = new Area.Builder();
        Direction last = null;
        for (int i = 1; i < corners.size(); i++) {
            Square from = corners.get(i - 1);
            Square to = corners.get(i);
            for (Square at = from; !at.equals(to); at = at.step(last)) {
                Direction way = next(from, at, to);
                Piece piece = piece(at, way);
                pieces.add(piece);
                add(squares, piece.square());
                // The square outside a bend to the left, without which a diagonal step would get through.
                if (last != null && piece(at, last).side() == way) {
                    add(squares, piece(at, last).square());
                }
                last = way;
            }
        }
        return new WallPath(List.copyOf(pieces), squares.build());
    }

    public int feet() {
        return pieces.size() * Square.FEET;
    }

    private static void add(Area.Builder squares, Square square) {
        squares.add(Area.block(square, 1, 1));
    }

    private static Direction next(Square from, Square at, Square to) {
        long across = (2L * Math.abs(at.x() - from.x()) + 1) * Math.abs(to.y() - from.y());
        long down = (2L * Math.abs(at.y() - from.y()) + 1) * Math.abs(to.x() - from.x());
        if (across <= down) {
            return to.x() > from.x() ? Direction.EAST : Direction.WEST;
        }
        return to.y() > from.y() ? Direction.SOUTH : Direction.NORTH;
    }

    private static Piece piece(Square corner, Direction way) {
        return switch (way) {
            case EAST -> new Piece(corner, Direction.NORTH);
            case SOUTH -> new Piece(corner.plus(-1, 0), Direction.EAST);
            case WEST -> new Piece(corner.plus(-1, -1), Direction.SOUTH);
            default -> new Piece(corner.plus(0, -1), Direction.WEST);
        };
    }
}
