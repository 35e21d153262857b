package flashover.ui.scenery;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.Luck;
import flashover.encounter.Blaze;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Jumble;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SceneryTest {
    private static final int SIDE = 120;

    /** Which squares are painted once and copied, and which are cut off by the view's edge, must not show. */
    @Property(tries = 12, seed = "1")
    void aFireLooksTheSameFromAnyViewAndAfterAnyOtherFrames(@ForAll long seed) {
        Luck luck = new Luck(seed);
        Board board = Jumble.board(luck, 20, 20);
        Area fire = board.open().minus(Jumble.scatter(luck, board.all()));
        Encounter encounter = Encounter.on(board, "Test", 1, Settings.FOR_SCRIPTS)
                .with(Blaze.NONE.grownTo(List.of(new Blaze.Fire(1, fire))));
        int cell = 7 + luck.below(6);
        int moved = 1 + luck.below(19);
        int frame = luck.below(16);

        Scenery used = scenery();
        paint(used, encounter, new View(cell, -moved, -moved, SIDE, SIDE), frame + 1);
        int[] whole = paint(used, encounter, new View(cell, 0, 0, SIDE, SIDE), frame);
        int[] panned = paint(scenery(), encounter, new View(cell, -moved, -moved, SIDE, SIDE), frame);

        for (int y = moved; y < SIDE; y++) {
            assertThat(Arrays.copyOfRange(panned, (y - moved) * SIDE, (y - moved + 1) * SIDE - moved))
                    .isEqualTo(Arrays.copyOfRange(whole, y * SIDE + moved, (y + 1) * SIDE));
        }
        assertThat(paint(used, encounter, new View(cell, 0, 0, SIDE, SIDE), frame + 1))
                .isNotEqualTo(whole);
    }

    private static Scenery scenery() {
        return new Scenery(Easel.inForeground((id, progress) -> {
            throw new IllegalStateException(id);
        }));
    }

    private static int[] paint(Scenery scenery, Encounter encounter, View view, int frame) {
        int[] pixels = new int[SIDE * SIDE];
        scenery.show(encounter, view, Shroud.NONE, true);
        scenery.paint(frame, pixels);
        return pixels;
    }
}
