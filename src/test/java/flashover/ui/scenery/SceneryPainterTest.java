package flashover.ui.scenery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import flashover.audience.LightMap;
import flashover.audience.SceneryAreas;
import flashover.dice.SeededRandom;
import flashover.encounter.Encounter;
import flashover.encounter.FireState;
import flashover.encounter.Settings;
import flashover.encounter.TimeOfDay;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Jumble;
import flashover.grid.Square;
import flashover.rules.HazardTraits;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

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

    @Test
    void aMoveIsPlayedOutInHalfASecondAndAnUndoIsNot() {
        SceneryAreas before = flowing(HazardTraits.Look.WATER, "A2:B3", "B2:B3", "B2:B3");
        SceneryAreas after = flowing(HazardTraits.Look.WATER, "A2:L3", "C2:L3", "L2:L3");
        SceneryPainter scenery = new SceneryPainter(null);
        paint(scenery, before, VIEW, 0);

        assertThat(blue(paint(scenery, after, VIEW, 1))).isEqualTo(Area.parse("A2:C3"));
        assertThat(blue(paint(scenery, after, VIEW, 1.25))).isEqualTo(Area.parse("A2:H3"));
        assertThat(blue(paint(scenery, after, VIEW, 1.5))).isEqualTo(Area.parse("A2:L3"));
        assertThat(scenery.advancing()).isFalse();
        paint(scenery, before, VIEW, 2);
        assertThat(scenery.advancing()).isFalse();
    }

    @Test
    void aTailClearsAsItsFrontRunsOn() {
        SceneryPainter scenery = new SceneryPainter(null);
        paint(scenery, flowing(HazardTraits.Look.WATER, "A2:B3", "B2:B3", "B2:B3"), VIEW, 0);
        SceneryAreas after = flowing(HazardTraits.Look.WATER, "K2:L3", "C2:L3", "L2:L3");
        paint(scenery, after, VIEW, 1);
        assertThat(blue(paint(scenery, after, VIEW, 1.25))).isEqualTo(Area.parse("G2:H3"));
    }

    @Test
    void aRiverHasNoBankWhereItRunsOutOfSight() {
        SquarePatterns river = new SquarePatterns(draft.build(), VIEW, Area.parse("C3:E5"), Area.parse("A1:B12"));
        Area.Builder westBank = new Area.Builder();
        Area.Builder eastBank = new Area.Builder();
        river.forEachInside((x, y, pattern) -> {
            if (!SquarePatterns.goesOn(pattern, Direction.WEST)) {
                westBank.add(new Square(x, y));
            }
            if (!SquarePatterns.goesOn(pattern, Direction.EAST)) {
                eastBank.add(new Square(x, y));
            }
        });
        assertThat(westBank.build()).isEqualTo(Area.NONE);
        assertThat(eastBank.build()).isEqualTo(Area.parse("E3:E5"));
    }

    @Test
    void nightDimsWaterButNotLava() {
        assertThat(greenOf(HazardTraits.Look.WATER, TimeOfDay.NIGHT))
                .isLessThan(greenOf(HazardTraits.Look.WATER, TimeOfDay.DAY));
        assertThat(greenOf(HazardTraits.Look.LAVA, TimeOfDay.NIGHT))
                .isEqualTo(greenOf(HazardTraits.Look.LAVA, TimeOfDay.DAY));
    }

    private static int greenOf(HazardTraits.Look look, TimeOfDay time) {
        return HazardLook.of(look, time).surface().colours()[Rim.FULL * Surface.LEVELS + Surface.LEVELS / 2] >> 8 & 255;
    }

    @Test
    void aCurrentTurnsWithItsRiver() {
        Area river = Area.parse("A1:J2 I3:J12");
        Board board = draft.build();
        Current current = new Current(board, VIEW, river, new StepCounts(board, Area.parse("I12:J12"), river), 1);
        assertThat(current.angle(2, 0)).isCloseTo(0, within(0.6));
        assertThat(current.angle(8, 8)).isCloseTo(Math.PI / 2, within(0.1));
    }

    /** The light on the whole of an area has to hold steady, however much its details flicker. */
    @ParameterizedTest
    @EnumSource(HazardTraits.Look.class)
    void noHazardFlashes(HazardTraits.Look look) {
        SceneryAreas hazard = flowing(look, "A1:L12", "L1:L12", "L1:L12");
        SceneryPainter scenery = new SceneryPainter(null);
        double[] brightness = IntStream.range(0, 30)
                .mapToDouble(frame -> IntStream.of(paint(scenery, hazard, VIEW, frame / 15.0))
                        .map(it -> it >> 8 & 255)
                        .average()
                        .orElseThrow())
                .toArray();
        for (int i = 2; i < brightness.length; i++) {
            assertThat(brightness[i]).isCloseTo(brightness[i - 2], within(25.0));
        }
    }

    private SceneryAreas flowing(HazardTraits.Look look, String area, String fresh, String front) {
        SceneryAreas.Flow flow =
                new SceneryAreas.Flow(look, false, Area.parse(area), Area.parse(fresh), Area.parse(front));
        return new SceneryAreas(
                draft.build(),
                Area.NONE,
                Area.NONE,
                Area.NONE,
                Area.NONE,
                Area.NONE,
                List.of(flow),
                List.of(),
                LightMap.PLAIN_DAY);
    }

    /** The squares that have more blue than red in the middle, which the floor has not. */
    private static Area blue(int[] pixels) {
        return Area.block(new Square(0, 0), 12, 12).filter(it -> {
            int middle = pixelsOf(it, pixels).get(CELL * (CELL + 1) / 2);
            return (middle & 255) > (middle >> 16 & 255);
        });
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
