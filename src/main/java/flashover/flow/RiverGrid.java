package flashover.flow;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Ground;
import flashover.grid.Square;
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

    /** It is mended from the last one made: a map seldom changes by more than a door, even between the futures of a forecast. */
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
        stride = board.width() + 2;
        size = stride * (board.height() + 2);
        open = old == null ? new byte[size] : old.open.clone();
        Area stale = old == null
                ? board.all()
                : Pillars.swayedBy(board.changes(old.board)).within(board.all());
        Pillars pillars = new Pillars(board);
        for (Square square : stale) {
            link(pillars, square.x(), square.y(), Direction.EAST);
            link(pillars, square.x(), square.y(), Direction.SOUTH);
        }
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

    /** The corner that names the square beyond is an end of the edge between the two. */
    private void link(Pillars pillars, int x, int y, Direction side) {
        int nextX = x + side.dx();
        int nextY = y + side.dy();
        boolean linked = floor(pillars, x, y)
                && floor(pillars, nextX, nextY)
                && (board.barrier(x, y, side).permeable() || pillars.have(nextX, nextY));
        set(cell(x, y), side, linked);
        set(cell(nextX, nextY), side.opposite(), linked);
    }

    private void set(int cell, Direction side, boolean linked) {
        int bit = 1 << side.ordinal();
        open[cell] = (byte) (linked ? open[cell] | bit : open[cell] & ~bit);
    }

    private boolean floor(Pillars pillars, int x, int y) {
        return board.ground(x, y) != Ground.SOLID || (board.contains(x, y) && pillars.have(x, y));
    }
}
