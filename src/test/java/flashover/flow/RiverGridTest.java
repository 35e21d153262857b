package flashover.flow;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.SeededRandom;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Jumble;
import flashover.grid.Square;
import java.util.BitSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RiverGridTest {
    @Property(tries = 150, seed = "1")
    void oneThatIsMendedIsAsGoodAsNew(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Board board = Jumble.board(random, 4 + random.below(20), 4 + random.below(20));
        RiverGrid mended = new RiverGrid(board, null);
        for (int edit = 0; edit < 10; edit++) {
            Square at = new Square(random.below(board.width() - 1), random.below(board.height() - 1));
            Direction side = random.below(2) == 0 ? Direction.EAST : Direction.SOUTH;
            boolean shut = random.below(3) > 0;
            board = random.below(2) == 0
                    ? board.edit()
                            .barrier(Edge.of(at, side), shut ? Barrier.DOOR : Barrier.NONE)
                            .build()
                    : board.edit()
                            .ground(Area.of(at), shut ? Ground.SOLID : Ground.FLOOR)
                            .build();
            mended = new RiverGrid(board, mended);
            assertThat(sides(mended)).isEqualTo(sides(new RiverGrid(board, null)));
        }
    }

    private static BitSet sides(RiverGrid channel) {
        BitSet open = new BitSet();
        for (int i = 0; i < 4 * channel.size; i++) {
            open.set(i, channel.open(i / 4, RiverGeometry.SIDES[i % 4]));
        }
        return open;
    }
}
