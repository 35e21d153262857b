package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Edge;
import flashover.grid.Square;
import flashover.rules.Condition;
import java.io.IOException;
import java.nio.file.Files;
import javafx.geometry.Point2D;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

/** What a GM does at the table, by mouse and keys. */
class JourneyTest extends Journey {
    @BeforeEach
    void openTheTavern() {
        gm.choose("The Gilded Kettle");
    }

    /** Ayla goes first, before the fire can spread. */
    private void start() {
        gm.keys(KeyCode.SPACE).enter("25").enter("12").enter("8").enter("5");
    }

    @Test
    void aTavernFireIsPlayedUndoneAndFoundAgainAfterARestart() {

        start();
        assertThat(gm.sees()).contains("Round 1", "Ayla's turn");
        for (int turn = 0; turn < 14; turn++) {
            gm.keys(KeyCode.SPACE);
        }
        assertThat(gm.sees()).contains("Round 3", "Ayla's turn", "The fire gains");

        gm.choose("Hold breath").dragOver("F12", "F10", "E7").letGo();
        assertThat(gm.sees()).contains("Ayla is in the fire", "Dexterity save, DC 13");
        assertThat(gm.encounter().fire().burning()).contains(gm.creature("Ayla").at());
        gm.keys(KeyCode.SPACE);
        assertThat(gm.session().game().question())
                .as("Space never rolls a player's die")
                .isNotNull();
        gm.click("D6");
        assertThat(gm.session().game().question())
                .as("nor does a stray click lose the step")
                .isNotNull();
        gm.enter("9");
        assertThat(gm.sees()).contains("Ayla is burned", "Dex 9 against DC 13");
        assertThat(gm.creature("Ayla").at()).hasToString("E7");
        assertThat(gm.creature("Ayla").health().hp()).isBetween(28, 34);

        Encounter burned = gm.encounter();
        gm.click("D6").click("E6");
        assertThat(gm.encounter().fire().scorched()).hasToString("D6:E6");
        gm.chord(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(gm.encounter().fire().burning())
                .isEqualTo(burned.fire().burning().minus(Area.parse("D6")));

        Encounter left = gm.encounter();
        gm.restart();
        assertThat(gm.encounter()).isEqualTo(left);
        assertThat(gm.sees()).contains("Round 3", "Ayla douses D6").doesNotContain("douses E6");
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.Z).encounter().fire()).isEqualTo(burned.fire());
    }

    @Test
    void aQuickRoomRunsAtOneKeyARoundWithNoTokens() {
        gm.choose("File").choose("Quick room…").write("25", 0).type(KeyCode.TAB);
        gm.enter("25").click("C3");
        assertThat(gm.encounter().fire().burning()).hasToString("C3");
        for (int round = 1; round <= 2; round++) {
            gm.keys(KeyCode.SPACE);
            Area fresh = gm.encounter().fire().fresh();
            assertThat(gm.sees()).contains("Round " + round, "New: " + fresh, "Fire: DC 13 Dex, 2d4");
            assertThat(gm.encounter().fire().burning()).hasSize(round + 1);
        }
        assertThat(gm.click("C3").encounter().fire().scorched()).hasToString("C3");
        assertThat(gm.encounter().creatures()).isEmpty();
    }

    @Test
    void aTurnIsPlayedFromTheKeyboardAloneAndItsRollChanged() {
        start();
        gm.keys(KeyCode.M, KeyCode.UP, KeyCode.UP, KeyCode.ENTER, KeyCode.F);
        assertThat(gm.creature("Ayla").at()).hasToString("F10");
        assertThat(gm.creature("Ayla").has(Condition.SUFFOCATING)).isTrue();
        gm.keys(KeyCode.L).enter("20");
        assertThat(gm.creature("Ayla").health().hp()).isEqualTo(36);
        assertThat(gm.sees()).contains("Ayla withstands the fumes").doesNotContain("chokes");
        gm.keys(KeyCode.DIGIT7).enter(" fire");
        assertThat(gm.creature("Ayla").health().hp()).isEqualTo(29);
        gm.keys(KeyCode.DOWN).chord(KeyCode.SHIFT, KeyCode.DOWN);
        assertThat(gm.encounter().board().barrier(Edge.parse("F11|F12"))).isEqualTo(Barrier.DOOR);
    }

    @Test
    void aRouteGoesRoundTheFireUnlessAWaypointSaysOtherwise() {
        start();
        gm.dragOver("F12", "F10", "D4").letGo().choose("Held their breath");
        assertThat(gm.creature("Ayla").at()).hasToString("D4");
        gm.dragOver("D4", "D5", "D6").keys(KeyCode.SPACE).moveTo(gm.at("D9"), Motion.DIRECT);
        assertThat(gm.letGo().sees()).contains("Ayla is in the fire");
        assertThat(gm.keys(KeyCode.ESCAPE).creature("Ayla").at()).hasToString("D4");
    }

    @Test
    void aCreatureIsAddedGivenAConditionEditedAndRemoved() {
        gm.keys(KeyCode.A)
                .enter("Old_Tom")
                .choose("Old_Tom")
                .choose("Conditions…")
                .choose("Poisoned");
        assertThat(gm.creature("Old_Tom").conditions()).containsExactly(new Condition("poisoned"));
        gm.keys(KeyCode.E).choose("Max hit points").enter("lots");
        assertThat(gm.sees()).contains("Max hit points must be a whole number");
        gm.eraseText(4);
        assertThat(gm.enter("11").sees()).contains("11/11");
        assertThat(gm.keys(KeyCode.DELETE).creature("Old_Tom")).isNull();
    }

    @Test
    void toolsReturnToPlayAndADragPansWithoutDousing() {
        gm.choose("Wind").click("H9");
        assertThat(gm.encounter().smoke().rooms()).doesNotContain(Square.parse("H9"));
        gm.choose("Ignite").choose("Medium").click("S10").click("S10");
        assertThat(gm.encounter().fire().scorched()).hasToString("S10");
        Encounter before = gm.encounter();
        Point2D corner = gm.at("A1");
        gm.dragOver("D6").moveBy(40, 0);
        assertThat(gm.letGo().encounter()).isSameAs(before);
        assertThat(gm.at("A1").getX()).isGreaterThan(corner.getX() + 30);
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.DIGIT0).at("A1")).isEqualTo(corner);
    }

    @Test
    void fifteenCreaturesFitWithoutScrolling() {
        gm.keys(KeyCode.A).write("Guard", 0);
        gm.choose("How many").enter("8");
        ScrollPane list = gm.settle().lookup(".initiative .scroll-pane").query();
        assertThat(gm.encounter().creatures()).hasSize(15);
        assertThat(list.getContent().getLayoutBounds().getHeight())
                .isLessThanOrEqualTo(list.getViewportBounds().getHeight());
    }

    @Test
    void theThemeIsRememberedAndBrokenHouseRulesDoNotStopTheApp() throws IOException {
        gm.choose("View").choose("Light theme");
        Files.writeString(
                Files.createDirectories(home.resolve("rules")).resolve("mine.json"), "{\"fire\": {\"initiativ\": 1}}");
        gm.restart();
        assertThat(gm.session().preferences().get().light()).isTrue();
        assertThat(gm.sees()).contains("the built-in rules are in force", "mine.json, line 1", "The Gilded Kettle");
    }
}
