package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.grid.Square;
import flashover.play.FireCommand;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.Size;
import flashover.storage.Home;
import flashover.storage.RulesFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Nothing that the GM has done is lost by going back, by closing, or by sharing the folder with another computer. */
class LostWorkJourneyTest extends Journey {
    private Encounter roomInRound(int round) {
        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N).keys(KeyCode.ENTER);
        gm.interact(() -> gm.session().play(new FireCommand.Ignite(Square.parse("C3"), Size.MEDIUM)));
        while (gm.encounter().round() < round) {
            gm.keys(KeyCode.SPACE);
        }
        gm.session().saving().flush();
        return gm.encounter();
    }

    private Path save() {
        return gm.session().saving().folder().path().resolve("encounter.json");
    }

    @Test
    void goingBackIsAStepWithNewDiceAndTheGameLeftIsListedApart() {
        Encounter left = roomInRound(3);
        assertThat(gm.choose("File").choose("Reset to as prepared").encounter().seed())
                .isNotEqualTo(left.seed());
        gm.keys(KeyCode.SPACE).choose("File").choose("Go back to a restore point…");
        assertThat(gm.sees()).contains("GAMES THAT YOU LEFT", "Left in round 3");
        gm.keys(KeyCode.ESCAPE).chord(KeyCode.SHORTCUT, KeyCode.Z).chord(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(gm.encounter()).isEqualTo(left);
    }

    @Test
    void aSlipInPrepIsUndoneAfterAnotherEncounterAndARestart() {
        Encounter prepared = roomInRound(0);
        Encounter slipped = gm.click("C3").encounter();
        assertThat(slipped).isNotEqualTo(prepared);
        gm.chord(KeyCode.SHORTCUT, KeyCode.O).choose("The Gilded Kettle");
        gm.chord(KeyCode.SHORTCUT, KeyCode.O).choose(prepared.name()).restart();
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.Z).encounter()).isEqualTo(prepared);
        gm.restart();
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.Y).encounter()).isEqualTo(slipped);
    }

    @Test
    void aSaveFromAnotherComputerIsKeptAndBothAreShown() throws IOException {
        Encounter ours = roomInRound(1);
        Path save = save();
        String theirs = Files.readString(save).replace(ours.name(), "From the desk");
        Files.writeString(save, theirs);
        gm.keys(KeyCode.SPACE).session().saving().flush();
        assertThat(save).hasContent(theirs);
        assertThat(gm.sees()).contains("changed outside this window");
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.O).sees())
                .contains("From the desk", ours.name(), "Conflict copy");
    }

    @Test
    void theKeptPartyIsUntouchedByAFightAndByAMonsterAddedOnTheWrongSide() {
        Sheet kept = Sheet.of("Ayla").withLevel(9);
        new Home(home).party().add(kept);
        gm.choose("The Gilded Kettle")
                .choose("Ayla")
                .keys(KeyCode.E)
                .choose("Evasion")
                .choose("Save");
        assertThat(gm.creature("Ayla").sheet().evasion()).isTrue();
        assertThat(gm.keys(KeyCode.A).enter("Ogre").creature("Ogre").side()).isEqualTo(Side.PARTY);
        assertThat(new Home(home).party().read()).containsExactly(kept);

        gm.choose("Ogre").choose("Creature").choose("Keep in the party");
        assertThat(new Home(home).party().read()).map(Sheet::name).containsExactly("Ayla", "Ogre");
    }

    @Test
    void anEncounterKeepsItsHouseRulesAndSaysHowTheFoldersDiffer() throws IOException {
        roomInRound(1);
        gm.choose("File").choose("Export…").until(() -> gm.sees().contains("Exported"));
        Files.delete(home.resolve("rules/calm.json"));
        gm.restart();
        assertThat(gm.session().rules().battlefield().eventOn()).isEqualTo(21);
        assertThat(gm.sees()).contains("battlefield, eventOn: 21 in this encounter");

        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.R).choose("Reload").keys(KeyCode.ESCAPE);
        assertThat(gm.session().rules()).isEqualTo(RulesFiles.builtIn());
        gm.chord(KeyCode.SHORTCUT, KeyCode.I)
                .until(() -> gm.session().rules().battlefield().eventOn() == 21);
    }

    @Test
    void anEntryIsCopiedOutEditedAndReloaded() throws IOException {
        roomInRound(0);
        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.R)
                .choose("Tiny\nsquares: 1, height: 2")
                .choose("Copy as a house rule");
        Path file = home.resolve("rules/sizes.tiny.json");
        assertThat(gm.sees()).contains(file.toString());
        Files.writeString(file, Files.readString(file).replace("2", "1"));
        assertThat(gm.choose("Reload").sees()).contains("Tiny (house rule)\nsquares: 1, height: 1");
    }

    @Test
    void anExportIsNamedForItsEncounterAndEndsInJson() {
        gm.choose("The Gilded Kettle")
                .choose("File")
                .choose("Export…")
                .until(() -> Files.exists(home.resolve("shared.json")));
        assertThat(gm.suggestedName).isEqualTo("The Gilded Kettle.json");
    }

    @Test
    void aLargeLibraryIsSearchedAndMakesOnlyTheCardsInView() throws IOException {
        Encounter room = roomInRound(0);
        String save = Files.readString(save());
        for (int i = 0; i < 300; i++) {
            Files.writeString(
                    Files.createDirectories(home.resolve("encounters/" + i)).resolve("encounter.json"),
                    save.replace(room.name(), "Cellar " + i));
        }
        gm.chord(KeyCode.SHORTCUT, KeyCode.O).choose("Search your encounters").write("cellar", 0);
        assertThat(gm.settle().lookup(".library-card").queryAll()).hasSizeBetween(12, 40);
        ScrollPane page = gm.lookup(".page > .scroll-pane").query();
        gm.interact(() -> page.setVvalue(0.5));
        gm.until(() -> gm.sees().contains("Cellar 22"));
        assertThat(gm.lookup(".library-card").queryAll()).hasSizeBetween(12, 40);
        gm.choose("Search your encounters").write(" 217", 0);
        assertThat(gm.choose("Cellar 217").encounter().name()).isEqualTo("Cellar 217");
    }
}
