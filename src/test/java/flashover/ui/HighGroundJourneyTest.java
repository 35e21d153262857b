package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Settings;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** A ledge and an exit are drawn, climbed and left by. */
class HighGroundJourneyTest extends Journey {
    @Test
    void aLedgeIsPaintedAndClimbedToAnExitAndTheChaseEnds() {
        gm.choose("Quick room…").keys(KeyCode.ENTER).choose("Map").choose("High ground");
        gm.dragOver("D1", "F3").letGo().choose("Exit").click("E2").keys(KeyCode.ESCAPE);
        gm.keys(KeyCode.A).enter("Ayla").keys(KeyCode.ESCAPE);
        gm.dragOver(gm.creature("Ayla").at().toString(), "C2").letGo();
        gm.keys(KeyCode.SPACE).enter("12");
        assertThat(gm.sees()).contains("0 of 1 out");

        gm.dragOver("C2", "E2").letGo();
        assertThat(gm.sees()).contains("Ayla climbs up 10 ft", "1 of 1 out", "The whole party is out");

        assertThat(gm.choose("Bring Ayla back").sees()).contains("0 of 1 out", "Ayla's turn");
        assertThat(gm.choose("Gets out").choose("End the chase").sees()).contains("WHO GOT OUT", "Out: Ayla");
    }

    @Test
    void inAChaseADragBeyondTheSpeedTakesADash() {
        gm.choose("The Idol's Price");
        gm.interact(() -> gm.session().configure(it -> it.withChase(new Settings.Chase(null))));
        gm.keys(KeyCode.SPACE).enter("8").enter("3").enter("20").enter("2");

        assertThat(gm.sees()).contains("Cora's turn");
        gm.dragOver("L5", "P5").letGo();
        assertThat(gm.creature("Cora").used().timesDashed()).isZero();
        gm.dragOver("P5", "V5").letGo();
        assertThat(gm.creature("Cora").used().timesDashed()).isOne();
        assertThat(gm.sees()).doesNotContain("beyond their speed");
    }
}
