package flashover.outrun;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.grid.Square;
import flashover.storage.Table;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FloorHeightsTest {
    private static Table release(Table table, String kind, String more) {
        return table.play(
                        "hazard",
                        "'kind': '%s', 'initiative': 20, 'surge': 7, 'heading': 'east', %s".formatted(kind, more))
                .play("start");
    }

    private static Table raise(Table table, String squares, int feet) {
        return table.play("floor", "'squares': '%s', 'feet': %d".formatted(squares, feet));
    }

    private static List<Integer> heights(Table table) {
        return table.hazard().covered().squares().stream()
                .map(square -> table.hazard()
                        .heightAt(table.encounter().board(), square)
                        .feet())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"raging-river", "avalanche", "poison-mist", "rising-water"})
    void aFlowIsShallowerOnEachStepUpUntilOneIsAWall(String kind) {
        Table stairs = raise(raise(raise(Table.on("", "........"), "C1", 4), "D1", 8), "E1:H1", 10);
        assertThat(heights(release(stairs, kind, "'origin': 'A1', 'height': 10")))
                .containsExactly(10, 10, 6, 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"raging-river", "avalanche", "poison-mist", "rising-water"})
    void itsHeightComesBackBeyondAStepButItCannotClimbOutOfADrop(String kind) {
        Table uneven = raise(raise(Table.on("", "........"), "B1", 4), "D1:E1", -20);
        assertThat(heights(release(uneven, kind, "'origin': 'A1', 'height': 10")))
                .containsExactly(10, 6, 10, 10, 10);
    }

    @Test
    void aRiverTurnsAtACliffAndFlowsRoundAHighRock() {
        Table canyon = raise(Table.on("", "........", "........", "........", "........"), "F1:H4 A3:C4", 30);
        assertThat(release(canyon, "raging-river", "'origin': 'A1:A2'").hazard().covered())
                .hasToString("A1:E2 D3:E4");
        Table rock = raise(Table.on("", ".".repeat(9), ".".repeat(9), ".".repeat(9)), "D2", 30);
        assertThat(heights(release(rock, "raging-river", "'origin': 'A1:A3'")))
                .hasSize(26)
                .containsOnly(10);
    }

    @Test
    void anExplosionGoesOverALedgeOnceItHasGrownHigher() {
        Table table =
                release(raise(Table.on("", "......"), "C1:F1", 40), "fiery-explosion", "'origin': 'A1', 'speed': 20");
        assertThat(table.hazard().covered()).hasToString("A1:B1");
        assertThat(heights(table.rounds(1))).containsExactly(60, 60, 20, 20, 20, 20);
    }

    @Test
    void risingWaterReachesADaisAndThenTheStoreyAboveInTheirTime() {
        Table table = Table.on("'stairs': [['A1', 'E1']]", "...#..").play("room", "'at': 'E1', 'height': 10");
        release(raise(table, "C1", 5), "rising-water", "'origin': 'B1'").rounds(4);
        assertThat(heights(table)).containsExactly(5, 5);
        assertThat(heights(table.rounds(1))).containsExactly(6, 6, 1);
        assertThat(table.rounds(4).hazard().covered()).doesNotContain(Square.parse("E1"));
        assertThat(heights(table.rounds(1))).containsExactly(11, 11, 6, 1, 1);
    }

    @Test
    void risingWaterGoesOutdoorsAndOnRisingWhileTimeIsSkipped() {
        Table table =
                release(Table.on("", "..,,"), "rising-water", "'origin': 'A1'").play("skip", "'minutes': 5");
        assertThat(heights(table)).containsExactly(51, 51, 51, 51);
    }
}
