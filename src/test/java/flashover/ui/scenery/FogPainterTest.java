package flashover.ui.scenery;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.audience.LightMap;
import flashover.audience.SceneryAreas;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Square;
import flashover.rules.HazardTraits;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FogPainterTest {
    private static final int CELL = 20;
    private static final int SIDE = 12 * CELL;
    private static final int GREEN = 0xFF00FF00;
    private static final int RED = 0xFFFF0000;

    private final BoardBuilder draft = BoardBuilder.of(Collections.nCopies(12, ".".repeat(12)));

    /** The known floor is green, and the rest is red. */
    private int[] fogged(Area known) {
        Board board = draft.build();
        int[] pixels = IntStream.range(0, SIDE * SIDE)
                .map(i -> known.contains(i % SIDE / CELL, i / SIDE / CELL) ? GREEN : RED)
                .toArray();
        Raster raster = new Raster();
        raster.aim(new View(CELL, 0, 0, SIDE, SIDE), pixels);
        new FogPainter(board.all().minus(known), Area.NONE, Area.NONE, null).paint(raster, board);
        return pixels;
    }

    private static int green(int[] pixels, int x, int y) {
        return pixels[y * SIDE + x] >> 8 & 255;
    }

    @Test
    void aRiverThatIsOnlyRememberedIsDimmedUnlessItGlows() {
        assertThat(shareLeftOf(HazardTraits.Look.ACID)).isBetween(0.3, 0.5);
        assertThat(shareLeftOf(HazardTraits.Look.LAVA)).isEqualTo(1);
    }

    private double shareLeftOf(HazardTraits.Look look) {
        Area river = Area.parse("A1:F12");
        Area none = Area.NONE;
        List<SceneryAreas.Flow> flows = List.of(new SceneryAreas.Flow(look, false, river, none, none));
        SceneryAreas scenery =
                new SceneryAreas(draft.build(), none, none, none, none, none, flows, List.of(), LightMap.PLAIN_DAY);
        int[] pixels = IntStream.range(0, SIDE * SIDE).map(i -> GREEN).toArray();
        new FogPainter(none, river, none, null)
                .finish(scenery, new View(CELL, 0, 0, SIDE, SIDE), null)
                .darken(pixels, List.of());
        return green(pixels, 2 * CELL, 2 * CELL) / 255.0;
    }

    @Test
    void theFloorIsLitRightUpToAWallAndNotAPixelBeyond() {
        Area.parse("D1:D12").forEach(square -> draft.barrier(Edge.of(square, Direction.EAST), Barrier.WALL));
        int[] pixels = fogged(Area.parse("A1:D12"));
        assertThat(green(pixels, 4 * CELL - 1, 100)).isEqualTo(255);
        assertThat(green(pixels, 4 * CELL, 100)).isLessThan(16);
    }

    @Test
    void aStaircaseOfSquaresIsDrawnAsAnEvenSlopeThatShowsNothingUnknown() {
        int[] pixels = fogged(Area.block(new Square(0, 0), 12, 12).filter(it -> it.x() + it.y() < 12));
        var alongTheEdge = IntStream.range(4 * CELL, 8 * CELL)
                .map(x -> green(pixels, x, SIDE + CELL / 2 - x))
                .summaryStatistics();
        assertThat(alongTheEdge.getMin()).isGreaterThan(50);
        assertThat(alongTheEdge.getMax() - alongTheEdge.getMin()).isLessThan(25);
        assertThat(IntStream.of(pixels).map(it -> it >> 16 & 255).max().orElseThrow())
                .isLessThan(16);
    }
}
