package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class ManualJourneyTest extends Journey {
    @Test
    void aNewGmIsOfferedTheFirstScene() {
        gm.choose("Your first scene, in five minutes");
        assertThat(gm.sees()).contains("a burning tavern", "10.");
    }

    @Test
    void helpReachesTheRulesAndEveryOtherPage() {
        gm.choose("Help").choose("Rules and rulings");
        assertThat(gm.sees()).contains("Rounds", "Room, in squares").doesNotContain("**", "|---");
        Map.of(
                        "Running a game", "Turns and dice",
                        "Monsters", "printed text is its source",
                        "Spells", "Every spell of both SRDs",
                        "Outrun hazards", "river",
                        "Battlefield events", "veto",
                        "Your own maps", "How walls become squares",
                        "The players' screen", "Framing",
                        "The forecast", "heat map",
                        "House rules", "rules/",
                        "Saved games", "There is no Save step")
                .forEach((page, words) -> assertThat(gm.choose(page).sees()).containsIgnoringCase(words));
    }
}
