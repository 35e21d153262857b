package flashover.flow;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.SeededRandom;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Jumble;
import flashover.rules.HazardTraits;
import flashover.storage.RulesFiles;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MistTest {
    private static final HazardTraits MIST = RulesFiles.builtIn().hazard("poison-mist");

    @Property(tries = 60, seed = "1")
    void turnsAddUpEvenWhenOneIsTooSlowForASingleStep(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Board board = Jumble.board(random, 1 + random.below(30), 1 + random.below(30));
        Flow start = Flow.start(MIST, Area.of(Jumble.square(random, board)), Direction.EAST);
        Flow flow = start;
        for (int feet : new int[] {15, 0, 5, 20}) {
            flow = flow.advance(board, MIST, feet);
        }
        assertThat(flow.covered()).isEqualTo(start.advance(board, MIST, 40).covered());
    }
}
