package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.rules.Sheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two computers, whose homes a syncing service copies over one another. */
class SyncedFolderTest {
    @TempDir
    Path mainWindow;

    @TempDir
    Path laptop;

    private final Table table = Table.room("").play("ignite", "'at': 'D4'");
    private final Encounter prepared = table.encounter();
    private final Encounter started = table.play("start").encounter();

    /** Opens the encounter on the laptop, and then has the desk's next version of it arrive. */
    private SavedGame replacedWhileOpen(Encounter theirs) throws IOException {
        EncounterFolder folder = SavedGames.played(new Home(mainWindow), prepared);
        SavedGames.copyFolder(mainWindow, laptop);
        Home home = new Home(laptop);
        SavedGame ours = SavedGames.open(home, home.library().folders().get(0), problem -> {});
        SavedGame other = SavedGames.open(new Home(mainWindow), folder, problem -> {});
        SavedGames.step(other, theirs);
        other.autosave().close();
        FileTime date = Files.getLastModifiedTime(ours.autosave().folder().save());
        SavedGames.copyFolder(mainWindow, laptop);
        Files.setLastModifiedTime(ours.autosave().folder().save(), date);
        return ours;
    }

    @Test
    void theNextCommandKeepsBothVersionsEachWithItsHistory() throws IOException {
        SavedGame ours = replacedWhileOpen(prepared.named("Theirs"));
        SavedGames.step(ours, started);
        ours.autosave().close();
        List<EncounterFolder> folders = new Home(laptop).library().folders();
        assertThat(folders).map(EncounterFolder::read).containsExactly(started, prepared.named("Theirs"));
        assertThat(folders).map(EncounterFolder::isConflictCopy).containsExactly(true, false);
        assertThat(folders).map(SavedGames::undone).containsOnly(List.of(prepared));
    }

    @Test
    void closingWithNoChangeJustLetsANewerVersionStand() throws IOException {
        replacedWhileOpen(started).autosave().close();
        assertThat(new Home(laptop).library().folders())
                .map(EncounterFolder::read)
                .containsExactly(started);
    }

    @Test
    void closingKeepsAGameThatAnUnrelatedSaveHasReplaced() throws IOException {
        SavedGame ours = SavedGames.start(new Home(laptop), started, problem -> {});
        ours.autosave().flush();
        Table.save(ours.autosave().folder().save(), prepared);
        ours.autosave().close();
        assertThat(new Home(laptop).library().folders())
                .map(EncounterFolder::read)
                .containsExactly(prepared, started);
    }

    @Test
    void aSaveThatIsOnlyTouchedIsNoConflict() throws IOException {
        SavedGame ours = SavedGames.start(new Home(laptop), prepared, problem -> {});
        ours.autosave().flush();
        Files.setLastModifiedTime(ours.autosave().folder().save(), FileTime.fromMillis(0));
        SavedGames.step(ours, started);
        ours.autosave().close();
        assertThat(new Home(laptop).library().folders()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "encounter.sync-conflict-20270102-101500-ABCDEFG.json",
                "encounter (conflicted copy 2027-01-02 101500).json",
                "encounter-GAMESROOM.json",
                "encounter 2.json",
                "encounter (1).json"
            })
    void aConflictCopyIsListedAndOpensAsAnEncounterOfItsOwn(String name) throws IOException {
        Library library = new Home(laptop).library();
        EncounterFolder folder = SavedGames.played(new Home(laptop), prepared);
        Table.save(folder.path().resolve(name), started);
        Library.Opened last = library.openLastPlayed().orElseThrow();
        assertThat(last.notice()).contains("conflict copy");
        assertThat(library.folders()).map(EncounterFolder::isConflictCopy).containsExactly(false, true);

        Library.Opened copy = library.open(library.folders().get(1));
        assertThat(copy.encounter()).isEqualTo(started);
        assertThat(copy.folder().path()).isNotEqualTo(folder.path());
        assertThat(library.folders()).map(EncounterFolder::read).containsExactlyInAnyOrder(prepared, started);
    }

    @Test
    void aPartyThatIsReplacedIsKeptBesideTheNewOne() throws IOException {
        KeptParty ours = new Home(laptop).party();
        ours.add(Sheet.of("Ayla"));
        new Home(mainWindow).party().add(Sheet.of("Bram"));
        SavedGames.copyFolder(mainWindow, laptop);
        ours.add(Sheet.of("Cora"));
        assertThat(ours.read()).map(Sheet::name).containsExactly("Bram", "Cora");
        assertThat(ours.otherVersions()).map(KeptParty::read).containsExactly(List.of(Sheet.of("Ayla")));

        ours.swapFor(ours.otherVersions().get(0));
        assertThat(ours.read()).map(Sheet::name).containsExactly("Ayla");
        assertThat(ours.otherVersions())
                .flatMap(KeptParty::read)
                .map(Sheet::name)
                .containsExactly("Bram", "Cora");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aConflictCopyKeepsTheStepsAndPointsThatTheOtherComputerDeleted(boolean playsOn) throws IOException {
        SavedGame ours = SavedGames.start(new Home(laptop), prepared, problem -> {});
        SavedGames.step(ours, started);
        for (int round = 2; round <= 6; round++) {
            SavedGames.step(ours, table.rounds(1).encounter());
        }
        ours.autosave().flush();
        SavedGames.copyFolder(laptop, mainWindow);
        Home home = new Home(mainWindow);
        SavedGame theirs = SavedGames.open(home, home.library().folders().get(0), problem -> {});
        theirs.undo();
        SavedGames.step(theirs, theirs.game().encounter().named("Theirs"));
        theirs.autosave().close();
        syncWithDeletions(mainWindow, laptop);

        if (playsOn) {
            SavedGames.step(ours, table.encounter().named("Ours"));
        }
        ours.autosave().close();
        EncounterFolder copy = ours.autosave().folder();
        assertThat(copy.isConflictCopy()).isTrue();
        assertThat(SavedGames.points(copy)).map(RestorePoint::round).containsExactly(6, 5, 4, 3, 2, 1, 0);
        assertThat(SavedGames.undone(copy)).hasSize(playsOn ? 7 : 6).endsWith(prepared);
    }

    private static void syncWithDeletions(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(to)) {
            for (Path file : files.filter(it -> it.toString().endsWith(".json")).toList()) {
                Files.delete(file);
            }
        }
        SavedGames.copyFolder(from, to);
    }
}
