package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.building.BuildingCollapse;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.ui.map.MapPoint;
import java.nio.file.Files;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

/** From the library to the end of a building, by mouse and keys. */
class PrepJourneyTest extends Journey {

    private String at(String name) {
        return gm.creature(name).at().toString();
    }

    /** Passes every roll that is asked for. */
    private void pass() {
        while (gm.settle().session().game().question() != null) {
            gm.keys(KeyCode.P);
        }
    }

    @Test
    void aNewEncounterIsPlayedThroughARescueACollapseAndADigOut() {
        gm.choose("New encounter")
                .choose("Add to the party")
                .enter("Ayla, Bram")
                .choose("Another building")
                .choose("Play this");
        String doorstep = at("Ayla");
        Square hall = gm.creature("Ayla").at().plus(0, -1);
        assertThat(gm.encounter().board().ground(hall)).isEqualTo(Ground.FLOOR);
        assertThat(gm.sees()).contains("Engulfed in", "Saved 0 of 3", "A beam has come down");

        gm.dragOver(at("Cat"), doorstep, hall.toString())
                .letGo()
                .keys(KeyCode.SPACE)
                .enter("40")
                .enter("39");
        gm.choose("Carry Cat")
                .dragOver(doorstep, hall.toString(), hall.plus(0, 3).toString())
                .letGo();
        assertThat(gm.sees()).contains("Saved 1 of 3", "Cat is safe outside");

        gm.choose("Let go")
                .choose("Hold breath")
                .dragOver(at("Ayla"), doorstep, hall.toString())
                .letGo();
        pass();
        gm.choose("Clocks").choose("Collapse now").keys(KeyCode.F);
        assertThat(gm.sees()).contains("Collapsed", "Ayla is pinned");

        gm.keys(KeyCode.SPACE)
                .dragOver(at("Bram"), hall.plus(0, 3).toString(), doorstep)
                .letGo()
                .choose("Dig")
                .click(hall.toString())
                .enter("15");
        assertThat(gm.sees()).contains("Bram digs out " + hall);
        assertThat(BuildingCollapse.pinned(gm.creature("Ayla"))).isFalse();

        gm.restart();
        assertThat(gm.choose("File").choose("New encounter…").sees()).contains("Ayla", "Bram");
    }

    @Test
    void aRoomIsDrawnWithADoorThatSmokeRespects() {
        gm.choose("New encounter")
                .choose("Building")
                .choose("A blank map, to draw on")
                .choose("Play this");
        gm.dragOver("C3", "D4", "F6").letGo().dragOver("G3", "H4", "J6").letGo();
        gm.choose("Door").clickOn(gm.at(new MapPoint(6, 3.5)), Motion.DIRECT);
        gm.choose("Name a room").click("H4").enter("Vault");
        gm.keys(KeyCode.ESCAPE, KeyCode.I).click("C3").keys(KeyCode.SPACE, KeyCode.SPACE);
        assertThat(gm.encounter().smoke().rooms()).hasToString("C3:F6");
        gm.clickOn(gm.at(new MapPoint(6, 3.5)), Motion.DIRECT);
        assertThat(gm.keys(KeyCode.SPACE).encounter().smoke().rooms()).hasToString("C3:J6");
        assertThat(gm.sees()).contains("Smoke fills Vault");
    }

    @Test
    void aListIsSearchedByTyping() {
        gm.choose("The Gilded Kettle");
        gm.chord(KeyCode.SHIFT, KeyCode.W).choose("Kind of hazard").enter("lav");
        assertThat(gm.click("S9").encounter().hazards()).map(Hazard::name).containsExactly("Lava River");
    }

    @Test
    void monstersComeFromTheBestiaryAndAFireballHitsThemAll() {
        gm.choose("The Gilded Kettle")
                .chord(KeyCode.SHIFT, KeyCode.A)
                .enter("2 ogres")
                .click("H14");
        assertThat(gm.creature("Ogre 1").initiative())
                .isNotNull()
                .isEqualTo(gm.creature("Ogre 2").initiative());
        gm.choose("Area").choose("Spell").choose("Fireball").click("F14").choose("Roll the rest");
        assertThat(gm.creature("Ogre 1").health().hp()).isLessThan(59);
        assertThat(gm.sees()).containsPattern("Ogre 2: (saves|fails).* fire");
    }

    @Test
    void theLibraryRenamesCopiesSharesDeletesAndGoesBack() {
        gm.choose("The Weaver's House")
                .choose("Who rolls the dice")
                .choose("The app rolls all")
                .keys(KeyCode.SPACE)
                .chord(KeyCode.SHORTCUT, KeyCode.R);
        Encounter played = gm.choose("File").choose("Export…").encounter();
        gm.choose("File")
                .choose("Copy the log")
                .interact(() ->
                        assertThat(Clipboard.getSystemClipboard().getString()).contains("Round 2", "The fire"));
        assertThat(gm.choose("File").choose("Reset to as prepared").encounter().round())
                .isZero();
        assertThat(gm.choose("File")
                        .choose("Go back to a restore point…")
                        .choose("Round 1")
                        .encounter()
                        .round())
                .isEqualTo(1);

        gm.chord(KeyCode.SHORTCUT, KeyCode.O)
                .choose("More for The Weaver's House")
                .choose("Rename…")
                .enter("Mine");
        gm.choose("More for Mine")
                .choose("Duplicate")
                .choose("More for Mine (copy)")
                .choose("Delete");
        assertThat(gm.sees()).doesNotContain("Mine (copy)");
        gm.choose("1 deleted encounter").choose("Mine (copy)");
        assertThat(gm.session().home().library().folders()).hasSize(2);
        gm.until(() -> Files.exists(home.resolve("shared.json")))
                .choose("Import…")
                .until(() -> gm.session().atTable());
        assertThat(gm.encounter()).isEqualTo(played);
    }
}
