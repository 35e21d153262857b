package flashover.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.art.Picture;
import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.faults.Disk;
import flashover.rules.HazardTraits;
import flashover.rules.Sheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each kind of write is run again and again, with the disk failing at its first step, then its second, and so on to its last. */
class FailingDiskTest {
    private static final String FULL = "No space left on device";
    private static final Picture PICTURE = new Picture(Maps.picture("png", 80, 50));

    @TempDir
    Path temp;

    private final Disk disk = new Disk();
    private final Table table = Table.room("").play("ignite", "'at': 'D4'");
    private final Encounter prepared = table.encounter();
    private final Encounter first = table.play("start").encounter();
    private final Encounter second = table.play("next").encounter();
    private final AtomicReference<Optional<String>> problem = new AtomicReference<>(Optional.empty());
    private Runnable failing;
    private boolean failed;

    /** A step fails once, or that one and all after it do, so that nothing can be tidied up either. */
    enum Outage {
        ONCE,
        LASTING
    }

    @FunctionalInterface
    private interface Trial {
        void in(Home home) throws IOException;
    }

    private void atEveryStep(Outage outage, Trial trial) throws IOException {
        int step = 0;
        do {
            int at = step++;
            failing = () -> disk.fail(at, outage == Outage.ONCE ? at : Integer.MAX_VALUE, FULL);
            trial.in(new Home(disk.path(temp.resolve("home-" + at))));
        } while (failed);
        assertThat(step).as("the steps that were tried").isGreaterThan(2);
    }

    /** Returns whether the work claimed to have succeeded. */
    private boolean underFailure(Runnable work) {
        failing.run();
        try {
            work.run();
            return true;
        } catch (BadFile refusal) {
            assertThat(refusal).hasMessageContaining(FULL);
            return false;
        } finally {
            failed = disk.mend();
        }
    }

    private static EncounterFolder played(Home home, Encounter start, Encounter... states) {
        return SavedGames.played(home, start, states);
    }

    /** Opens it, and does what opening has to write. */
    private SavedGame opened(Home home, EncounterFolder folder) {
        SavedGame game = SavedGames.open(home, folder, problem::set);
        game.autosave().flush();
        return game;
    }

    private static List<Encounter> history(EncounterFolder folder) {
        return SavedGames.points(folder).stream()
                .map(point -> SaveFile.read(point.file()))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(Outage.class)
    void anAutosaveLosesNothingAndComplainsUntilItSucceeds(Outage outage) throws IOException {
        atEveryStep(outage, home -> {
            EncounterFolder folder = played(home, prepared, first);
            SavedGame game = opened(home, folder);
            try (Autosave autosave = game.autosave()) {
                // Holding its monitor keeps the background writer out, so the steps are this thread's alone.
                synchronized (autosave) {
                    SavedGames.step(game, second);
                    underFailure(() -> {
                        for (int attempt = 0; attempt < 2; attempt++) {
                            boolean saved = autosave.flush();
                            assertThat(folder.read()).isEqualTo(saved ? second : first);
                            assertThat(history(folder)).endsWith(first, prepared);
                            assertThat(problem.get().isEmpty())
                                    .isEqualTo(history(folder).contains(second));
                            if (problem.get().isEmpty() || !saved) {
                                assertThat(SavedGames.undone(folder))
                                        .isEqualTo(saved ? List.of(first, prepared) : List.of(prepared));
                            }
                            problem.get().ifPresent(text -> assertThat(text).contains(FULL));
                        }
                    });
                    assertThat(autosave.flush()).isTrue();
                }
                assertThat(problem.get()).isEmpty();
            }
            assertThat(folder.read()).isEqualTo(second);
            assertThat(history(folder)).containsExactly(second, first, prepared);
            assertThat(SavedGames.undone(folder)).containsExactly(first, prepared);
            assertThat(drafts()).isEmpty();
        });
    }

    @ParameterizedTest
    @EnumSource(Outage.class)
    void aLongGamesSaveCanFailBetweenItsParts(Outage outage) throws IOException {
        Encounter aged = Table.room("'seed': 1")
                .play("ignite", "'at': 'A1'")
                .play("start")
                .rounds(1500)
                .encounter();
        atEveryStep(outage, home -> {
            EncounterFolder folder = played(home, first);
            SavedGame game = opened(home, folder);
            try (Autosave autosave = game.autosave()) {
                synchronized (autosave) {
                    SavedGames.step(game, aged);
                    underFailure(() -> {
                        boolean saved = autosave.flush();
                        assertThat(folder.read()).isEqualTo(saved ? aged : first);
                        assertThat(problem.get().orElse(FULL)).contains(FULL);
                    });
                }
            }
            assertThat(folder.read()).isEqualTo(aged);
            assertThat(Files.size(folder.path().resolve("encounter.json"))).isGreaterThan(SafeWrite.BUFFER_BYTES);
        });
    }

    @ParameterizedTest
    @EnumSource(Outage.class)
    void aNewEncounterAndItsPictureAreWrittenOnceTheDiskAllows(Outage outage) throws IOException {
        Encounter map = OpenedFile.read(
                        Files.write(temp.resolve("map"), PICTURE.bytes()), Table.RULES, 1, Settings.FOR_SCRIPTS)
                .encounter();
        atEveryStep(outage, home -> {
            SavedGame game = SavedGames.start(home, first, problem::set);
            EncounterFolder folder = game.autosave().folder();
            try (Autosave autosave = game.autosave()) {
                synchronized (autosave) {
                    autosave.flush();
                    underFailure(() -> {
                        home.artStore().keep(PICTURE);
                        assertThat(home.artStore()
                                        .tiles(PICTURE.id(), part -> {})
                                        .width())
                                .isEqualTo(80);
                        SavedGames.step(game, map);
                        boolean saved = autosave.flush();
                        assertThat(saved)
                                .isEqualTo(folder.read().equals(map)
                                        && new Home(home.folder()).artStore().pictureOf(map) != null);
                        assertThat(saved || problem.get().isPresent()).isTrue();
                        assertThat(home.artStore().pictureOf(map).bytes()).isEqualTo(PICTURE.bytes());
                    });
                }
            }
            assertThat(problem.get()).isEmpty();
            assertThat(folder.read()).isEqualTo(map);
            assertThat(new Home(home.folder()).artStore().pictureOf(map).bytes())
                    .isEqualTo(PICTURE.bytes());
        });
    }

    @ParameterizedTest
    @EnumSource(Outage.class)
    void goingBackNeverLosesWhereTheGameStood(Outage outage) throws IOException {
        Encounter latest = table.play("wind", "'at': 'A1'").encounter();
        atEveryStep(outage, home -> {
            EncounterFolder folder = played(home, prepared, first, second, latest);
            SavedGame game = opened(home, folder);
            try (Autosave autosave = game.autosave()) {
                synchronized (autosave) {
                    game.goBackTo(game.restorePoints().get(1), 77);
                    underFailure(() -> {
                        boolean saved = autosave.flush();
                        assertThat(folder.read()).isEqualTo(saved ? first.withSeed(77) : latest);
                        assertThat(Lists.plus(SavedGames.left(folder), folder.read()))
                                .contains(latest);
                    });
                }
            }
            assertThat(SavedGames.undone(folder)).containsExactly(latest, second, first, prepared);
            assertThat(SavedGames.left(folder)).containsExactly(latest);
        });
    }

    @ParameterizedTest
    @EnumSource(Outage.class)
    void playingOnFarBackNeverLosesTheGameThatIsLeft(Outage outage) throws IOException {
        Encounter third = table.play("next").encounter();
        atEveryStep(outage, home -> {
            EncounterFolder folder = played(home, prepared, first, second, third);
            SavedGame game = opened(home, folder);
            try (Autosave autosave = game.autosave()) {
                synchronized (autosave) {
                    game.undo();
                    game.undo();
                    SavedGames.step(game, first.named("Another way"));
                    underFailure(() -> {
                        autosave.flush();
                        assertThat(Lists.plus(SavedGames.left(folder), folder.read()))
                                .contains(third);
                    });
                }
            }
            assertThat(SavedGames.left(folder)).containsExactly(third);
            assertThat(SavedGames.undone(folder)).containsExactly(first, prepared);
        });
    }

    @ParameterizedTest
    @EnumSource(Outage.class)
    void aSaveFromElsewhereIsNeverWrittenOver(Outage outage) throws IOException {
        atEveryStep(outage, home -> {
            EncounterFolder folder = played(home, prepared, first);
            SavedGame game = opened(home, folder);
            Table.save(folder.save(), prepared.named("Theirs"));
            try (Autosave autosave = game.autosave()) {
                synchronized (autosave) {
                    SavedGames.step(game, second);
                    underFailure(autosave::flush);
                }
            }
            assertThat(home.library().folders())
                    .map(EncounterFolder::read)
                    .containsExactlyInAnyOrder(second, prepared.named("Theirs"));
            assertThat(SavedGames.undone(game.autosave().folder())).containsExactly(first, prepared);
        });
    }

    @ParameterizedTest
    @EnumSource(Outage.class)
    void aDeletedEncounterIsAlwaysInOnePlaceOrTheOther(Outage outage) throws IOException {
        atEveryStep(outage, home -> {
            EncounterFolder folder = played(home, prepared, first);
            boolean done = underFailure(() -> home.trash().moveHere(folder));
            assertThat((done ? home.trash() : home.library()).folders())
                    .map(EncounterFolder::read)
                    .containsExactly(first);
        });
    }

    @ParameterizedTest
    @EnumSource(Outage.class)
    void aDamagedSaveIsNeverWrittenOverAndItsRestorePointStillOpens(Outage outage) throws IOException {
        atEveryStep(outage, home -> {
            EncounterFolder folder = played(home, prepared, first);
            Files.writeString(folder.path().resolve("encounter.json"), "{damaged");
            underFailure(() -> {
                Library.Opened opened = home.library().open(folder);
                assertThat(opened.encounter()).isEqualTo(first);
                SavedGame game = new SavedGame(opened, HouseRules.NONE, home.artStore(), problem::set);
                SavedGames.step(game, second);
                game.autosave().close();
            });
            try (Stream<Path> files = Files.list(folder.path())) {
                assertThat(files.filter(file -> file.toString().endsWith(".json"))
                                .map(file -> new String(JsonDocument.bytes(file), UTF_8)))
                        .contains("{damaged");
            }
        });
    }

    @ParameterizedTest
    @EnumSource(Outage.class)
    void thePartyPreferencesHazardsAndAnExportAreTheOldOnesOrTheNew(Outage outage) throws IOException {
        HazardTraits lava = Table.RULES.hazards().get(0).traits();
        atEveryStep(outage, home -> {
            home.party().add(Sheet.of("Ayla"));
            boolean done = underFailure(() -> home.party().add(Sheet.of("Bram")));
            assertThat(home.party().read())
                    .map(Sheet::name)
                    .isEqualTo(done ? List.of("Ayla", "Bram") : List.of("Ayla"));
        });
        atEveryStep(outage, home -> {
            home.keep(Preferences.DEFAULT.withTextSize(15));
            boolean done = underFailure(() -> home.keep(Preferences.DEFAULT.withTextSize(17)));
            assertThat(home.preferences().textSize()).isEqualTo(done ? 17 : 15);
        });
        atEveryStep(outage, home -> {
            home.ownHazards().keep(lava.withName("Tar"));
            boolean done = underFailure(() ->
                    home.ownHazards().keep(lava.withName("Tar").withSpeed(55).withSurge(1)));
            assertThat(home.rules().hazard("my-tar").speed()).isEqualTo(done ? 55 : lava.speed());
        });
        atEveryStep(outage, home -> {
            Path file = home.folder().resolve("sent.json");
            SaveFile.export(file, first, HouseRules.NONE, null);
            boolean done = underFailure(() -> SaveFile.export(file, second, HouseRules.NONE, PICTURE));
            assertThat(SaveFile.read(file)).isEqualTo(done ? second : first);
        });
    }

    @Test
    void anUnchangedGameOnAReadOnlyDiskHasNothingToLose() {
        Home home = new Home(disk.path(temp));
        EncounterFolder folder = played(home, prepared, first);
        disk.makeReadOnly();
        SavedGame game = SavedGames.open(home, folder, problem::set);
        try (Autosave autosave = game.autosave()) {
            assertThat(autosave.flush()).isTrue();
            assertThat(problem.get().orElseThrow()).contains("Read-only");
            SavedGames.step(game, second);
            assertThat(autosave.flush()).isFalse();
        }
    }

    @Test
    void whatADeadProcessWasWritingIsSweptUpAndALiveOnesIsNot() throws IOException {
        Files.createFile(temp.resolve(".flashover-999999999-1.tmp"));
        Path live = Files.createFile(
                temp.resolve(".flashover-" + ProcessHandle.current().pid() + "-999999.tmp"));
        Table.save(temp.resolve("x".repeat(250)), first);
        assertThat(drafts()).containsExactly(live);
    }

    @Test
    void aDamagedPictureIsMendedByImportingItAgain() throws IOException {
        ArtStore artStore = new Home(temp).artStore();
        artStore.keep(PICTURE);
        Path kept = Files.write(temp.resolve("art").resolve(PICTURE.id()), new byte[PICTURE.bytes().length]);
        artStore.keep(PICTURE);
        assertThat(kept).hasBinaryContent(PICTURE.bytes());
    }

    private List<Path> drafts() throws IOException {
        try (Stream<Path> files = Files.walk(temp)) {
            return files.filter(file -> file.toString().endsWith(".tmp")).toList();
        }
    }
}
