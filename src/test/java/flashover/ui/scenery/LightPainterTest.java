package flashover.ui.scenery;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.audience.LightMap;
import flashover.grid.Square;
import flashover.storage.Table;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class LightPainterTest {
    private static final int GREY = 0xFF808080;
    private static final View VIEW = new View(21, -7, 3, 380, 70);

    private final Table table = Table.on("'time': 'night'", ".".repeat(20), ".".repeat(20), ".".repeat(20))
            .play("draw-edges", "'kind': 'wall', 'edges': ['E1|F1', 'E3|F3']")
            .play("draw-edges", "'kind': 'door', 'edges': ['E2|F2']")
            .play("lamp", "'at': 'D2', 'kind': 'torch'");

    private int[] paint(LightPainter painter, boolean repainted) {
        int[] floor = new int[VIEW.width() * VIEW.height()];
        Arrays.fill(floor, GREY);
        return painter.light(
                floor, repainted, table.encounter().board(), VIEW, LightMap.of(Table.RULES, table.encounter()));
    }

    /** How much redder than blue the middle of a square is. */
    private static int warmth(int[] pixels, String name) {
        Square square = Square.parse(name);
        int y = (int) VIEW.y(square.y() + 0.5);
        int colour = pixels[y * VIEW.width() + (int) VIEW.x(square.x() + 0.5)];
        return ((colour >> 16) & 255) - (colour & 255);
    }

    @Test
    void warmLightSpillsThroughADoorIntoTheBlueNight() {
        LightPainter painter = new LightPainter();
        int[] shut = paint(painter, true);
        assertThat(warmth(shut, "E2")).isPositive();
        assertThat(warmth(shut, "F2")).isNegative();

        table.play("door", "'edge': 'E2|F2', 'open': true");
        int[] open = paint(painter, false);
        assertThat(warmth(open, "F2")).isPositive();
        assertThat(warmth(open, "N2")).isNegative();
        assertThat(open).isEqualTo(paint(new LightPainter(), true));
    }
}
