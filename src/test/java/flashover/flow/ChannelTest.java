package flashover.flow;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.Luck;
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

class ChannelTest {
    @Property(tries = 150, seed = "1")
    void oneThatIsMendedIsAsGoodAsNew(@ForAll long seed) {
        Luck luck = new Luck(seed);
        Board board = Jumble.board(luck, 4 + luck.below(20), 4 + luck.below(20));
        Channel mended = new Channel(board, null);
        for (int edit = 0; edit < 10; edit++) {
            Square at = new Square(luck.below(board.width() - 1), luck.below(board.height() - 1));
            Direction side = luck.below(2) == 0 ? Direction.EAST : Direction.SOUTH;
            boolean shut = luck.below(3) > 0;
            board = luck.below(2) == 0
                    ? board.edit()
                            .barrier(Edge.of(at, side), shut ? Barrier.DOOR : Barrier.NONE)
                            .build()
                    : board.edit()
                            .ground(Area.of(at), shut ? Ground.SOLID : Ground.FLOOR)
                            .build();
            mended = new Channel(board, mended);
            assertThat(sides(mended)).isEqualTo(sides(new Channel(board, null)));
        }
    }

    private static BitSet sides(Channel channel) {
        BitSet open = new BitSet();
        for (int i = 0; i < 4 * channel.size; i++) {
            open.set(i, channel.open(i / 4, Bed.SIDES[i % 4]));
        }
        return open;
    }
}
