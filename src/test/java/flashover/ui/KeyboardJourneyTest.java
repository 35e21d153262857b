package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Creature;
import flashover.encounter.Question;
import flashover.grid.Square;
import flashover.rules.Condition;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** A GM who never touches the mouse is never left guessing. */
class KeyboardJourneyTest extends Journey {
    /** Ayla and Bram go before the fire. */
    private void start() {
        gm.choose("The Gilded Kettle")
                .keys(KeyCode.SPACE)
                .enter("25")
                .enter("24")
                .enter("8")
                .enter("5");
    }

    @Test
    void theCursorGoesWithTheTurnAndTheSelection() {
        start();
        Square bram = gm.creature("Bram").at();
        gm.keys(KeyCode.M, KeyCode.LEFT, KeyCode.ENTER, KeyCode.SPACE, KeyCode.M, KeyCode.RIGHT, KeyCode.ENTER);
        assertThat(gm.creature("Ayla").at()).hasToString("E12");
        assertThat(gm.creature("Bram").at()).isEqualTo(bram.plus(1, 0));

        gm.chord(KeyCode.SHORTCUT, KeyCode.UP).keys(KeyCode.M, KeyCode.LEFT, KeyCode.ENTER);
        assertThat(gm.creature("Ayla").at()).hasToString("D12");
    }

    @Test
    void oneEscapeTakesAMoveBackAndOneLetterExcusesItsSave() {
        start();
        gm.keys(KeyCode.M, KeyCode.UP, KeyCode.UP, KeyCode.ENTER);
        assertThat(gm.sees()).contains("Ayla breathes smoke");
        assertThat(gm.keys(KeyCode.ESCAPE).creature("Ayla").at()).hasToString("F12");

        gm.keys(KeyCode.M, KeyCode.UP, KeyCode.UP, KeyCode.ENTER, KeyCode.B);
        assertThat(gm.creature("Ayla").at()).hasToString("F10");
        assertThat(gm.creature("Ayla").has(Condition.HOLDING_BREATH)).isTrue();
    }

    @Test
    void aRollTakesItsLettersWhereverTheKeysWere() {
        start();
        gm.keys(KeyCode.M, KeyCode.UP, KeyCode.UP, KeyCode.ENTER);
        gm.interact(() -> gm.lookup("#map").query().requestFocus());
        assertThat(gm.keys(KeyCode.P).sees()).contains("Ayla withstands the fumes");
    }

    @Test
    void aKeyThatCanDoNothingSaysSo() {
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.D).sees()).contains("“Roll dice” needs a scene to be open.");
        start();
        assertThat(gm.keys(KeyCode.T).sees()).contains("“Carry someone” is not possible just now.");
    }

    @Test
    void aNewEncounterOpensReadyForThePartysNames() {
        gm.chord(KeyCode.SHORTCUT, KeyCode.N).enter("Ana, Borin").chord(KeyCode.SHORTCUT, KeyCode.ENTER);
        assertThat(gm.encounter().party()).extracting(Creature::name).containsExactly("Ana", "Borin");
    }

    @Test
    void anEnemyOfTheGmsOwnStandsWhereTheyChoose() {
        start();
        gm.keys(KeyCode.A).enter("Thug");
        assertThat(gm.sees()).contains("Thug: where?");
        assertThat(gm.keys(KeyCode.LEFT, KeyCode.LEFT, KeyCode.ENTER)
                        .creature("Thug")
                        .at())
                .hasToString("D12");
    }

    @Test
    void aRescuerBesideTwoChildrenIsAskedWhich() {
        gm.choose("The Weaver's House")
                .dragOver("F12", "S3")
                .letGo()
                .click("S3")
                .keys(KeyCode.T);
        assertThat(gm.sees()).contains("Carry whom?");
        gm.keys(KeyCode.TAB, KeyCode.SPACE);
        assertThat(gm.encounter().followers(gm.creature("Ayla")))
                .extracting(Creature::name)
                .containsExactly("Child 2");
    }

    @Test
    void aCriticalHitsDamageIsTypedAtItsVictim() {
        start();
        gm.keys(KeyCode.A)
                .enter("Thug")
                .keys(KeyCode.LEFT, KeyCode.ENTER)
                .choose("Who rolls the dice")
                .choose("Every die is typed");
        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.B).choose("19 Fatal mistake");
        for (Question.Ask ask : gm.session().game().question().asks()) {
            gm.enter(ask.request().roller().equals("Dain") ? "20" : "1");
        }
        assertThat(gm.sees()).contains("Thug lands a critical hit on Dain", "Ayla's turn");
        assertThat(gm.keys(KeyCode.DIGIT1).enter("2").creature("Dain").health().hp())
                .isEqualTo(26);
    }

    @Test
    void skippingTimeNamesThoseInDanger() {
        start();
        gm.keys(KeyCode.B, KeyCode.M, KeyCode.UP, KeyCode.UP, KeyCode.ENTER).chord(KeyCode.SHORTCUT, KeyCode.T);
        assertThat(gm.sees()).containsPattern("Still in danger.*Ayla");
    }

    @Test
    void aSharedTurnIsAboutSomeoneWhoCanAct() {
        gm.choose("The Weaver's House").choose("Child 1").keys(KeyCode.DIGIT4, KeyCode.ENTER, KeyCode.SPACE);
        gm.enter("25")
                .enter("24")
                .enter("23")
                .enter("22")
                .choose("Child 1")
                .keys(KeyCode.H)
                .enter("stable");
        for (int turn = 0; turn < 5; turn++) {
            gm.keys(KeyCode.SPACE);
        }
        assertThat(gm.sees())
                .contains("Child 1 and 3 others", "Damage or heal Child 2")
                .doesNotContain("can do nothing");
    }
}
