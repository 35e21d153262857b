package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.grid.Square;
import flashover.rules.HazardTraits;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Making a scene fair, by mouse and keys. */
class ForecastJourneyTest extends Journey {
    private String waitFor(String words) {
        for (int tries = 0; tries < 400 && !gm.sees().contains(words); tries++) {
            gm.sleep(200);
        }
        String seen = gm.sees();
        assertThat(seen).contains(words);
        return seen;
    }

    private Hazard hazard() {
        return gm.encounter().hazards().get(0);
    }

    @Test
    void theFiguresFollowTheHazardsSpeedAndPlace() {
        Encounter prepared = gm.choose("The Last Breath").encounter();
        gm.choose("Forecast");
        assertThat(waitFor("The whole party gets out in"))
                .contains("If each dashes", "Armed hazards go off", "Reached within 3 rounds");
        assertThat(gm.keys(KeyCode.PERIOD).sees()).contains("Reached within 4 rounds");
        assertThat(gm.encounter()).isSameAs(prepared);

        gm.choose("Speed 15");
        assertThat(hazard().traits().speed()).isEqualTo(15);
        waitFor("The whole party gets out every time");

        gm.choose("Move").click("S13");
        assertThat(hazard().origin()).contains(Square.parse("S13"));
        waitFor("The whole party gets out in");

        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.Z)
                        .chord(KeyCode.SHORTCUT, KeyCode.Z)
                        .encounter())
                .isEqualTo(prepared);
        assertThat(gm.keys(KeyCode.F).sees()).doesNotContain("Can they make it?");
    }

    @Test
    void exitsAreMarkedAndUnmarkedAndAWaitingRollIsLeftAlone() {
        gm.choose("The Alchemist's Sluice")
                .keys(KeyCode.F)
                .choose("Mark exits")
                .dragOver("B16", "B17", "C18")
                .letGo();
        assertThat(gm.encounter().board().extras().exits()).isEmpty();
        waitFor("There is no way outdoors");

        gm.chord(KeyCode.SHIFT, KeyCode.X).click("M4");
        waitFor("The whole party gets out every time");

        assertThat(gm.keys(KeyCode.SPACE).sees())
                .contains("As before this roll", "The whole party gets out every time");
        assertThat(gm.session().game().question()).isNotNull();
    }

    @Test
    void theKeyboardReachesTheSliderAndTheSpeed() {
        gm.choose("The Glass Column").chord(KeyCode.SHORTCUT, KeyCode.F);
        assertThat(gm.keys(KeyCode.RIGHT, KeyCode.RIGHT).sees()).contains("Reached within 5 rounds");
        int speed = hazard().traits().speed();

        // Past Mark exits, four cards and the choice of hazard.
        IntStream.range(0, 7).forEach(control -> gm.keys(KeyCode.TAB));
        gm.keys(KeyCode.UP, KeyCode.UP);
        assertThat(hazard().traits().speed()).isEqualTo(speed + 10);
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.Z).sees().lines()).contains(Integer.toString(speed + 5));
    }

    private Gm typeSpeed(String text) {
        gm.clickOn(".spinner .text-field");
        gm.chord(KeyCode.SHORTCUT, KeyCode.A).keys(KeyCode.BACK_SPACE).write(text, 0);
        return gm;
    }

    @Test
    void whatIsTypedIntoTheSpeedChangesOnlyTheSpeed() {
        gm.choose("The Alchemist's Sluice").keys(KeyCode.F).choose("Ayla");

        typeSpeed("a50").keys(KeyCode.ENTER);
        assertThat(hazard().traits().speed()).isEqualTo(50);
        assertThat(gm.creature("Ayla").health().hp()).isEqualTo(36);
        assertThat(gm.session().panels().current().get()).isNull();

        assertThat(typeSpeed("").keys(KeyCode.ENTER).sees().lines()).contains("50");
        typeSpeed("70").keys(KeyCode.ESCAPE);
        assertThat(hazard().traits().speed()).isEqualTo(50);

        typeSpeed("99999").keys(KeyCode.SPACE);
        assertThat(hazard().traits().speed()).isEqualTo(HazardTraits.FASTEST);
        assertThat(gm.session().game().question()).isNotNull();
    }

    @Test
    void theHeadStartAndTheDamageAreTunedLikeTheSpeed() {
        gm.choose("The Alchemist's Sluice").keys(KeyCode.F);
        gm.choose("Odds by").choose("head start").choose("Head start 3");
        gm.choose("Odds by").choose("damage").choose("Damage 4");

        assertThat(hazard().course().delay()).isEqualTo(3);
        assertThat(hazard().traits().effect().damage()).hasToString("4d10");
    }

    @Test
    void aNewChaseOpensWithItsHeadStartFound() {
        gm.choose("New encounter").choose("Chase").choose("Place").choose("Canyon");
        gm.choose("Play this").until(gm.session()::atTable);

        assertThat(gm.encounter().name()).isEqualTo("Canyon: Acid River");
        assertThat(gm.encounter().board().extras().exits()).isNotEmpty();
        assertThat(hazard().stage()).isEqualTo(Hazard.Stage.COMING);
        assertThat(hazard().course().delay()).isBetween(1, 5);
    }

    @Test
    void theFiresDangerIsSetInThePane() {
        gm.choose("The Gilded Kettle").keys(KeyCode.F);
        waitFor("The party is clear");
        gm.choose("Danger level").choose("Minimal danger, 1d4");

        assertThat(gm.encounter().settings().danger()).isEqualTo("minimal");
    }

    @Test
    void theMapOfAFireKeepsItsSizeAtTheStart() {
        gm.choose("The Gilded Kettle").keys(KeyCode.F);
        waitFor("The party is clear");
        double height = gm.map().getHeight();

        gm.keys(KeyCode.SPACE, KeyCode.A);

        assertThat(gm.encounter().turn().playing()).isTrue();
        assertThat(gm.map().getHeight()).isEqualTo(height);
    }
}
