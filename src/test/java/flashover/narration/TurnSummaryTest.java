package flashover.narration;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.narration.TurnSummary.Summary;
import flashover.storage.Table;
import org.junit.jupiter.api.Test;

class TurnSummaryTest {
    private static Summary of(Table table) {
        return new TurnSummary(Table.RULES, table.encounter()).summary(null);
    }

    @Test
    void aGmWithAPaperMatIsGivenTheSquaresAndTheSaves() {
        Table table = Table.on("'partyLevel': 5, 'off': ['smoke']", "..");
        assertThat(of(table).headline()).isEqualTo("Nothing burns yet");
        table.play("ignite", "'at': 'A1'");
        assertThat(of(table).headline()).isEqualTo("Ready to start");

        Summary round = of(table.play("start", "'dice': {'spread': [3]}"));
        assertThat(round.headline()).isEqualTo("The fire gains 1 square");
        assertThat(round.happened()).isEqualTo("New: B1");
        assertThat(round.terms()).isEqualTo("Fire: DC 13 Dex, 2d4, half on a save");
        assertThat(of(table.rounds(1)).headline()).isEqualTo("The fire gains nothing");
    }

    @Test
    void aCreaturesTurnSaysWhatIsLeftOfIt() {
        Table table =
                Table.room("'seed': 1").add("Ayla", "A1", 25, "'speed': 30").play("start");
        Summary turn = of(table.play("move", "'who': 'Ayla', 'path': ['B1', 'C1']"));
        assertThat(turn.headline()).isEqualTo("Ayla's turn");
        assertThat(turn.standing()).startsWith("20 ft left · action free");
        assertThat(turn.terms()).isEmpty();
    }

    @Test
    void aHazardsTurnIsHeadedByItsAdvance() {
        Table table = Table.on("'seed': 1", ".".repeat(30))
                .play(
                        "hazard",
                        "'kind': 'lava-river', 'name': 'Flow', 'initiative': 20, 'origin': 'A1', 'heading': 'east'")
                .play("start", "'dice': {'surge:Flow': [1]}");
        assertThat(of(table).headline()).isEqualTo("Flow moves 60 ft");
        assertThat(of(table).terms()).startsWith("Flow: ");
    }

    @Test
    void theEndCountsTheFallen() {
        Table table = Table.room("'seed': 1")
                .add("Ayla", "A1", 25, "'hp': 10")
                .add("Bram", "B1", 5, "'hp': 10")
                .play("start")
                .play("damage", "'who': 'Ayla', 'amount': 10")
                .play("damage", "'who': 'Bram', 'amount': 20")
                .play("end");
        assertThat(of(table).happened()).isEqualTo("It lasted 1 round.\nDead: Bram.\nDown: Ayla.");
    }

    @Test
    void whatAHazardLeftIsNamedToWhoeverStandsInIt() {
        Table table = Table.on("'seed': 1", ".".repeat(30))
                .add("Ayla", "C1", 10, "'hp': 500")
                .play(
                        "hazard",
                        "'kind': 'lava-river', 'name': 'Flow', 'initiative': 20, 'origin': 'A1', 'heading': 'east'")
                .play("start", "'dice': {'hazard-save:Ayla': [20]}")
                .play("next");
        assertThat(of(table).standing()).endsWith("in Flow");
        assertThat(of(table.play("end-hazard", "'hazard': 'Flow'")).standing()).endsWith("in Lava lake");
    }

    @Test
    void aCreatureInAPitIsToldWhatTheClimbCosts() {
        Table table = Table.room("'terrain': {'pit': 'B2'}").add("Ayla", "B2", 5, "");
        assertThat(new Explanations(Table.RULES, table.encounter()).statuses(table.creature("Ayla")))
                .isEqualTo("In a pit · 60 ft to climb out");
    }
}
