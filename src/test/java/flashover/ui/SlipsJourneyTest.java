package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.BuildingState;
import flashover.encounter.Encounter;
import flashover.play.TurnCommand;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.storage.Home;
import flashover.storage.KeptParty;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

/** A slip of the hand, or a form left open, changes nothing that the GM did not mean to. */
class SlipsJourneyTest extends Journey {
    private Gm started() {
        return gm.choose("The Gilded Kettle")
                .keys(KeyCode.SPACE)
                .enter("25")
                .enter("12")
                .enter("8")
                .enter("5");
    }

    private KeptParty party() {
        return new Home(home).party();
    }

    @Test
    void deletingAWordOfDamageLeavesTheCreature() {
        started().choose("Bram").write("7 fir", 0);
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.BACK_SPACE).creature("Bram"))
                .isNotNull();
        assertThat(gm.keys(KeyCode.ESCAPE, KeyCode.BACK_SPACE).creature("Bram")).isNull();
    }

    @Test
    void escapeClearsTheSelectionEvenWhileATooltipShows() {
        gm.choose("The Gilded Kettle").choose("Cook").moveBy(2, 0);
        gm.until(() -> gm.listWindows().stream().anyMatch(Tooltip.class::isInstance));
        assertThat(gm.session().selection().all()).hasSize(1);
        assertThat(gm.keys(KeyCode.ESCAPE).session().selection().all()).isEmpty();
    }

    @Test
    void redoWaitsWhileTheLibraryIsOpen() {
        started()
                .keys(KeyCode.SPACE)
                .chord(KeyCode.SHORTCUT, KeyCode.Z)
                .chord(KeyCode.SHORTCUT, KeyCode.O)
                .chord(KeyCode.SHORTCUT, KeyCode.Y)
                .keys(KeyCode.ESCAPE);
        assertThat(gm.sees()).contains("Ayla's turn").doesNotContain("Something went wrong");
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.Y).sees()).contains("Redone");
    }

    @Test
    void aPingWithThePointerOffTheMapAsksWhere() {
        assertThat(started().choose("Magmin 1").keys(KeyCode.P).sees()).contains("Where? Click a square");
    }

    @Test
    void aDoorKeyWithNoDoorDoesNothing() {
        int steps = started().encounter().steps();
        assertThat(gm.chord(KeyCode.SHIFT, KeyCode.LEFT).sees())
                .contains("There is no door or window on the west side");
        assertThat(gm.encounter().steps()).isEqualTo(steps);
    }

    @Test
    void latecomersAreKeptOnlyOnceTheyHaveJoined() {
        started().keys(KeyCode.A).write("Eve, Fay\tp", 0);
        gm.choose("Keep in the party for later encounters").choose("Add");
        assertThat(party().read()).isEmpty();
        gm.enter("9").keys(KeyCode.ESCAPE);
        assertThat(party().read()).extracting(Sheet::name).containsExactly("Eve");
        assertThat(gm.creature("Fay")).isNull();
    }

    @Test
    void anEditInAnOldEncounterChangesOnlyThatFieldOfTheKeptSheet() {
        started();
        Sheet kept = Sheet.of("Ayla").withLevel(9);
        party().add(kept);
        gm.keys(KeyCode.E)
                .choose("Evasion")
                .choose("Make this change in the kept party too")
                .choose("Save");
        assertThat(party().find("Ayla"))
                .returns(9, Sheet::level)
                .returns(gm.creature("Ayla").sheet().evasion(), Sheet::evasion)
                .isNotEqualTo(kept);
    }

    @Test
    void clocksThatWereLeftAloneAreNotWoundBack() {
        started().chord(KeyCode.SHORTCUT, KeyCode.K).chord(KeyCode.SHORTCUT, KeyCode.R);
        BuildingState building = gm.encounter().building();
        assertThat(building.structures().get(0).burned()).isPositive();
        assertThat(gm.choose("Set").encounter().building()).isEqualTo(building);
    }

    @Test
    void aCommandThatOutlastsItsSceneIsRefused() {
        Encounter left = started().encounter();
        gm.chord(KeyCode.SHORTCUT, KeyCode.O);
        assertThat(WaitForAsyncUtils.waitFor(
                        WaitForAsyncUtils.asyncFx(() -> gm.session().play(new TurnCommand.Next()))))
                .isFalse();
        assertThat(gm.keys(KeyCode.ESCAPE).encounter()).isEqualTo(left);
    }

    @Test
    void theKeptPartyIsBroughtIntoAQuickRoom() {
        new Home(home).party().add(Sheet.of("Brannoc").asCreature("Brannoc", Side.PARTY, false));
        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N).keys(KeyCode.ENTER);
        gm.choose("Bring in the party").click("C3");
        assertThat(gm.creature("Brannoc").at()).hasToString("C3");
        assertThat(gm.encounter().fire().alight()).isFalse();
        assertThat(gm.sees()).doesNotContain("Bring in the party");
    }
}
