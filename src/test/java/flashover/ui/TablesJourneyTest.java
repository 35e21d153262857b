package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Zone;
import flashover.grid.Area;
import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Events, a city fire and the rules in force, by mouse and keys. */
class TablesJourneyTest extends Journey {
    @Test
    void anEventIsPickedChangedAndVetoed() {
        gm.choose("The Gilded Kettle")
                .keys(KeyCode.SPACE)
                .enter("25")
                .enter("12")
                .enter("8")
                .enter("5");
        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.B).choose("12 Vermin").choose("Bats");
        assertThat(gm.encounter().zones()).extracting(Zone::name).containsExactly("Bats");
        assertThat(gm.sees()).contains("The walls begin to move");
        assertThat(gm.choose("Pick").choose("Extreme favor").encounter().zones())
                .extracting(Zone::name)
                .containsExactly("Extreme favor");
        assertThat(gm.choose("Veto").encounter().zones()).isEmpty();
    }

    @Test
    void aCityBurnsByTypedDice() {
        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F);
        assertThat(gm.sees()).contains("A scare", "14.4%", "The city engulfed", "1.9%");
        gm.choose("Your d12s, in order").enter("8, 9, 4").choose("Next hour").keys(KeyCode.ESCAPE);
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F).sees()).contains("Hour 2 of 4");
        assertThat(gm.choose("To the end").sees()).contains("Result 4: A standing shell", "People suspect arson");
    }

    @Test
    void whenEveryDieIsTypedTheCityFireAsksForEachThatItNeeds() {
        gm.choose("The Gilded Kettle").choose("Players roll their d20s").choose("Every die is typed");
        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F).choose("Your d12s, in order");
        assertThat(gm.enter("8").enter("9").enter("4").sees()).contains("Hour 1 of 4", "d12: 8 · d12: 9 · d12: 4");
    }

    @Test
    void skippingACityFiresDieShowsNoFire() {
        gm.choose("The Gilded Kettle").choose("Players roll their d20s").choose("Every die is typed");
        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F).choose("Let it burn");
        assertThat(gm.choose("Skip").sees()).doesNotContain("Hour", "Something went wrong");

        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F).choose("Your own modifier");
        assertThat(gm.enter("-3").enter("8").sees()).contains("Hour 1 of 5");
    }

    @Test
    void aHouseRuleIsReloadedWithoutARestart() throws IOException {
        gm.choose("The Gilded Kettle");
        Files.writeString(
                home.resolve("rules/calm.json"),
                "{\"battlefield\": {\"check\": \"1d20\", \"eventOn\": 30, \"mostEvents\": 6}}");
        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.R).choose("Reload");
        assertThat(gm.session().game().rules().battlefield().eventOn()).isEqualTo(30);
    }

    @Test
    void anEventIsVetoedBeforeThePlayersRoll() {
        gm.choose("The Gilded Kettle")
                .keys(KeyCode.SPACE)
                .enter("25")
                .enter("12")
                .enter("8")
                .enter("5");
        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.B).choose("17 Fatigue");
        assertThat(gm.session().game().question()).isNotNull();
        assertThat(gm.sees()).contains("Your arms have noticed");
        assertThat(gm.choose("Veto").sees())
                .contains("nothing happens, in place of fatigue", "Re-roll")
                .doesNotContain("Veto");
        assertThat(gm.session().game().question()).isNull();
    }

    @Test
    void aRollThatIsAwaitedShowsItsSubjectAndKeepsFormsShut() {
        gm.choose("The Gilded Kettle").keys(KeyCode.SPACE).enter("25");
        assertThat(gm.session().requests().spotlight().get())
                .isEqualTo(Area.of(gm.creature("Bram").at()));
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.K).sees())
                .contains("A roll is wanted first")
                .doesNotContain("Collapse now");
        gm.enter("12").enter("8").enter("5");
        assertThat(gm.session().requests().spotlight().get()).isEqualTo(Area.NONE);
    }

    @Test
    void dashIsOfferedOnlyWhileTheActionIsFreeButItsKeyStillWorks() {
        gm.choose("The Gilded Kettle")
                .keys(KeyCode.SPACE)
                .enter("25")
                .enter("12")
                .enter("8")
                .enter("5");
        assertThat(gm.choose("Dash").sees().lines()).doesNotContain("Dash");
        assertThat(gm.keys(KeyCode.X).sees()).contains("90 ft left");
    }
}
