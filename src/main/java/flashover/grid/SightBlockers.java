package flashover.grid;

import java.util.Arrays;
import java.util.List;

/** For each quarter of the compass, the squares that a sight line running that way may fail to enter, as rows of bits. */
final class SightBlockers {
    /** Sight lines that run between two straight directions. They enter a square by a side, by its front, or by the corner between. */
    enum Quarter {
        NORTH_EAST(Direction.EAST, Direction.NORTH),
        SOUTH_EAST(Direction.EAST, Direction.SOUTH),
        SOUTH_WEST(Direction.WEST, Direction.SOUTH),
        NORTH_WEST(Direction.WEST, Direction.NORTH);

        final int dx;
        final int dy;
        final int side;
        final int front;
        final int corner;

        Quarter(Direction across, Direction down) {
            dx = across.dx();
            dy = down.dy();
            side = across.opposite().bit();
            front = down.opposite().bit();
            corner = Direction.slant(across, down).opposite().bit();
        }
    }

    static final List<Quarter> QUARTERS = List.of(Quarter.values());
    private static final int EVERY_WAY = 0xFF;

    private final long[][] words;

    private SightBlockers(long[][] words) {
        this.words = words;
    }

    static SightBlockers of(WallLayout layout) {
        SightBlockers sightBlockers =
                new SightBlockers(new long[QUARTERS.size()][layout.height() * SquareBits.ROW_WORDS]);
        OpenDirections steps = layout.steps(Passage.SIGHT);
        for (int y = 0; y < layout.height(); y++) {
            for (int x = 0; x < layout.width(); x++) {
                if (steps.from(x, y) != EVERY_WAY) {
                    sightBlockers.mark(layout, x, y);
                }
            }
        }
        return sightBlockers;
    }

    /** For a layout that differs only between these squares. */
    SightBlockers mended(WallLayout layout, Area near) {
        SightBlockers sightBlockers =
                new SightBlockers(Arrays.stream(words).map(long[]::clone).toArray(long[][]::new));
        near.forEach(square -> sightBlockers.mark(layout, square.x(), square.y()));
        return sightBlockers;
    }

    long[] words(Quarter quarter) {
        return words[quarter.ordinal()];
    }

    /** No line comes out of solid ground, so the far faces of a rock are left unmarked. */
    private void mark(WallLayout layout, int x, int y) {
        int shut = ~layout.steps(Passage.SIGHT).from(x, y);
        SquareValues<Ground> ground = layout.ground();
        for (Quarter quarter : QUARTERS) {
            boolean blind = ((shut & quarter.side) != 0 && ground.at(x - quarter.dx, y) != Ground.SOLID)
                    || ((shut & quarter.front) != 0 && ground.at(x, y - quarter.dy) != Ground.SOLID)
                    || ((shut & quarter.corner) != 0 && ground.at(x - quarter.dx, y - quarter.dy) != Ground.SOLID);
            long[] row = words(quarter);
            int word = SquareBits.word(x, y);
            row[word] = blind ? row[word] | 1L << x : row[word] & ~(1L << x);
        }
    }
}
