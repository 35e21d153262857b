package flashover.outrun;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.Luck;
import flashover.encounter.Flood;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Jumble;
import flashover.rules.Traits;
import flashover.storage.RulesFiles;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BillowTest {
    private static final Traits MIST = RulesFiles.builtIn().hazard("poison-mist");

    @Property(tries = 60, seed = "1")
    void turnsAddUpEvenWhenOneIsTooSlowForASingleStep(@ForAll long seed) {
        Luck luck = new Luck(seed);
        Board board = Jumble.board(luck, 1 + luck.below(30), 1 + luck.below(30));
        Flood spring = Billow.spring(Area.of(Jumble.square(luck, board)));
        Flood flood = spring;
        for (int steps : new int[] {3, 0, 1, 4}) {
            flood = Billow.run(board, MIST, flood, steps);
        }
        assertThat(flood.covered()).isEqualTo(Billow.run(board, MIST, spring, 8).covered());
    }
}
