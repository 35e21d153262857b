package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.BuildingState;
import flashover.encounter.Settings;
import flashover.grid.Barrier;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Square;
import flashover.play.MapCommand;
import flashover.rules.Edition;
import flashover.storage.Scenes;
import flashover.storage.Table;
import flashover.ui.library.LibraryActions;
import flashover.ui.map.MapPoint;
import flashover.ui.scene.SceneForms;
import flashover.ui.scene.SettingsForm;
import java.util.Collections;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

/** Choosing how encounters are played, and getting tokens where the GM means them to go. */
class EditionJourneyTest extends Journey {

    private static Table twoRooms() {
        return Table.on("'off': ['smoke']", Collections.nCopies(6, "........").toArray(String[]::new))
                .play("draw-room", "'squares': 'A1:D6'")
                .play("draw-edges", "'edges': ['D2|E2'], 'kind': 'door'")
                .play("draw-edges", "'edges': ['D6|E6'], 'kind': 'doorway'");
    }

    private void open(Table table) {
        gm.interact(() -> gm.session().navigation().openNew(table::encounter));
    }

    private String at(String name) {
        return gm.creature(name).at().toString();
    }

    @Test
    void theEditionAndTheDiceAreChosenOnceForEveryNewEncounter() {
        gm.choose("New encounter")
                .choose("Edition")
                .choose("2024 rules")
                .choose("Dice")
                .choose("The app rolls all")
                .choose("Play this");
        assertThat(gm.session().rules().edition()).isEqualTo(Edition.E2024);
        gm.restart();
        gm.interact(() -> SceneForms.quickRoom(gm.session()));
        Settings room = gm.choose("Make the room").encounter().settings();
        assertThat(gm.encounter().name()).startsWith("Room");
        assertThat(room.playsBy()).isEqualTo(Edition.E2024);
        assertThat(room.dice()).isEqualTo(Settings.DiceMode.APP);
        for (String scene : Scenes.READY_MADE) {
            assertThat(new LibraryActions(gm.session(), null, null)
                            .readyMade(scene)
                            .settings()
                            .playsBy())
                    .isEqualTo(Edition.E2024);
        }

        gm.interact(() -> SettingsForm.open(gm.session()));
        gm.choose("Edition")
                .choose("2014 rules")
                .choose("The outdoors is in sunlight")
                .choose("Save");
        assertThat(gm.session().rules().edition()).isEqualTo(Edition.E2014);
        assertThat(gm.encounter().settings().sunlight()).isTrue();
    }

    @Test
    void theActingCreatureIsPlacedWithShiftOrFromItsMenu() {
        open(twoRooms().add("Ayla", "B2", 10, "").play("start"));
        gm.press(KeyCode.SHIFT);
        gm.dragOver("B2", "C2", "G2").letGo().release(KeyCode.SHIFT);
        assertThat(at("Ayla")).isEqualTo("G2");
        gm.chord(KeyCode.SHIFT, KeyCode.M);
        gm.choose("Place Ayla with no rules").click("A5");
        assertThat(at("Ayla")).isEqualTo("A5");
        assertThat(gm.sees()).contains("30 ft left");
    }

    @Test
    void aDragOpensAShutDoorButGoesRoundALockedOne() {
        open(twoRooms().add("Ayla", "C2", 10, "").play("start"));
        Edge door = Edge.of(Square.parse("D2"), Direction.EAST);
        gm.dragOver("C2", "D2", "F2").letGo();
        assertThat(gm.encounter().board().barrier(door)).isEqualTo(Barrier.OPEN_DOOR);
        assertThat(gm.sees()).contains("15 ft left");
        gm.chord(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(gm.encounter().board().barrier(door)).isEqualTo(Barrier.DOOR);

        gm.interact(() -> gm.session().play(new MapCommand.JamDoor(door, BuildingState.Jam.How.LOCKED, 15)));
        gm.dragOver("C2", "D2", "F2").letGo();
        assertThat(at("Ayla")).isEqualTo("F2");
        assertThat(gm.encounter().board().barrier(door)).isEqualTo(Barrier.DOOR);
    }

    @Test
    void aLargeTokenSqueezesIntoAPassageHoweverItIsGrabbed() {
        open(Table.on("", "...####", "...####", ".......", "...####")
                .add("Ogre", "A1", 10, "'size': 'large'")
                .play("start"));
        gm.moveTo(gm.at(new MapPoint(1.1, 1.1)))
                .press(MouseButton.PRIMARY)
                .moveTo(gm.at("C3"))
                .moveTo(gm.at("F3"));
        gm.letGo();
        assertThat(at("Ogre")).isEqualTo("F3");
    }

    @Test
    void aGroupOfMonstersIsSetDownClearOfTheFire() {
        open(twoRooms().play("ignite", "'at': 'B2', 'size': 'large'"));
        gm.chord(KeyCode.SHIFT, KeyCode.A).enter("2 ogres").click("A1");
        assertThat(gm.encounter().creatures()).hasSize(2);
        assertThat(gm.encounter().livingIn(gm.encounter().fire().burning())).isEmpty();
    }

    @Test
    void theAppKeepsTheFiresDiceWhileTheFightsAreTyped() {
        open(twoRooms().add("Ayla", "B2", 10, "'hp': 20").play("ignite", "'at': 'B2'"));
        gm.interact(() -> gm.session().configure(settings -> settings.withDice(Settings.DiceMode.FIGHT)));
        gm.keys(KeyCode.SPACE);
        assertThat(gm.session().game().question()).isNull();
        assertThat(gm.encounter().fire().burning().size()).isGreaterThan(1);
        gm.keys(KeyCode.SPACE, KeyCode.F).enter("3");
        assertThat(gm.creature("Ayla").health().hp()).isEqualTo(17);
    }
}
