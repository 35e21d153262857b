package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Graphemes;
import flashover.play.CityCommand;
import flashover.rules.Sheet;
import flashover.town.Towns;
import java.io.IOException;
import java.nio.file.Files;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class CityJourneyTest extends Journey {
    private String playersSee() {
        return gm.sees(gm.playersWindow().orElseThrow());
    }

    @Test
    void anImportedTownBurnsFromTheFirstSparkThroughABuildingToTheAftermath() throws IOException {
        Files.writeString(home.resolve("shared.json"), Towns.exported(Towns.grid(9, 9)));
        gm.chord(KeyCode.SHORTCUT, KeyCode.I).until(() -> gm.sees().contains("Where does it start?"));
        gm.choose("The town's map").choose("Name the building…").enter("The Mill");
        gm.choose("Players roll their d20s").choose("Every die is typed");
        gm.keys(KeyCode.SPACE).enter("9");
        assertThat(gm.sees())
                .contains("Hour 1", "Fire breaks out in The Mill", "2.1%")
                .doesNotContain("Result");

        gm.keys(KeyCode.SPACE).enter("9").choose("Go in");
        assertThat(gm.sees()).contains("Resident 1", "Ready to start");
        assertThat(gm.map().tool().get().name()).isEqualTo("Play");
        gm.restart();
        gm.choose("Back to the town")
                .keys(KeyCode.SPACE)
                .choose("Rally the townsfolk")
                .enter("15");
        gm.interact(() -> gm.displays.add(new Rectangle2D(1400, 0, 480, 270)));
        gm.choose("Players' screen");
        assertThat(gm.sees()).contains("Result 8", "0 of 3 saved", "Persuasion 15 against DC");
        assertThat(playersSee()).contains("Hour 3", "rallies the townsfolk").doesNotContain("8", "9");

        for (int hour = 3; hour <= 8; hour++) {
            gm.keys(KeyCode.SPACE);
        }
        assertThat(gm.sees()).contains("The aftermath", "Of 81 buildings, 6 lost", "The Mill (burnt out)");
        gm.choose("Save the picture…");
        assertThat(ImageIO.read(home.resolve("shared.png").toFile()).getWidth()).isEqualTo(2200);
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.Z).sees())
                .contains("Hour 8")
                .doesNotContain("homeless");
    }

    @Test
    void aGeneratedTownIsAKindOfNewEncounter() {
        gm.chord(KeyCode.SHORTCUT, KeyCode.N).choose("City fire").choose("Play this");
        gm.until(() -> gm.sees().contains("Where does it start?"));

        assertThat(gm.encounter().town().size()).isGreaterThan(200);
        assertThat(gm.sees()).contains("The Temple", "Moderate");
    }

    @Test
    void damageAndHealingAreTypedInTheTownAsInAFight() {
        gm.interact(() -> gm.session().home().party().add(Sheet.of("Ayla").withHp(20)));
        gm.chord(KeyCode.SHORTCUT, KeyCode.N).choose("City fire").choose("Play this");
        gm.until(() -> gm.sees().contains("Where does it start?"));

        gm.choose("Ayla · 20 / 20").enter("7 fire").enter("+2").keys(KeyCode.H).enter("poisoned");
        assertThat(gm.sees()).contains("Ayla · 15 / 20 · Poisoned", "Ayla takes 7 fire");
    }

    @Test
    void thePartyIsCarriedOutOfACityOnceItsFireIsOutAndIntoAnother() {
        gm.interact(() -> gm.session().home().party().add(Sheet.of("Ayla").withHp(20)));
        gm.chord(KeyCode.SHORTCUT, KeyCode.N).choose("City fire").choose("Play this");
        gm.until(() -> gm.sees().contains("Where does it start?"));
        gm.choose("Ayla · 20 / 20").enter("7");
        gm.interact(() -> gm.session().play(new CityCommand.PrepareCity(0, null, null)));
        gm.choose("Players roll their d20s")
                .choose("Every die is typed")
                .keys(KeyCode.SPACE)
                .enter("3");
        assertThat(gm.sees()).doesNotContain("Next encounter…", "Long rest");
        for (int hour = 1; hour <= 3; hour++) {
            gm.keys(KeyCode.SPACE);
        }
        assertThat(gm.keys(KeyCode.ESCAPE).sees()).contains("It is out", "Next encounter…", "Long rest");

        String carry = "Carry over from " + Graphemes.abbreviate(gm.encounter().name(), 24);
        gm.chord(KeyCode.SHORTCUT, KeyCode.N).choose("City fire").choose("Play this");
        gm.until(() -> gm.sees().contains("Where does it start?"));
        assertThat(gm.choose(carry).sees()).contains("Ayla · 13 / 20");
    }
}
