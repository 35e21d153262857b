package flashover.outrun;

import flashover.encounter.Lists;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Ground;
import flashover.grid.Square;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;

/**
 * The map as a river sees it. Pillars are left out, since it flows round them unchanged. Squares are numbered cells,
 * with a solid border so that no step leaves the array.
 */
final class Channel {
    private static final int PILLAR = 3;

    private static final int KEPT = 8;

    private static volatile List<Channel> recent = List.of();

    final int size;
    final int stride;
    private final Board board;
    private final byte[] open;

    /** The map seldom changes between turns, but the futures of a forecast each open their doors at a different moment. */
    static Channel of(Board board) {
        List<Channel> known = recent;
        for (Channel channel : known) {
            if (channel.board.equals(board)) {
                return channel;
            }
        }
        Channel made = new Channel(board);
        recent = Lists.concat(List.of(made), known.subList(0, Math.min(known.size(), KEPT - 1)));
        return made;
    }

    private Channel(Board board) {
        this.board = board;
        stride = board.width() + 2;
        size = stride * (board.height() + 2);
        open = new byte[size];
        boolean[] pillar = pillarCorners(board);
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                // A square's top-left corner has the same number as the square.
                int cell = cell(x, y);
                boolean here = floor(board, pillar, x, y);
                if (here
                        && floor(board, pillar, x + 1, y)
                        && (board.barrier(x, y, Direction.EAST).permeable() || pillar[cell + 1])) {
                    link(cell, Direction.EAST, Direction.WEST);
                }
                if (here
                        && floor(board, pillar, x, y + 1)
                        && (board.barrier(x, y, Direction.SOUTH).permeable() || pillar[cell + stride])) {
                    link(cell, Direction.SOUTH, Direction.NORTH);
                }
            }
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

    private void link(int cell, Direction side, Direction back) {
        open[cell] |= (byte) (1 << side.ordinal());
        open[cell + offset(side)] |= (byte) (1 << back.ordinal());
    }

    private boolean floor(Board board, boolean[] pillar, int x, int y) {
        return board.ground(x, y) != Ground.SOLID || (board.contains(x, y) && pillar[cell(x, y)]);
    }

    /** The grid corners of each group of touching walls and solid squares that fits in 3 x 3 and is off the map's edge. */
    private boolean[] pillarCorners(Board board) {
        boolean[] pillar = new boolean[size];
        boolean[] seen = new boolean[size];
        int[] group = new int[size];
        for (int y = 0; y <= board.height(); y++) {
            for (int x = 0; x <= board.width(); x++) {
                if (!seen[cell(x, y)]
                        && (blocked(board, x, y, Direction.EAST) || blocked(board, x, y, Direction.SOUTH))) {
                    int count = gather(board, cell(x, y), seen, group);
                    if (count <= (PILLAR + 1) * (PILLAR + 1) && small(board, group, count)) {
                        Arrays.stream(group, 0, count).forEach(corner -> pillar[corner] = true);
                    }
                }
            }
        }
        return pillar;
    }

    private int gather(Board board, int start, boolean[] seen, int[] group) {
        int count = 0;
        group[count++] = start;
        seen[start] = true;
        for (int i = 0; i < count; i++) {
            int x = group[i] % stride - 1;
            int y = group[i] / stride - 1;
            for (Direction side : Direction.STRAIGHT) {
                int nextX = x + side.dx();
                int nextY = y + side.dy();
                if (nextX >= 0
                        && nextY >= 0
                        && nextX <= board.width()
                        && nextY <= board.height()
                        && !seen[cell(nextX, nextY)]
                        && blocked(board, x, y, side)) {
                    seen[cell(nextX, nextY)] = true;
                    group[count++] = cell(nextX, nextY);
                }
            }
        }
        return count;
    }

    /** Whether the grid line from a corner, one square long, is a wall or the side of something solid. */
    private static boolean blocked(Board board, int x, int y, Direction along) {
        return along.dx() == 0
                ? !board.passes(x, y + Math.min(0, along.dy()), Direction.WEST)
                : !board.passes(x + Math.min(0, along.dx()), y, Direction.NORTH);
    }

    private boolean small(Board board, int[] group, int count) {
        IntSummaryStatistics xs = Arrays.stream(group, 0, count)
                .map(corner -> corner % stride - 1)
                .summaryStatistics();
        IntSummaryStatistics ys = Arrays.stream(group, 0, count)
                .map(corner -> corner / stride - 1)
                .summaryStatistics();
        return xs.getMax() - xs.getMin() <= PILLAR
                && ys.getMax() - ys.getMin() <= PILLAR
                && xs.getMin() > 0
                && ys.getMin() > 0
                && xs.getMax() < board.width()
                && ys.getMax() < board.height();
    }
}
