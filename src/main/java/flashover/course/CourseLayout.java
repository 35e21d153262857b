package flashover.course;

import flashover.common.Lists;
import flashover.dice.SeededRandom;
import flashover.grid.Direction;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A course as lines on a coarse grid. The main way bends only at {@code corners}, and forks leave it only from the middle of a straight
 * stretch, so that a hazard which keeps straight on never takes one.
 */
record CourseLayout(List<Square> corners, List<Fork> forks) {
    /** A side passage to a {@code room}. With somewhere {@code to} go it rejoins the main way there, and otherwise it is a dead end. */
    record Fork(Square from, Square room, @Nullable Square to) {}

    static final int STRETCH = 10;
    static final int COLUMNS = 5;
    static final int ROWS = 3;
    static final int MARGIN = 4;
    static final int LAST_STRETCH = 7;
    static final int WIDTH = MARGIN + (COLUMNS - 1) * STRETCH + LAST_STRETCH + 1;
    static final int HEIGHT = 2 * MARGIN + (ROWS - 1) * STRETCH + 2;

    private static final int STRETCHES = 8;
    private static final int MOST_LOOPS = 2;
    private static final int MOST_FORKS = 5;

    static CourseLayout draw(SeededRandom random) {
        Square first = new Square(MARGIN, MARGIN + random.below(ROWS) * STRETCH);
        List<Square> corners = new ArrayList<>(List.of(first, first.plus(STRETCH, 0)));
        if (!extend(corners, random)) {
            throw new IllegalStateException("the grid has no room for a way of that length");
        }
        return new CourseLayout(corners, forks(corners, random));
    }

    /** Every square on the straight lines through these points, in order. */
    static List<Square> line(List<Square> points) {
        List<Square> line = new ArrayList<>(points.subList(0, 1));
        for (Square point : points) {
            for (Square at = line.get(line.size() - 1); !at.equals(point); line.add(at)) {
                at = at.plus(Integer.signum(point.x() - at.x()), Integer.signum(point.y() - at.y()));
            }
        }
        return line;
    }

    /** A random walk that never crosses itself, visits every row and ends in the last column. It takes back any step that leads nowhere. */
    private static boolean extend(List<Square> corners, SeededRandom random) {
        Square last = corners.get(corners.size() - 1);
        if (corners.size() > STRETCHES) {
            return last.x() == MARGIN + (COLUMNS - 1) * STRETCH
                    && corners.stream().map(Square::y).distinct().count() == ROWS;
        }
        for (Direction way : random.shuffled(Direction.STRAIGHT)) {
            Square next = last.plus(way.dx() * STRETCH, way.dy() * STRETCH);
            if (onTheGrid(next) && !corners.contains(next)) {
                corners.add(next);
                if (extend(corners, random)) {
                    return true;
                }
                corners.remove(next);
            }
        }
        return false;
    }

    /** Each room lies in the middle of a cell of the grid. The first stretch has no fork, since the party starts beyond it. */
    private static List<Fork> forks(List<Square> corners, SeededRandom random) {
        List<Square> unused = new ArrayList<>(middles(corners).subList(1, STRETCHES));
        List<Square> rooms = new ArrayList<>();
        for (int x = 0; x < COLUMNS - 1; x++) {
            for (int y = 0; y < ROWS - 1; y++) {
                rooms.add(new Square(MARGIN + x * STRETCH + STRETCH / 2, MARGIN + y * STRETCH + STRETCH / 2));
            }
        }
        List<Fork> forks = new ArrayList<>();
        for (boolean loop : List.of(true, false)) {
            for (Square room : random.shuffled(rooms)) {
                List<Square> beside = Lists.minus(unused, it -> it.distanceTo(room) > STRETCH / 2.0);
                if (beside.size() >= (loop ? 2 : 1) && forks.size() < (loop ? MOST_LOOPS : MOST_FORKS)) {
                    Fork fork = new Fork(beside.get(0), room, loop ? beside.get(1) : null);
                    forks.add(fork);
                    rooms.remove(room);
                    unused.removeIf(it -> it.equals(fork.from()) || it.equals(fork.to()));
                }
            }
        }
        return forks;
    }

    /** The middle of each stretch, in order. */
    private static List<Square> middles(List<Square> corners) {
        List<Square> line = line(corners);
        return IntStream.range(0, STRETCHES)
                .mapToObj(stretch -> line.get(stretch * STRETCH + STRETCH / 2))
                .toList();
    }

    private static boolean onTheGrid(Square corner) {
        return corner.x() >= MARGIN
                && corner.x() < MARGIN + COLUMNS * STRETCH
                && corner.y() >= MARGIN
                && corner.y() < MARGIN + ROWS * STRETCH;
    }
}
