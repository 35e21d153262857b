package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.encounter.Lists;
import flashover.rules.Sheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryTest {
    @TempDir
    Path folder;

    private final Table table = Table.room("'name': '../Room'").play("ignite", "'at': 'D4'");
    private final List<Optional<String>> heard = new CopyOnWriteArrayList<>();

    private Library library() {
        return new Library(folder.resolve("encounters"));
    }

    private Slot played(int rounds) {
        Slot slot = library().newSlot();
        try (Autosave autosave = new Autosave(slot, new Home(folder).gallery(), heard::add)) {
            autosave.offer(table.encounter());
            autosave.offer(table.play("start").encounter());
            for (int round = 1; round < rounds; round++) {
                autosave.offer(table.play("next").encounter());
            }
            autosave.offer(table.play("wind", "'at': 'A1'").encounter());
        }
        return slot;
    }

    @Test
    void theNewestStateIsWhatReopens() {
        played(3);
        Library.Opened opened = library().open(library().slots().get(0));
        assertThat(opened.encounter()).isEqualTo(table.encounter());
        assertThat(opened.notice()).isNull();
        assertThat(opened.slot().folder()).hasParent(library().folder());
    }

    @Test
    void aLogThatIsUndoneAndPlayedAnotherWayIsSavedAsItNowStands() throws IOException {
        Slot slot = library().newSlot();
        slot.write(table.play("start").rounds(2).encounter());
        slot.write(table.play("undo").encounter());
        assertThat(slot.read()).isEqualTo(table.encounter());
        slot.write(table.play("undo")
                .add("\\ud83d Ünï", "A1", 3, "'hp': 9")
                .rounds(3)
                .encounter());
        assertThat(slot.read()).isEqualTo(table.encounter());
        slot.release();
    }

    @Test
    void aDamagedSaveIsSetAsideAndTheNewestGoodRestorePointOpens() throws IOException {
        Slot slot = played(3);
        Files.writeString(slot.folder().resolve("encounter.json"), "{\"format\": 1, \"enc");
        Files.writeString(slot.history().get(0).file(), "");
        Library.Opened opened = library().open(slot);
        assertThat(opened.encounter().round()).isEqualTo(2);
        assertThat(opened.notice()).contains("damaged", "round 2");
        assertThat(slot.folder()).isDirectoryContaining("glob:**/damaged-*.json");
    }

    @Test
    void aSaveWhosePartsDisagreeCountsAsDamaged() throws IOException {
        Path save = played(1).folder().resolve("encounter.json");
        Files.writeString(save, Files.readString(save).replace(".......", "#######"));
        assertThatThrownBy(() -> SaveFile.read(save))
                .isInstanceOf(BadFile.class)
                .hasMessageContaining("solid");
    }

    @Test
    void aNewerFormatIsRefusedUntouched() throws IOException {
        Slot slot = played(1);
        Path save = Files.writeString(slot.folder().resolve("encounter.json"), "{\"format\": 99}");
        assertThatThrownBy(() -> library().open(slot)).hasMessageContaining("newer Flashover");
        assertThat(save).hasContent("{\"format\": 99}");
    }

    @Test
    void aSecondWindowGetsACopy() {
        played(1);
        Library.Opened first = library().open(library().slots().get(0));
        Library.Opened second = library().open(library().slots().get(0));
        assertThat(second.encounter()).isEqualTo(first.encounter().named("../Room (copy)"));
        assertThat(second.slot().folder()).isNotEqualTo(first.slot().folder());
        assertThat(second.notice()).contains("another window");
    }

    @Test
    void aFailedSaveIsReportedUntilOneSucceeds() throws IOException {
        Path obstacle = Files.createFile(library().folder());
        Slot slot = library().newSlot();
        try (Autosave autosave = new Autosave(slot, new Home(folder).gallery(), heard::add)) {
            autosave.offer(table.encounter());
            assertThat(autosave.flush()).isFalse();
            assertThat(heard).allMatch(Optional::isPresent).isNotEmpty();
            Files.delete(obstacle);
            assertThat(autosave.flush()).isTrue();
            assertThat(heard.get(heard.size() - 1)).isEmpty();
        }
        assertThat(slot.read()).isEqualTo(table.encounter());
    }

    @Test
    void restorePointsThinWithAgeAndKeepTheSceneAsPrepared() {
        List<Integer> rounds = played(60).history().stream()
                .map(point -> SaveFile.read(point.file()).round())
                .toList();
        assertThat(rounds)
                .startsWith(60, 59, 58, 57, 56, 55, 54, 53)
                .endsWith(1, 0)
                .hasSizeLessThan(25);
    }

    @Test
    void goingBackKeepsWhereTheGameStood() {
        Slot slot = played(3);
        slot.goBackTo(slot.history().get(3));
        assertThat(slot.read().round()).isZero();
        slot.goBackTo(slot.history().stream()
                .filter(point -> point.round() > 0)
                .findFirst()
                .orElseThrow());
        assertThat(slot.read()).isEqualTo(table.encounter());
    }

    @Test
    void aDeletedEncounterComesBackWholeAndAnOpenOneCannotBeDeleted() {
        Library trash = new Library(folder.resolve("deleted"));
        trash.take(played(2));
        assertThat(library().slots()).isEmpty();
        library().take(trash.slots().get(0));
        assertThat(library().slots().get(0).history()).hasSize(3);
        assertThat(library().open(library().slots().get(0)).encounter()).isEqualTo(table.encounter());
        assertThatThrownBy(() -> trash.take(library().slots().get(0))).hasMessageContaining("another window");
    }

    @Test
    void aDamagedSaveWithNoRestorePointIsLeftWhereItIs() throws IOException {
        Slot slot = library().newSlot();
        slot.alone(() -> slot.write(table.encounter()));
        Path save = Files.writeString(library().slots().get(0).folder().resolve("encounter.json"), "{");
        assertThatThrownBy(() -> library().open(library().slots().get(0)))
                .hasMessageContaining("no good restore point");
        assertThat(save).hasContent("{");
    }

    @Test
    void aPartyFileThatCannotBeReadIsNeverWrittenOver() throws IOException {
        KeptParty party =
                new KeptParty(Files.writeString(folder.resolve("party.json"), "{\"format\": 1, \"party\": [{"));
        assertThatThrownBy(() -> party.add(Sheet.of("Ayla"))).isInstanceOf(BadFile.class);
        assertThat(party.file()).content().endsWith("[{");
    }

    @Test
    void aDuplicateCanBeResetToThePreparedScene() {
        Slot original = played(2);
        library().duplicate(original);
        Slot copy = Lists.minus(library().slots(), it -> it.folder().equals(original.folder()))
                .get(0);
        assertThat(copy.read().round()).isEqualTo(original.read().round());
        copy.goBackTo(copy.history().get(0));
        assertThat(copy.read().round()).isZero();
    }

    @Test
    void undoingAndRedoingAcrossARoundAddsNoRestorePoint() {
        Slot slot = library().newSlot();
        try (Autosave autosave = new Autosave(slot, new Home(folder).gallery(), problem -> {})) {
            autosave.begin(new Library.Opened(table.encounter(), slot, null));
            for (String step : List.of("start", "next-round", "undo", "redo", "undo", "redo")) {
                autosave.offer(table.play(step).encounter());
            }
        }
        assertThat(slot.history()).extracting(RestorePoint::round).containsExactlyInAnyOrder(2, 1, 0);
    }
}
