package flashover.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.rules.Sheet;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryTest {
    @TempDir
    Path temp;

    private final Table table = Table.room("'name': '../Room'").play("ignite", "'at': 'D4'");
    private final List<Optional<String>> heard = new CopyOnWriteArrayList<>();

    private Library library() {
        return new Library(temp.resolve("encounters"));
    }

    private Home home() {
        return new Home(temp);
    }

    private EncounterFolder played(int rounds) {
        SavedGame game = SavedGames.start(home(), table.encounter(), heard::add);
        SavedGames.step(game, table.play("start").encounter());
        for (int round = 1; round < rounds; round++) {
            SavedGames.step(game, table.play("next").encounter());
        }
        SavedGames.step(game, table.play("wind", "'at': 'A1'").encounter());
        game.autosave().close();
        return game.autosave().folder();
    }

    @Test
    void theNewestStateIsWhatReopens() {
        played(3);
        Library.Opened opened = library().open(library().folders().get(0));
        assertThat(opened.encounter()).isEqualTo(table.encounter());
        assertThat(opened.notice()).isNull();
        assertThat(opened.folder().path()).hasParent(library().path());
    }

    @Test
    void aLogThatIsUndoneAndPlayedAnotherWayIsSavedAsItNowStands() throws IOException {
        SavedGame game = SavedGames.start(home(), table.play("start").rounds(2).encounter(), heard::add);
        for (Encounter next : List.of(
                table.play("undo").encounter(),
                table.play("undo")
                        .add("\\ud83d Ünï", "A1", 3, "'hp': 9")
                        .rounds(3)
                        .encounter())) {
            game.autosave().flush();
            SavedGames.step(game, next);
            game.autosave().flush();
            assertThat(game.autosave().folder().read()).isEqualTo(next);
        }
        game.autosave().close();
    }

    @Test
    void aDamagedSaveIsSetAsideAndTheNewestGoodRestorePointOpens() throws IOException {
        EncounterFolder folder = played(3);
        Files.writeString(SavedGames.points(folder).get(0).file(), "");
        Files.writeString(folder.save(), "{\"format\": 1, \"enc");
        Library.Opened opened = library().open(folder);
        assertThat(opened.encounter().round()).isEqualTo(2);
        assertThat(opened.notice()).contains("damaged", "round 2");
        assertThat(folder.path()).isDirectoryContaining("glob:**/damaged-*.json");
    }

    @Test
    void aSaveWhosePartsDisagreeCountsAsDamaged() throws IOException {
        Path save = played(1).path().resolve("encounter.json");
        Files.writeString(save, Files.readString(save).replace(".......", "#######"));
        assertThatThrownBy(() -> SaveFile.read(save))
                .isInstanceOf(BadFile.class)
                .hasMessageContaining("solid");
    }

    @Test
    void aNewerFormatIsRefusedUntouched() throws IOException {
        EncounterFolder folder = played(1);
        Path save = Files.writeString(folder.path().resolve("encounter.json"), "{\"format\": 99}");
        assertThatThrownBy(() -> library().open(folder)).hasMessageContaining("newer Flashover");
        assertThat(save).hasContent("{\"format\": 99}");
    }

    @Test
    void aSecondWindowGetsACopy() {
        played(1);
        Library.Opened first = library().open(library().folders().get(0));
        Library.Opened second = library().open(library().folders().get(0));
        assertThat(second.encounter()).isEqualTo(first.encounter().named("../Room (copy)"));
        assertThat(second.folder().path()).isNotEqualTo(first.folder().path());
        assertThat(second.notice()).contains("another window");
    }

    @Test
    void aFailedSaveIsReportedUntilOneSucceeds() throws IOException {
        Path obstacle = Files.createFile(library().path());
        EncounterFolder folder;
        try (Autosave autosave =
                SavedGames.start(home(), table.encounter(), heard::add).autosave()) {
            folder = autosave.folder();
            assertThat(autosave.flush()).isFalse();
            assertThat(heard).allMatch(Optional::isPresent).isNotEmpty();
            Files.delete(obstacle);
            assertThat(autosave.flush()).isTrue();
            assertThat(heard.get(heard.size() - 1)).isEmpty();
        }
        assertThat(folder.read()).isEqualTo(table.encounter());
    }

    @Test
    void restorePointsThinWithAgeAndKeepTheSceneAsPrepared() {
        List<Integer> rounds = SavedGames.points(played(60)).stream()
                .map(point -> SaveFile.read(point.file()).round())
                .toList();
        assertThat(rounds)
                .startsWith(60, 59, 58, 57, 56, 55, 54, 53)
                .endsWith(1, 0)
                .hasSizeLessThan(25);
    }

    @Test
    void aDeletedEncounterComesBackWholeAndAnOpenOneCannotBeDeleted() {
        Library trash = new Library(temp.resolve("deleted"));
        trash.moveHere(played(2));
        assertThat(library().folders()).isEmpty();
        library().moveHere(trash.folders().get(0));
        assertThat(SavedGames.points(library().folders().get(0))).hasSize(3);
        assertThat(library().open(library().folders().get(0)).encounter()).isEqualTo(table.encounter());
        assertThatThrownBy(() -> trash.moveHere(library().folders().get(0))).hasMessageContaining("another window");
    }

    @Test
    void aDamagedSaveWithNoRestorePointIsLeftWhereItIs() throws IOException {
        EncounterFolder folder = library().newFolder();
        Files.createDirectories(folder.path());
        Table.save(folder.save(), table.encounter());
        Path save = Files.writeString(library().folders().get(0).path().resolve("encounter.json"), "{");
        assertThatThrownBy(() -> library().open(library().folders().get(0)))
                .hasMessageContaining("no good restore point");
        assertThat(save).hasContent("{");
    }

    @Test
    void aPartyFileThatCannotBeReadIsNeverWrittenOver() throws IOException {
        KeptParty party = new KeptParty(Files.writeString(temp.resolve("party.json"), "{\"format\": 1, \"party\": [{"));
        assertThatThrownBy(() -> party.add(Sheet.of("Ayla"))).isInstanceOf(BadFile.class);
        assertThat(party.file()).content().endsWith("[{");
    }

    @Test
    void aDuplicateCanBeResetToThePreparedScene() {
        EncounterFolder original = played(2);
        library().duplicate(original);
        EncounterFolder copy = Lists.minus(library().folders(), it -> it.path().equals(original.path()))
                .get(0);
        assertThat(copy.read().round()).isEqualTo(original.read().round());
        assertThat(SavedGames.points(copy)).extracting(RestorePoint::round).containsExactly(2, 1, 0);
    }

    @Test
    void undoingAndRedoingAcrossARoundAddsNoRestorePoint() {
        SavedGame game = SavedGames.open(home(), played(2), heard::add);
        for (int i = 0; i < 2; i++) {
            game.undo();
            game.undo();
            game.redo();
            game.redo();
        }
        assertThat(game.restorePoints()).extracting(RestorePoint::round).containsExactly(2, 1, 0);
        game.autosave().close();
    }

    @Test
    void datesOfFilesDecideNeitherWhatWasPlayedLastNorWhatIsRecovered() throws IOException {
        EncounterFolder older = SavedGames.played(home(), table.encounter().named("Older"));
        EncounterFolder newer = played(3);
        Files.writeString(newer.save(), "{");
        try (Stream<Path> files = Files.walk(temp)) {
            for (Path file : files.toList()) {
                boolean stale =
                        file.startsWith(older.path()) || file.toString().matches(".*(prepared|latest|round-1)[^/]*");
                Files.setLastModifiedTime(file, FileTime.from(Instant.now().plusSeconds(stale ? 9000 : -9000)));
            }
        }
        assertThat(library().openLastPlayed().orElseThrow().encounter().round()).isEqualTo(3);
    }

    @Test
    void openingMakesAnEncounterTheLastPlayedWithoutRewritingIt() throws IOException {
        EncounterFolder first = played(1);
        SavedGames.played(home(), table.encounter().named("Second"));
        byte[] before = Files.readAllBytes(first.save());
        SavedGames.open(home(), first, heard::add).autosave().close();
        assertThat(library().folders().get(0).path()).isEqualTo(first.path());
        assertThat(first.save()).hasBinaryContent(before);
    }

    @Test
    void theListAndItsSearchNeedOnlyTheStartOfEachSave() throws IOException {
        Path save = SavedGames.played(home(), table.play("start").encounter().named("Café Noir"))
                .save();
        Files.writeString(save, StringUtils.substringBefore(Files.readString(save), "\"board\""));
        SaveSummary summary = library().list().get(0).summary();
        assertThat(summary.turn().round()).isEqualTo(1);
        assertThat(Stream.of("noir CAFE", " café ", "", "blanc").map(summary::matches))
                .containsExactly(true, true, true, false);
    }

    @Test
    void aSaveAndAnExportPastTheLimitForOthersFilesStillOpen() throws IOException {
        EncounterFolder folder = played(2);
        try (OutputStream out = Files.newOutputStream(folder.save(), StandardOpenOption.APPEND)) {
            byte[] megabyte = " ".repeat(1 << 20).getBytes(UTF_8);
            for (long size = 0; size <= JsonDocument.LARGEST_FILE; size += megabyte.length) {
                out.write(megabyte);
            }
        }
        assertThat(library().open(folder).encounter()).isEqualTo(table.encounter());
        assertThat(OpenedFile.read(folder.save(), Table.RULES, 1, Settings.FOR_SCRIPTS)
                        .encounter())
                .isEqualTo(table.encounter());
    }
}
