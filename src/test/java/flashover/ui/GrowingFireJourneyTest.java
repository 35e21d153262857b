package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.rules.Pace;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** A Cinematic fire, by mouse and keys. */
class GrowingFireJourneyTest extends Journey {
    @Test
    void aFireBuildsAndItsWarningIsVetoedAndEachPartCanBeSwitchedOff() {
        gm.choose("The Weaver's House").choose("Players roll their d20s").choose("The app rolls all");
        for (int turn = 0;
                turn < 60 && gm.encounter().building().buildUp().coming().isEmpty();
                turn++) {
            gm.keys(KeyCode.SPACE);
        }
        assertThat(gm.sees()).contains("Warning: ", "On the fire's next turn", "of the building is alight");
        assertThat(gm.choose("Veto").encounter().building().buildUp().coming()).isEmpty();

        gm.chord(KeyCode.SHORTCUT, KeyCode.COMMA).choose("Backdraft").choose("Save");
        Pace cinematic = gm.session().rules().paces().get(1).pace();
        assertThat(gm.encounter().settings().pace()).isEqualTo(cinematic.withBackdraft(false));
    }
}
