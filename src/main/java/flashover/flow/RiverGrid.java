package flashover.flow;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Ground;
import flashover.grid.Square;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The map as a river sees it. Pillars are left out, since it flows round them unchanged. Squares are numbered cells,
 * with a solid border so that no step leaves the array.
 */
final class RiverGrid {
    private static volatile @Nullable RiverGrid recent;

    final int size;
    final int stride;
    private final Board board;
    private final byte[] open;
    private final NavigableSet<Integer> floors = new TreeSet<>(List.of(0));
    private final Map<Integer, RiverGrid> byLowestWall = new ConcurrentHashMap<>();

    /** Updates the last one made, since a map seldom changes by more than a door, even between the futures of a forecast. */
    static RiverGrid of(Board board) {
        RiverGrid known = recent;
        if (known == null || !known.board.equals(board)) {
            boolean alike =
                    known != null && known.board.width() == board.width() && known.board.height() == board.height();
            known = new RiverGrid(board, alike ? known : null);
            recent = known;
        }
        return known;
    }

    RiverGrid(Board board, @Nullable RiverGrid old) {
        this.board = board;
        floors.addAll(board.relief().floors().areas().keySet());
        stride = board.width() + 2;
        size = stride * (board.height() + 2);
        open = old == null ? new byte[size] : old.open.clone();
        Area stale = old == null
                ? board.all()
                : Pillars.affectedBy(board.changes(old.board)).within(board.all());
        Pillars pillars = new Pillars(board);
        for (Square square : stale) {
            link(pillars, square.x(), square.y(), Direction.EAST);
            link(pillars, square.x(), square.y(), Direction.SOUTH);
        }
    }

    /** The same map for a river whose surface is so high: every floor at or above that is solid. */
    RiverGrid below(int surface) {
        Integer lowestWall = floors.ceiling(surface);
        return lowestWall == null
                ? this
                : byLowestWall.computeIfAbsent(lowestWall, feet -> {
                    Area high = board.open().filter(square -> board.floor(square) >= feet);
                    return new RiverGrid(board.edit().ground(high, Ground.SOLID).build(), this);
                });
    }

    int cell(int x, int y) {
        return (y + 1) * stride + x + 1;
    }

    int[] cells(Area area) {
        return area.cells(stride, cell(0, 0));
    }

    Area area(int[] cells) {
        Area.Builder area = new Area.Builder();
        for (int cell : cells) {
            area.add(square(cell));
        }
        return area.build();
    }

    Square square(int cell) {
        return new Square(cell % stride - 1, cell / stride - 1);
    }

    int offset(Direction direction) {
        return direction.dy() * stride + direction.dx();
    }

    /** For the four straight directions. */
    boolean open(int cell, Direction side) {
        return (open[cell] >> side.ordinal() & 1) != 0;
    }

    /** The shortest line from wall to wall through a cell, straight or diagonal, counted no further than {@code limit}. */
    int narrowest(int cell, int limit) {
        int shortest = limit;
        for (Direction direction : Direction.ALL.subList(0, 4)) {
            shortest =
                    Math.min(shortest, 1 + run(cell, direction, shortest) + run(cell, direction.opposite(), shortest));
        }
        return shortest;
    }

    private int run(int from, Direction direction, int limit) {
        Direction across = direction.dx() > 0 ? Direction.EAST : Direction.WEST;
        Direction down = direction.dy() > 0 ? Direction.SOUTH : Direction.NORTH;
        int length = 0;
        for (int cell = from; length < limit; cell += offset(direction)) {
            boolean passes = direction.diagonal()
                    ? open(cell, across)
                            && open(cell, down)
                            && open(cell + offset(across), down)
                            && open(cell + offset(down), across)
                    : open(cell, direction);
            if (!passes) {
                break;
            }
            length++;
        }
        return length;
    }

    /** A wall is left out if it is part of a pillar, which is asked of its end at the top left of the next square. */
    private void link(Pillars pillars, int x, int y, Direction side) {
        int nextX = x + side.dx();
        int nextY = y + side.dy();
        boolean linked = floor(pillars, x, y)
                && floor(pillars, nextX, nextY)
                && (board.barrier(x, y, side).permeable() || pillars.at(nextX, nextY));
        set(cell(x, y), side, linked);
        set(cell(nextX, nextY), side.opposite(), linked);
    }

    private void set(int cell, Direction side, boolean linked) {
        int bit = 1 << side.ordinal();
        open[cell] = (byte) (linked ? open[cell] | bit : open[cell] & ~bit);
    }

    private boolean floor(Pillars pillars, int x, int y) {
        return board.ground(x, y) != Ground.SOLID || (board.contains(x, y) && pillars.at(x, y));
    }
}
