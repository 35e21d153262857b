package flashover.ui.scenery;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.SeededRandom;
import flashover.encounter.Encounter;
import flashover.encounter.FireState;
import flashover.encounter.Settings;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Jumble;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SceneryPainterTest {
    private static final int SIDE = 120;

    /** Which squares are painted once and copied, and which are cut off by the view's edge, must not show. */
    @Property(tries = 12, seed = "1")
    void aFireLooksTheSameFromAnyViewAndAfterAnyOtherFrames(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Board board = Jumble.board(random, 20, 20);
        Area fire = board.open().minus(Jumble.scatter(random, board.all()));
        Encounter encounter = Encounter.on(board, "Test", 1, Settings.FOR_SCRIPTS)
                .with(FireState.NONE.grownTo(List.of(new FireState.Fire(1, fire))));
        int cell = 7 + random.below(6);
        int moved = 1 + random.below(19);
        int frame = random.below(16);

        SceneryPainter used = scenery();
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

    private static SceneryPainter scenery() {
        return new SceneryPainter(ArtLoader.inForeground((id, progress) -> {
            throw new IllegalStateException(id);
        }));
    }

    private static int[] paint(SceneryPainter scenery, Encounter encounter, View view, int frame) {
        int[] pixels = new int[SIDE * SIDE];
        scenery.show(encounter, view, FogPainter.NONE, true);
        scenery.paint(frame, pixels);
        return pixels;
    }
}
