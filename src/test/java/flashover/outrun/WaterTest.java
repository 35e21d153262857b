package flashover.outrun;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.storage.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Wading, swimming, drowning, and catching a friend. */
class WaterTest {
    private static Table flood(Table table, int depth) {
        return table.play(
                "hazard",
                "'kind': 'rising-water', 'name': 'Flow', 'initiative': 20, 'surge': 7, 'origin': 'A1', 'height': "
                        + depth);
    }

    private static Table cellar(String header) {
        return Table.on(header, "....").play("room", "'at': 'A1', 'ceiling': 8");
    }

    /** A river along row 1 sweeps Ayla past Bram, who is on a bank so many feet high. */
    private static Table sweptPast(int bank, String bram) {
        return Table.on("", ".".repeat(20), ".".repeat(20))
                .play("floor", "'squares': 'A2:T2', 'feet': " + bank)
                .add("Ayla", "C1", 2, "'hp': 90")
                .add("Bram", "H2", 1, bram)
                .play(
                        "hazard",
                        "'kind': 'raging-river', 'initiative': 20, 'surge': 7, 'origin': 'A1', 'heading': 'east'")
                .play("start", "'dice': {'hazard-save:Ayla': [1]}");
    }

    private static int chances(Table table) {
        return Grabbing.chances(Table.RULES, table.encounter()).size();
    }

    @ParameterizedTest
    @CsvSource({"medium, 3, 5", "medium, 4, 10", "medium, 7, 10", "small, 1, 5", "small, 2, 10"})
    void waterSlowsOnceItIsOverHalfACreaturesHeight(String size, int depth, int feet) {
        Table table = flood(Table.on("", "....").add("Ayla", "B1", 1, "'size': '" + size + "'"), depth);
        table.play("start").play("next").play("move", "'who': 'Ayla', 'path': ['C1']");
        assertThat(table.feetMoved("Ayla")).isEqualTo(feet);
        assertThat(table.conditions("Ayla")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"6, 10", "7, 15"})
    void wadingIsDifficultTerrainAndSwimmingAddsToIt(int depth, int feet) {
        Table table = Table.on("", "....").add("Ayla", "B1", 1, "").add("Bram", "C1", 0, "");
        flood(table, depth).play("start").play("next").play("move", "'who': 'Ayla', 'path': ['C1']");
        assertThat(table.feetMoved("Ayla")).isEqualTo(feet);
    }

    @Test
    void atTheCeilingACreatureHoldsItsBreathAndThenDrownsUntilTheWaterIsDrained() {
        Table table = flood(cellar("").add("Ayla", "B1", 1, "'hp': 20"), 7).play("start");
        assertThat(table.conditions("Ayla")).isEmpty();
        assertThat(table.rounds(1).conditions("Ayla")).containsExactlyInAnyOrder("underwater", "holding-breath");
        assertThat(table.rounds(9).play("next").conditions("Ayla")).contains("holding-breath");
        assertThat(table.rounds(1).play("next").conditions("Ayla")).contains("suffocating");
        assertThat(table.rounds(2).play("next").hp("Ayla")).isZero();
        assertThat(table.play("end-hazard", "'hazard': 'Flow'").conditions("Ayla"))
                .doesNotContain("underwater", "suffocating");
    }

    @Test
    void in2024DrowningExhaustsAndAirTakesThatAway() {
        Table table = flood(cellar("'edition': '2024'").add("Ayla", "B1", 1, "'hp': 20"), 8)
                .play("start")
                .rounds(12);
        assertThat(table.creature("Ayla").exhaustion()).isEqualTo(2);
        assertThat(table.play("end-hazard", "'hazard': 'Flow'").conditions("Ayla"))
                .isEmpty();
    }

    @Test
    void oneThatBreathesWaterNeverHoldsItsBreath() {
        Table table = flood(cellar("").add("Frog", "B1", 1, "'from': 'giant frog'"), 8)
                .play("start")
                .rounds(12);
        assertThat(table.conditions("Frog")).containsExactly("underwater");
    }

    @ParameterizedTest
    @CsvSource({"unconscious, 7, true", "restrained, 7, true", "unconscious, 6, false", "poisoned, 7, false"})
    void theHelplessSinkInWaterOverTheirHeads(String condition, int depth, boolean sinks) {
        Table table = Table.on("", "....")
                .add("Ayla", "B1", 1, "")
                .play("condition", "'who': 'Ayla', 'add': '" + condition + "'");
        assertThat(flood(table, depth).play("start").conditions("Ayla").contains("holding-breath"))
                .isEqualTo(sinks);
    }

    @Test
    void anAllyOnTheBankPullsTheSweptOutBesideIt() {
        Table table = sweptPast(10, "");
        assertThat(table.conditions("Ayla")).contains("restrained", "holding-breath");
        table.play("grab", "'who': 'Bram', 'whom': 'Ayla', 'dice': {'grab:Bram': [15]}");
        assertThat(table.creature("Ayla").at()).hasToString("G2");
        assertThat(table.conditions("Ayla")).isEmpty();
        assertThat(table.creature("Bram").used().reaction()).isTrue();
    }

    @Test
    void aFailedGrabSpendsTheReaction() {
        Table table = sweptPast(10, "").play("grab", "'who': 'Bram', 'whom': 'Ayla', 'dice': {'grab:Bram': [14]}");
        assertThat(table.creature("Ayla").at()).hasToString("O1");
        assertThat(table.refusal("grab", "'who': 'Bram', 'whom': 'Ayla'")).contains("reaction");
    }

    @Test
    void thereIsNoGrabFromTooHighOrByAFoeOrOnceTheTurnHasGoneOn() {
        assertThat(chances(sweptPast(15, ""))).isOne();
        assertThat(chances(sweptPast(20, ""))).isZero();
        assertThat(chances(sweptPast(10, "'side': 'enemy'"))).isZero();
        assertThat(chances(sweptPast(10, "").play("next"))).isZero();
    }
}
