package flashover.ui.scenery;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.audience.LightMap;
import flashover.audience.SceneryAreas;
import flashover.dice.SeededRandom;
import flashover.encounter.Encounter;
import flashover.encounter.FireState;
import flashover.encounter.Settings;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Jumble;
import flashover.grid.Square;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SceneryPainterTest {
    private static final int CELL = 20;
    private static final int SIDE = 12 * CELL;
    private static final View VIEW = new View(CELL, 0, 0, SIDE, SIDE);

    private final BoardBuilder draft = BoardBuilder.of(Collections.nCopies(12, ".".repeat(12)));

    @Property(tries = 12, seed = "1")
    void aFireLooksTheSameFromAnyViewAndAfterAnyOtherFrames(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Board board = Jumble.board(random, 40, 40);
        SceneryAreas fire = burning(board, board.open().minus(Jumble.scatter(random, board.all())));
        int cell = 7 + random.below(6);
        int moved = 1 + random.below(19);
        int seconds = random.below(10_000);

        SceneryPainter used = new SceneryPainter(null);
        paint(used, fire, new View(cell, -moved, -moved, SIDE, SIDE), seconds + 1);
        int[] whole = paint(used, fire, new View(cell, 0, 0, SIDE, SIDE), seconds);
        int[] panned = paint(new SceneryPainter(null), fire, new View(cell, -moved, -moved, SIDE, SIDE), seconds);

        for (int y = moved; y < SIDE; y++) {
            assertThat(Arrays.copyOfRange(panned, (y - moved) * SIDE, (y - moved + 1) * SIDE - moved))
                    .isEqualTo(Arrays.copyOfRange(whole, y * SIDE + moved, (y + 1) * SIDE));
        }
        assertThat(paint(used, fire, new View(cell, 0, 0, SIDE, SIDE), seconds + 1))
                .isNotEqualTo(whole);
    }

    @Test
    void noTwoBurningSquaresLookAlike() {
        Board board = draft.build();
        int[] pixels = paint(new SceneryPainter(null), burning(board, board.all()), VIEW, 0);
        assertThat(board.all().squares().stream().map(square -> pixelsOf(square, pixels)))
                .doesNotHaveDuplicates();
    }

    @Test
    void flamesAndSparksLickIntoTheNextSquareButNeverThroughAWall() {
        Area.parse("A6:F6").forEach(square -> draft.barrier(Edge.of(square, Direction.NORTH), Barrier.WALL));
        SceneryAreas fire = burning(draft.build(), Area.parse("A6:D8 I6:L8"));
        SceneryPainter scenery = new SceneryPainter(null);
        int[] first = paint(scenery, fire, VIEW, 0);
        Area moved = Area.union(
                IntStream.range(1, 30).boxed().toList(),
                frame -> differing(first, paint(scenery, fire, VIEW, frame / 7.0)));

        assertThat(moved).containsAll(Area.parse("I5:L5")).doesNotContainAnyElementsOf(Area.parse("A1:F5"));
        assertThat(moved)
                .allMatch(it -> scenery.moving()
                        .plus(Box.of(VIEW, it.x(), it.y(), 1, 1))
                        .equals(scenery.moving()));
    }

    private static SceneryAreas burning(Board board, Area fire) {
        return SceneryAreas.of(
                Encounter.on(board, "Test", 1, Settings.FOR_SCRIPTS)
                        .with(FireState.NONE.grownTo(List.of(new FireState.Fire(1, fire)))),
                LightMap.PLAIN_DAY);
    }

    private static Area differing(int[] one, int[] other) {
        return Area.block(new Square(0, 0), 12, 12)
                .filter(it -> !pixelsOf(it, one).equals(pixelsOf(it, other)));
    }

    private static List<Integer> pixelsOf(Square square, int[] pixels) {
        return IntStream.range(0, CELL * CELL)
                .mapToObj(i -> pixels[(square.y() * CELL + i / CELL) * SIDE + square.x() * CELL + i % CELL])
                .toList();
    }

    private static int[] paint(SceneryPainter scenery, SceneryAreas areas, View view, double seconds) {
        int[] pixels = new int[SIDE * SIDE];
        scenery.show(areas, view, FogPainter.NONE, true);
        scenery.paint(seconds, pixels);
        return pixels;
    }
}
