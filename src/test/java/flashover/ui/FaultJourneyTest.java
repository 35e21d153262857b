package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.faults.Disk;
import flashover.grid.Square;
import flashover.play.FireCommand;
import flashover.rules.Size;
import flashover.storage.EncounterFolder;
import flashover.storage.ErrorLog;
import flashover.storage.Home;
import flashover.storage.Maps;
import flashover.storage.SavedGames;
import flashover.storage.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What the GM sees when the disk or a save is not as it should be. */
class FaultJourneyTest {
    @TempDir
    Path folder;

    private final Disk disk = new Disk();
    private final Table table = Table.room("'name': 'Cellar'").play("ignite", "'at': 'D4'");

    private Path played() {
        return SavedGames.played(
                        new Home(folder),
                        table.encounter(),
                        table.play("start").encounter(),
                        table.play("next").encounter())
                .save();
    }

    @Test
    void aFaultOnAnotherThreadIsAnnouncedAndCanBeCopiedFromTheHelpMenu() {
        played();
        ErrorLog log = new Home(folder).errorLog();
        log.listen();
        try (Gm gm = new Gm(folder)) {
            gm.session().notices().reportFault(new IllegalStateException("planted"));
            gm.until(() -> gm.sees().contains("Help > Error log has the details"));
            assertThat(gm.choose("Help").choose("Error log").sees())
                    .contains(log.file().toString());
            gm.choose("Copy")
                    .interact(() -> assertThat(Clipboard.getSystemClipboard().getString())
                            .contains("IllegalStateException: planted"));
        } finally {
            log.close();
        }
    }

    @Test
    void aMapIsImportedAndPlayedInAReadOnlyHomeAndSavedOnceThatIsMended() throws IOException {
        played();
        Files.writeString(folder.resolve("shared.json"), Maps.house(Maps.picture("png", 80, 50)));
        disk.makeReadOnly();
        try (Gm gm = new Gm(disk.path(folder))) {
            gm.until(() -> gm.sees().contains("Read-only file system. Flashover keeps trying."));
            gm.chord(KeyCode.SHORTCUT, KeyCode.I)
                    .until(() -> gm.encounter().board().extras().art() != null);
            gm.keys(KeyCode.ESCAPE)
                    .until(() -> gm.colourAt("A2").getRed() > 0.9
                            && gm.colourAt("H2").getBlue() > 0.9);
            gm.interact(() -> gm.session().play(new FireCommand.Ignite(Square.parse("C3"), Size.MEDIUM)));
            Encounter burning = gm.encounter();
            assertThat(burning.fire().alight()).isTrue();
            assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.O).sees())
                    .contains("Not saved", "Export them")
                    .doesNotContain("START A SCENE");
            disk.mend();
            gm.until(() -> !gm.sees().contains("Not saved"));
            Home home = new Home(folder);
            assertThat(home.library().folders().get(0).read()).isEqualTo(burning);
            assertThat(home.artStore().pictureOf(burning)).isNotNull();
        }
    }

    @Test
    void aGameThatCannotBeSavedIsLeftOnlyAtTheSecondAsking() throws IOException {
        try (Gm gm = new Gm(Files.createFile(folder.resolve("in the way")).resolve("Flashover"))) {
            gm.interact(() -> gm.session().navigation().openNew(table::encounter));
            gm.until(() -> gm.sees().contains("Not saved"));
            assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.O).sees()).doesNotContain("START A SCENE");
            gm.keys(KeyCode.SPACE);
            assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.O).sees()).doesNotContain("START A SCENE");
            assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.O).sees())
                    .contains("START A SCENE")
                    .doesNotContain("keeps trying");
        }
    }

    @Test
    void quittingWithAGameUnsavedTakesTwoPressesThoughMacOsAsksTwiceForEach() throws IOException {
        try (Gm gm = new Gm(Files.createFile(folder.resolve("in the way")).resolve("Flashover"))) {
            gm.interact(() -> gm.session().navigation().openNew(table::encounter));
            Window window = gm.targetWindow();
            Runnable ask = () -> window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST));
            gm.interact(() -> {
                ask.run();
                ask.run();
            });
            assertThat(window.isShowing()).isTrue();
            assertThat(gm.sees()).contains("close again to leave without them");
            gm.sleep(800).interact(ask);
            assertThat(window.isShowing()).isFalse();
        }
    }

    @Test
    void aHomeThatIsMissingIsMade() {
        Path missing = folder.resolve("no/such/Flashover");
        try (Gm gm = new Gm(missing)) {
            gm.interact(() -> gm.session().navigation().openNew(table::encounter));
            assertThat(gm.session().saving().flush()).isTrue();
            assertThat(new Home(missing).library().folders()).hasSize(1);
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It won't move a folder in which the lock is open")
    void aHomeThatVanishesIsMadeAgain() throws IOException {
        Path missing = folder.resolve("Flashover");
        try (Gm gm = new Gm(missing)) {
            gm.interact(() -> gm.session().navigation().openNew(table::encounter));
            assertThat(gm.session().saving().flush()).isTrue();
            Files.move(missing, folder.resolve("elsewhere"));
            gm.keys(KeyCode.SPACE);
            assertThat(gm.session().saving().flush()).isTrue();
            assertThat(new Home(missing).library().folders())
                    .map(EncounterFolder::read)
                    .containsExactly(gm.encounter());
            assertThat(Startup.from(new Home(missing)).notices())
                    .singleElement()
                    .asString()
                    .contains("another window");
        }
    }

    @Test
    void aDamagedSaveOpensAtItsLastRoundAndSaysSo() throws IOException {
        Files.write(played(), new byte[400]);
        try (Gm gm = new Gm(folder)) {
            assertThat(gm.sees()).contains("The last save was damaged, so this is Cellar from round 2.");
            assertThat(gm.encounter()).isEqualTo(table.encounter());
        }
    }

    @Test
    void aNewerSaveIsExplainedAndLeftAlone() throws IOException {
        Path save = Files.writeString(played(), "{\"format\": 99, \"encounter\": {}}");
        try (Gm gm = new Gm(folder)) {
            assertThat(gm.sees()).contains("saved by a newer Flashover", "START A SCENE");
        }
        assertThat(save).hasContent("{\"format\": 99, \"encounter\": {}}");
    }
}
