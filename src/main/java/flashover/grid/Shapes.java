package flashover.grid;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiPredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** Areas of effect, cut by walls. A grid corner is named by the square south-east of it. */
public final class Shapes {
    private static final double SLACK = 1e-9;

    private Shapes() {}

    /** The squares whose centres lie inside the circle and can be reached from its centre without leaving it. */
    public static Area circle(Board board, Square corner, int radiusFeet) {
        double radius = (double) radiusFeet / Square.FEET;
        Area disc = around(corner, radius)
                .filter(square -> Math.hypot(dx(corner, square), dy(corner, square)) <= radius + SLACK);
        return connected(board, beside(board, corner), disc);
    }

    /** Those of these squares that no total cover hides from a corner. */
    public static Area inPlainLine(Board board, Square corner, Area area) {
        return area.filter(square -> Sight.plainLine(board, corner, square));
    }

    /** The part of a block that can be reached from one of its squares without leaving it. */
    public static Area cube(Board board, Square topLeft, int sideSquares, Square from) {
        return connected(board, from, Area.block(topLeft, sideSquares, sideSquares));
    }

    /** A line from a corner. The angle is in radians, clockwise from east. */
    public static Area line(Board board, Square corner, double angle, int lengthFeet, int widthFeet) {
        return beam(board, corner, angle, lengthFeet, along -> (double) widthFeet / Square.FEET);
    }

    /** A cone from a corner, as wide as it is far from its tip. */
    public static Area cone(Board board, Square corner, double angle, int lengthFeet) {
        return beam(board, corner, angle, lengthFeet, along -> along);
    }

    /** A line from the centre of a square towards another's. It holds the squares whose centres are inside it or on its edge. */
    public static Area lineFrom(Board board, Square tip, Square aim, int lengthFeet, int widthFeet) {
        return beamFrom(board, tip, aim, lengthFeet, along -> (double) widthFeet / Square.FEET);
    }

    /** A cone, likewise. */
    public static Area coneFrom(Board board, Square tip, Square aim, int lengthFeet) {
        return beamFrom(board, tip, aim, lengthFeet, along -> along);
    }

    private static Area beamFrom(Board board, Square tip, Square aim, int lengthFeet, DoubleUnaryOperator width) {
        double length = (double) lengthFeet / Square.FEET;
        double cos = (aim.x() - tip.x()) / tip.distanceTo(aim);
        double sin = (aim.y() - tip.y()) / tip.distanceTo(aim);
        return around(tip, length + width.applyAsDouble(length) + 1).filter(square -> {
            double along = (square.x() - tip.x()) * cos + (square.y() - tip.y()) * sin;
            double across = (square.y() - tip.y()) * cos - (square.x() - tip.x()) * sin;
            return along > SLACK
                    && along <= length + SLACK
                    && Math.abs(across) <= width.applyAsDouble(along) / 2 + SLACK
                    && Sight.openLine(board, tip, square);
        });
    }

    /** The squares of {@code within} that fire or a spell can reach from a start without leaving it. */
    public static Area connected(Board board, Square start, Area within) {
        return board.solid(start) ? Area.NONE : flood(start, within, board::passes);
    }

    /** The same for a creature, which a portcullis stops. */
    public static Area walkable(Board board, Square start, Area within) {
        return flood(start, within, (square, side) -> board.walks(square.x(), square.y(), side));
    }

    /** A room, or the like in solid ground: squares of one kind with nothing on the edges between them. */
    public static Area pocket(Board board, Square start) {
        Room room = board.rooms().at(start);
        return room != null
                ? room.area()
                : flood(
                        start,
                        board.all(Ground.SOLID),
                        (square, side) -> board.barrier(square.x(), square.y(), side) == Barrier.NONE);
    }

    private static Area flood(Square start, Area within, BiPredicate<Square, Direction> crosses) {
        Area.Builder reached = new Area.Builder();
        Deque<Square> pending = new ArrayDeque<>();
        if (within.contains(start)) {
            reached.add(start);
            pending.add(start);
        }
        while (!pending.isEmpty()) {
            Square square = pending.remove();
            for (Direction side : Direction.STRAIGHT) {
                Square next = square.step(side);
                if (within.contains(next) && !reached.contains(next.x(), next.y()) && crosses.test(square, side)) {
                    reached.add(next);
                    pending.add(next);
                }
            }
        }
        return reached.build();
    }

    private static Area beam(Board board, Square corner, double angle, int lengthFeet, DoubleUnaryOperator width) {
        double length = (double) lengthFeet / Square.FEET;
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        return around(corner, length + width.applyAsDouble(length)).filter(square -> {
            double along = dx(corner, square) * cos + dy(corner, square) * sin;
            double across = dy(corner, square) * cos - dx(corner, square) * sin;
            double half = width.applyAsDouble(along) / 2;
            // One side's boundary is left out, or a 5-ft line along a grid line would be two squares wide.
            return along > 0
                    && along <= length + SLACK
                    && across > SLACK - half
                    && across <= half + SLACK
                    && Sight.plainLine(board, corner, square);
        });
    }

    /** A corner on a wall belongs to the square that names it, or failing that to another that touches it. */
    private static Square beside(Board board, Square corner) {
        return Stream.of(corner, corner.plus(-1, 0), corner.plus(0, -1), corner.plus(-1, -1))
                .filter(square -> !board.solid(square))
                .findFirst()
                .orElse(corner);
    }

    private static Area around(Square corner, double reach) {
        int squares = (int) Math.min(Math.ceil(reach), Board.LARGEST);
        return Area.block(corner.plus(-squares, -squares), 2 * squares, 2 * squares);
    }

    private static double dx(Square corner, Square square) {
        return square.x() + 0.5 - corner.x();
    }

    private static double dy(Square corner, Square square) {
        return square.y() + 0.5 - corner.y();
    }
}
