package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.play.RosterCommand;
import flashover.rules.Sheet;
import flashover.ui.kit.Ui;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

/** What the GM types is read as it was meant, and shown as it was typed. */
class TextJourneyTest extends Journey {
    @Test
    void anAnswerIsASumAndDamageIsDice() {
        gm.choose("The Gilded Kettle").keys(KeyCode.SPACE).enter("2d6");
        assertThat(gm.sees()).contains("Type what the dice showed");
        gm.enter("20+5").enter("12").enter("8").enter("5");
        assertThat(gm.creature("Ayla").initiative()).isEqualTo(25);

        int before = gm.creature("Bram").health().hp();
        gm.choose("Bram").enter("2d4+1 cold");
        assertThat(before - gm.creature("Bram").health().hp()).isBetween(3, 9);
        assertThat(gm.sees()).contains("2d4+1");
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.Z)
                        .creature("Bram")
                        .health()
                        .hp())
                .isEqualTo(before);
    }

    @Test
    void aRightToLeftNameIsIsolatedInALabel() {
        gm.choose("The Gilded Kettle");
        gm.interact(() -> gm.session()
                .play(new RosterCommand.Add(
                        Sheet.of("שרה"),
                        gm.session().encounter().find("Ayla").at().plus(0, -1),
                        null,
                        null,
                        null,
                        false)));
        assertThat(gm.choose("שרה").sees()).contains("Damage or heal \u2068שרה\u2069");
    }

    @Test
    void aLabelIsCutShortOnlyBetweenGraphemes() {
        for (String one : List.of("👨‍👩‍👧", "🇧🇷", "👍🏽")) {
            List<String> shown = new ArrayList<>();
            gm.interact(() -> {
                Label label = Ui.label("ab" + one.repeat(30));
                Group root = (Group) new Scene(new Group(label)).getRoot();
                for (int width = 50; width < 120; width++) {
                    label.setMaxWidth(width);
                    root.applyCss();
                    root.layout();
                    shown.add(((Text) label.lookup(".text")).getText());
                }
            });
            assertThat(shown)
                    .allSatisfy(text -> assertThat(text.replace(one, "")).isEqualTo("ab..."));
        }
    }
}
