package flashover.building;

import flashover.common.Lists;
import flashover.dice.SeededRandom;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Footprint;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.List;

/** Random places for a room's origins. Those that don't fit whole are made smaller. */
final class OriginLayout {
    /** Scattering at random can leave no space for a later origin, so a crowded room is tried again. */
    private static final int SQUARES_TO_TRY = 20_000;

    /** A block of squares, by its top left and its side. */
    private record Block(Square at, int span) {}

    private OriginLayout() {}

    /** Up to {@code count} blocks of the free squares, each at most {@code span} a side, that cover as much as it can find. */
    static List<Area> best(Board board, Area free, int span, int count, SeededRandom random) {
        Block[] largest = Lists.mapped(free.squares(), at -> largestBlock(board, free, at, span))
                .toArray(new Block[0]);
        int whole = Math.min(largest.length, count * span * span);
        List<Block> best = List.of();
        int bestSize = 0;
        for (int tried = 0; bestSize < whole && tried < SQUARES_TO_TRY; tried += largest.length) {
            Block[] order = largest.clone();
            random.shuffle(order);
            List<Block> blocks = firstThatFit(order, span, count, bestSize);
            int size = size(blocks);
            if (size > bestSize) {
                best = blocks;
                bestSize = size;
            }
        }
        return Lists.mapped(best, block -> new Footprint(block.span()).squares(block.at()));
    }

    private static Block largestBlock(Board board, Area free, Square at, int most) {
        int span = most;
        while (span > 0
                && !(new Footprint(span).fits(board, at)
                        && Area.block(at, span, span).minus(free).isEmpty())) {
            span--;
        }
        return new Block(at, span);
    }

    private static int size(List<Block> blocks) {
        int size = 0;
        for (Block block : blocks) {
            size += block.span() * block.span();
        }
        return size;
    }

    /** It gives up once the blocks can no longer cover more squares than {@code toBeat}. */
    private static List<Block> firstThatFit(Block[] places, int most, int count, int toBeat) {
        List<Block> blocks = new ArrayList<>();
        Area.Builder taken = new Area.Builder();
        for (int span = most; span > 0 && size(blocks) + (count - blocks.size()) * span * span > toBeat; span--) {
            for (int i = 0; i < places.length && blocks.size() < count; i++) {
                Square at = places[i].at();
                if (places[i].span() >= span && !overlaps(at, span, taken)) {
                    blocks.add(new Block(at, span));
                    taken.add(Area.block(at, span, span));
                }
            }
        }
        return blocks;
    }

    /** No earlier block is smaller than this one, so any that overlaps it covers one of its corners. */
    private static boolean overlaps(Square at, int span, Area.Builder taken) {
        int east = at.x() + span - 1;
        int south = at.y() + span - 1;
        return taken.contains(at.x(), at.y())
                || taken.contains(east, south)
                || taken.contains(east, at.y())
                || taken.contains(at.x(), south);
    }
}
