package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.grid.Square;
import flashover.narration.Words;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Outrunning a hazard, by mouse and keys. */
class ChaseJourneyTest extends Journey {

    @Test
    void aRiverIsPlacedTriggeredFledAndUndone() {
        gm.choose("The Alchemist's Sluice").choose("Acid River").choose("Remove");
        gm.choose("Hazard")
                .choose("Kind of hazard")
                .choose("Raging River")
                .choose("Traits…")
                .choose("Speed, ft")
                .chord(KeyCode.SHORTCUT, KeyCode.A)
                .enter("15");
        gm.choose("East").click("C3");
        Hazard placed = gm.encounter().hazards().get(0);
        assertThat(placed.origin()).as("clipped to the passage").hasToString("C3:C4");
        assertThat(gm.sees()).contains("Armed: on your word");

        gm.keys(KeyCode.SPACE).enter("40").enter("39").enter("38").enter("37").choose("Trigger Raging River");
        Encounter triggered = gm.encounter();
        assertThat(gm.choose("Dash").sees()).contains("60 ft left", "Dash 1 of this encounter");
        gm.dragOver("H4", "K4", "N6").letGo().keys(KeyCode.SPACE, KeyCode.SPACE, KeyCode.SPACE, KeyCode.SPACE);
        while (gm.session().game().question() != null) {
            gm.keys(KeyCode.P);
        }
        assertThat(gm.encounter().hazards().get(0).covered())
                .contains(Square.parse("F4"))
                .doesNotContain(gm.creature("Ayla").at());
        assertThat(gm.sees()).contains("Its front is at");

        for (int step = 0; step < 6; step++) {
            gm.chord(KeyCode.SHORTCUT, KeyCode.Z);
        }
        assertThat(gm.encounter()).isEqualTo(triggered);
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.Z).encounter().hazards()).containsExactly(placed);
    }

    @Test
    void aHazardRunsWithNoTokensAndTheGmsOwnIsKept() {
        gm.choose("Quick room…")
                .keys(KeyCode.ENTER)
                .choose("Hazard")
                .choose("Traits…")
                .choose("Name")
                .chord(KeyCode.SHORTCUT, KeyCode.A)
                .write("Mud", 0);
        gm.choose("Speed, ft").chord(KeyCode.SHORTCUT, KeyCode.A).write("10", 0);
        gm.choose("Surges on").chord(KeyCode.SHORTCUT, KeyCode.A).write("7", 0);
        gm.choose("Keep in my list")
                .choose("Use these")
                .choose("East")
                .click("A3")
                .choose("Trigger Mud")
                .keys(KeyCode.SPACE);
        assertThat(gm.sees()).contains("Mud moves 10 ft", "Its front is at C1 to C6");
        gm.restart();
        assertThat(gm.session().rules().hazard("my-mud").speed()).isEqualTo(10);
    }

    @Test
    void aRoomFillsAndIsDrained() {
        gm.choose("Quick room…")
                .keys(KeyCode.ENTER)
                .choose("Hazard")
                .choose("Kind of hazard")
                .choose("Rising Water");
        gm.choose("Traits…")
                .choose("Rises, ft")
                .chord(KeyCode.SHORTCUT, KeyCode.A)
                .enter("3");
        gm.choose("Traits…")
                .choose("Surges on")
                .chord(KeyCode.SHORTCUT, KeyCode.A)
                .enter("7");
        gm.click("C3").choose("Trigger Rising Water").keys(KeyCode.SPACE, KeyCode.SPACE);
        assertThat(gm.sees()).contains("Rising Water rises, and is 4 ft deep");
        assertThat(gm.choose("Drain Rising Water").encounter().water()).isEmpty();
    }

    @Test
    void aMistsRowCountsDownWhileWindClearsIt() {
        gm.choose("Quick room…")
                .keys(KeyCode.ENTER)
                .choose("Hazard")
                .choose("Kind of hazard")
                .choose("Poison Mist");
        gm.click("C3")
                .choose("Trigger Poison Mist")
                .keys(KeyCode.SPACE)
                .choose("Wind")
                .click("C3");
        int rounds = gm.encounter().hazards().get(0).course().clearing().get(0).untilRound() - 1;
        assertThat(gm.sees()).contains("wind clears it in " + Words.countdown(rounds));
        assertThat(gm.keys(KeyCode.SPACE).sees()).contains("wind clears it in " + Words.countdown(rounds - 1));
    }
}
