package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import javafx.scene.Node;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class ManualJourneyTest extends Journey {
    @Test
    void aNewGmIsOfferedTheFirstScene() {
        gm.choose("Your first scene, in five minutes");
        assertThat(gm.sees()).contains("a burning tavern", "10.");
        Map.of(
                        "Running a game", "Taking turns",
                        "The map", "From the keyboard",
                        "A burning building", "two clocks",
                        "Spells", "Every spell of both SRDs",
                        "Outrun hazards", "river")
                .forEach((page, words) -> assertThat(gm.choose(page).sees()).contains(words));
    }

    @Test
    void helpReachesTheRulesWhoseLinksLeadToAHeading() {
        gm.choose("Help").choose("Rules and rulings");
        assertThat(gm.sees()).contains("Rounds", "Room, in squares").doesNotContain("**", "|---");
        gm.clickOn(words("setting"));
        gm.settle();
        Node page = gm.lookup(".manual-page").query();
        Node heading = words("Settings");
        assertThat(page.localToScene(page.getLayoutBounds()).contains(heading.localToScene(heading.getLayoutBounds())))
                .isTrue();
    }

    private Node words(String words) {
        return gm.lookup(".manual .words")
                .match(node -> node instanceof Text text && text.getText().equals(words))
                .query();
    }
}
