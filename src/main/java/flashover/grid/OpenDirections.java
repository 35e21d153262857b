package flashover.grid;

import static flashover.grid.Direction.EAST;
import static flashover.grid.Direction.NORTH;
import static flashover.grid.Direction.SOUTH;
import static flashover.grid.Direction.WEST;

/** For each square, the directions in which one kind of passage can leave it. Every step can be taken back. */
final class OpenDirections {
    private final Passage passage;
    private final int width;
    private final int height;
    private final byte[] ways;

    OpenDirections(WallLayout layout, Passage passage) {
        this.passage = passage;
        width = layout.width();
        height = layout.height();
        ways = new byte[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                link(layout, x, y);
            }
        }
    }

    /** For a layout that differs from the old steps' only between the squares that are {@code near}. */
    OpenDirections(WallLayout layout, OpenDirections old, Area near) {
        passage = old.passage;
        width = old.width;
        height = old.height;
        ways = old.ways.clone();
        for (Square square : near) {
            link(layout, square.x(), square.y());
        }
    }

    boolean allows(int x, int y, Direction direction) {
        return SquareValues.within(x, y, width, height) && (from(x, y) & direction.bit()) != 0;
    }

    /** The {@link Direction#bit}s of a square that is on the map. */
    int from(int x, int y) {
        return from(y * width + x);
    }

    int from(int cell) {
        return ways[cell] & 0xFF;
    }

    /** Settles a square's west and north sides and the corner between them. Those before it must be settled already. */
    private void link(WallLayout layout, int x, int y) {
        int cell = y * width + x;
        boolean west = x > 0 && open(layout, x, y, WEST);
        boolean north = y > 0 && open(layout, x, y, NORTH);
        if (x > 0) {
            set(cell, WEST, cell - 1, EAST, west);
        }
        if (y > 0) {
            set(cell, NORTH, cell - width, SOUTH, north);
        }
        if (x > 0 && y > 0) {
            int opposite = cell - width - 1;
            boolean above = (ways[opposite] & EAST.bit()) != 0;
            boolean beside = (ways[opposite] & SOUTH.bit()) != 0;
            boolean falling = passage.rounds(north && above, west && beside);
            boolean rising = passage.rounds(west && north, beside && above);
            set(cell, Direction.NORTH_WEST, opposite, Direction.SOUTH_EAST, falling);
            set(cell - 1, Direction.NORTH_EAST, cell - width, Direction.SOUTH_WEST, rising);
        }
    }

    private boolean open(WallLayout layout, int x, int y, Direction side) {
        return layout.ground().at(x, y) != Ground.SOLID
                && layout.ground().at(x + side.dx(), y + side.dy()) != Ground.SOLID
                && passage.crosses(layout.barriers().at(x, y, side));
    }

    private void set(int one, Direction there, int other, Direction back, boolean open) {
        ways[one] = (byte) (open ? ways[one] | there.bit() : ways[one] & ~there.bit());
        ways[other] = (byte) (open ? ways[other] | back.bit() : ways[other] & ~back.bit());
    }
}
