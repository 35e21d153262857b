package flashover.narration;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Hazard;
import flashover.storage.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

class HazardWordsTest {
    @Test
    void aComingHazardsRowAndLogNameTheRoundThatItArrivesInOnEveryTurn() {
        Table table = Table.on("", ".".repeat(30), ".".repeat(30))
                .add("Ayla", "Y1", 20, "'hp': 30")
                .add("Bram", "Y2", 5, "'hp': 30")
                .play("hazard", "'kind': 'acid-river', 'origin': 'A1', 'initiative': 10, 'delay': 3")
                .play("start");
        List<String> words = List.of("in 3 rounds", "in 2 rounds", "next round", "this round");
        while (table.hazard().stage() == Hazard.Stage.COMING) {
            String expected = words.get(table.encounter().round() - 1);
            assertThat(HazardWords.status(table.encounter(), table.hazard())).isEqualTo("Arrives " + expected);
            if (table.encounter().turn().belongsTo(table.creature("Ayla"))
                    && table.encounter().round() < 4) {
                assertThat(table.play("next").said()).contains("arrives " + expected);
            } else {
                table.play("next");
            }
        }
        assertThat(table.encounter().round()).isEqualTo(4);
    }
}
