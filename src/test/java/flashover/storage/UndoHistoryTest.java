package flashover.storage;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.dice.Dice;
import flashover.encounter.Encounter;
import flashover.play.Command;
import flashover.play.Outcome;
import flashover.play.RandomGm;
import flashover.play.TableCommand;
import flashover.play.TurnCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Undo, redo and going back, across closing and opening again. */
class UndoHistoryTest {
    @TempDir
    Path temp;

    private SavedGame game;

    private Home home() {
        return new Home(temp);
    }

    private void start() {
        game = SavedGames.start(
                home(), Table.room("").play("ignite", "'at': 'D4'").encounter(), problem -> {});
    }

    private void reopen() {
        game.autosave().close();
        game = SavedGames.open(home(), game.autosave().folder(), problem -> {});
    }

    private Encounter now() {
        return game.game().encounter();
    }

    private Encounter play(Command command) {
        assertThat(game.game().play(command, Map.of())).isInstanceOf(Outcome.Done.class);
        game.save();
        return now();
    }

    private Encounter toRound(int round) {
        while (now().round() < round) {
            play(now().round() == 0 ? new TurnCommand.Start() : new TurnCommand.NextRound());
        }
        return now();
    }

    private RestorePoint point(int round) {
        return game.restorePoints().stream()
                .filter(it -> it.round() == round)
                .findFirst()
                .orElseThrow();
    }

    private static List<Integer> rounds(List<RestorePoint> points) {
        return points.stream().map(point -> SaveFile.read(point.file()).round()).toList();
    }

    @AfterEach
    void close() {
        game.autosave().close();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void anyMixOfPlayingUndoingGoingBackAndClosingKeepsEveryState(long seed) {
        Random random = new Random(seed);
        List<Encounter> expected = new ArrayList<>(List.of(RandomGm.scene(seed).encounter()));
        int at = 0;
        game = SavedGames.start(home(), expected.get(0), problem -> {});
        for (int action = 0; action < 150; action++) {
            int kind = random.nextInt(20);
            if (kind < 2) {
                reopen();
            } else if (kind < 6) {
                boolean back = kind < 4;
                for (int steps = random.nextInt(5); steps > 0 && (back ? at > 0 : at + 1 < expected.size()); steps--) {
                    assertThat(back ? game.undo() : game.redo()).isInstanceOf(Outcome.Done.class);
                    at += back ? -1 : 1;
                    assertThat(now()).isEqualTo(expected.get(at));
                }
            } else {
                int before = game.game().position();
                if (kind == 6 && !game.restorePoints().isEmpty()) {
                    game.goBackTo(game.restorePoints().get(0), random.nextLong());
                } else {
                    RandomGm gm = new RandomGm(game.game(), random.nextLong());
                    gm.play(gm.command());
                    game.game().cancel();
                    game.save();
                }
                for (int frame = before + 1; frame <= game.game().position(); frame++) {
                    expected.subList(++at, expected.size()).clear();
                    expected.add(game.game().frames().get(frame).encounter());
                }
            }
            assertThat(now()).isEqualTo(expected.get(at));
            assertThat(List.of(game.canUndo(), game.canRedo())).containsExactly(at > 0, at + 1 < expected.size());
        }
        reopen();
        while (at > 0) {
            game.undo();
            assertThat(now()).isEqualTo(expected.get(--at));
        }
    }

    @Test
    void theLatestStepsAreKeptEachInASmallFile() throws IOException {
        game = SavedGames.start(home(), Scenes.quickRoom(1000, 1000, 1, 1), problem -> {});
        List<Encounter> states = new ArrayList<>();
        for (int step = 0; step < SavedGame.KEPT_STEPS + 50; step++) {
            states.add(0, now());
            play(new TableCommand.RollDice(Dice.parse("1d6")));
            if (step % 100 == 0) {
                reopen();
            }
        }
        reopen();
        assertThat(SavedGames.undone(game.autosave().folder())).isEqualTo(states.subList(0, SavedGame.KEPT_STEPS));
        try (Stream<Path> files =
                Files.list(game.autosave().folder().undoFiles().folder())) {
            assertThat(files.map(file -> file.toFile().length()))
                    .hasSizeLessThanOrEqualTo(SavedGame.KEPT_STEPS + 1)
                    .allMatch(bytes -> bytes < 1000);
        }
    }

    @Test
    void aGameThatWasLeftStaysWholeAndApartHoweverLongTheNextOneRuns() {
        start();
        Encounter left = toRound(5);
        game.goBackTo(point(2), 99);
        assertThat(rounds(game.restorePoints())).containsExactly(2, 1, 0);
        assertThat(toRound(5).fire()).isNotEqualTo(left.fire());
        toRound(40);
        reopen();

        LeftGame kept = game.leftGames().get(0);
        assertThat(SaveFile.read(kept.end().file())).isEqualTo(left);
        assertThat(rounds(kept.points())).containsExactly(5, 4, 3, 2, 1, 0);
        assertThat(game.restorePoints()).map(RestorePoint::round).doesNotHaveDuplicates();

        game.goBackTo(kept.end(), 100);
        assertThat(now()).isEqualTo(left.withSeed(100));
        assertThat(game.leftGames()).map(it -> it.end().round()).containsExactly(40, 5);
    }

    @Test
    void goingBackIsUndoneAndRedoneAndUndoNeverRollsAgain() {
        start();
        Encounter left = toRound(3);
        game.goBackTo(point(0), 99);
        Encounter replayed = toRound(1);
        reopen();
        game.undo();
        game.undo();
        assertThat(now()).isEqualTo(left);
        assertThat(rounds(game.restorePoints())).containsExactly(3, 2, 1, 0);
        assertThat(game.leftGames()).isEmpty();
        reopen();
        game.redo();
        assertThat(toRound(1)).isEqualTo(replayed);
        assertThat(game.leftGames()).hasSize(1);
    }

    @Test
    void undoingFarBackAndPlayingOnLeavesAGameButMendingASlipDoesNot() {
        start();
        toRound(6);
        game.undo();
        Encounter left = play(new TableCommand.RollDice(Dice.parse("1d6")));
        assertThat(game.leftGames()).isEmpty();

        IntStream.range(0, 4).forEach(step -> game.undo());
        reopen();
        toRound(3);
        assertThat(game.leftGames()).singleElement().satisfies(kept -> {
            assertThat(SaveFile.read(kept.end().file())).isEqualTo(left);
            assertThat(rounds(kept.points())).containsExactly(5, 4, 3, 2, 1, 0);
        });
        assertThat(rounds(game.restorePoints())).containsExactly(3, 2, 1, 0);
    }

    @Test
    void aLeftGameIsDeletedIntoTheTrashAndTakesNoOthersPoints() {
        start();
        Encounter left = toRound(4);
        game.goBackTo(point(2), 99);
        game.delete(game.leftGames().get(0), home().trash());
        assertThat(game.leftGames()).isEmpty();
        assertThat(rounds(game.restorePoints())).containsExactly(2, 1, 0);
        EncounterFolder deleted = home().trash().folders().get(0);
        assertThat(deleted.read()).isEqualTo(left);
        assertThat(rounds(SavedGames.points(deleted))).containsExactly(4, 3, 2, 1, 0);
    }

    @Test
    void recoveryOpensThePlayThroughThatWasInPlay() throws IOException {
        start();
        toRound(5);
        game.goBackTo(point(0), 99);
        Encounter replayed = toRound(2);
        game.autosave().close();
        Files.writeString(game.autosave().folder().save(), "{");
        reopen();
        assertThat(now()).isEqualTo(replayed);
        assertThat(game.undo()).isInstanceOf(Outcome.Done.class);
    }

    @Test
    void aHistoryIsNotAppliedToASaveThatItDoesNotFit() throws IOException {
        start();
        toRound(3);
        game.autosave().close();
        Path save = game.autosave().folder().save();
        ObjectNode tree = (ObjectNode) Json.MAPPER.readTree(save.toFile());
        tree.withObject("/encounter/fire").put("scorched", "A1");
        Json.MAPPER.writeValue(save.toFile(), tree);
        reopen();
        Encounter edited = now();
        assertThatThrownBy(game::undo).isInstanceOf(BadFile.class).hasMessageContaining("does not fit this save");
        assertThat(now()).isEqualTo(edited);
    }

    @Test
    void renamingKeepsTheHistory() {
        start();
        Encounter first = toRound(1);
        toRound(2);
        game.autosave().close();
        game.autosave().folder().rename("Mine");
        reopen();
        game.undo();
        assertThat(now()).isEqualTo(first.named("Mine"));
    }

    @Test
    void houseRulesGoWithTheSaveItsPointsAndItsDuplicateAndReloadIsAStep() throws IOException {
        Path file = Files.writeString(
                Files.createDirectories(temp.resolve("rules")).resolve("house.json"),
                "{\"fire\": {\"save\": {\"dc\": 19}}}");
        HouseRules house = home().ruleFiles().read();
        start();
        toRound(2);
        Files.delete(file);
        reopen();
        assertThat(game.game().rules()).isEqualTo(house.rules());
        home().library().duplicate(game.autosave().folder());
        assertThat(OpenedFile.encounter(home().library().folders().get(0).save())
                        .houseRules())
                .isEqualTo(house);
        assertThat(OpenedFile.encounter(point(1).file()).houseRules()).isEqualTo(house);

        game.playBy(HouseRules.NONE);
        reopen();
        assertThat(game.game().rules()).isEqualTo(Table.RULES);
        game.undo();
        assertThat(game.game().rules()).isEqualTo(house.rules());
    }

    @Test
    void aReleasedHomesPlayThroughsArePulledApartAndItPlaysByTheFoldersRules() throws IOException {
        SavedGames.copyFolder(Path.of("src/test/resources/saves/format-1-home"), temp);
        game = SavedGames.open(home(), home().library().folders().get(0), problem -> {});
        assertThat(game.game().rules()).isEqualTo(home().rules());
        assertThat(rounds(game.restorePoints())).containsExactly(2, 1, 0);
        assertThat(rounds(game.leftGames().get(0).points())).containsExactly(4, 3, 2, 1, 0);

        game.goBackTo(point(0), 99);
        toRound(20);
        reopen();
        assertThat(game.leftGames())
                .map(it -> rounds(it.points()))
                .containsExactly(List.of(2, 1, 0), List.of(4, 3, 2, 1, 0));
    }

    @Test
    void aReleasedHomesDamagedSaveIsRecoveredWhateverItsDates() throws IOException {
        SavedGames.copyFolder(Path.of("src/test/resources/saves/format-1-home"), temp);
        EncounterFolder folder = home().library().folders().get(0);
        Files.setLastModifiedTime(
                folder.path().resolve("restore/prepared.json"),
                FileTime.from(Instant.now().plusSeconds(9000)));
        Files.writeString(folder.save(), "");
        game = SavedGames.open(home(), folder, problem -> {});
        assertThat(now().round()).isEqualTo(2);
    }

    @Test
    void undoFromDiskKeepsTheOrderOfTheHouseRules() throws IOException {
        Path rules = Files.createDirectories(home().rulesFolder());
        Files.writeString(rules.resolve("a.json"), "{\"fire\": {\"save\": {\"dc\": 10}}}");
        Files.writeString(rules.resolve("b.json"), "{\"fire\": {\"save\": {\"dc\": 20}}}");
        start();
        Files.delete(rules.resolve("a.json"));
        game.playBy(home().ruleFiles().read());
        reopen();
        game.undo();
        assertThat(game.game().rules().fire().save().dc()).isEqualTo(20);
        reopen();
        assertThat(game.game().rules().fire().save().dc()).isEqualTo(20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Skills", "Gear Languages", "Languages Gear", "Habitat Skills Treasure Languages"})
    void undoAndRedoFromDiskKeepTheOrderOfAStatBlocksLines(String edited) {
        game = SavedGames.start(home(), withLines("Gear Skills Languages"), problem -> {});
        SavedGames.step(game, withLines(edited));
        reopen();
        game.undo();
        assertThat(headings()).isEqualTo("Gear Skills Languages");
        reopen();
        game.redo();
        assertThat(headings()).isEqualTo(edited);
    }

    private static Encounter withLines(String headings) {
        String lines =
                Stream.of(headings.split(" ")).map(it -> "'" + it + "': 'some'").collect(joining(", "));
        return Table.room("")
                .add("Ogre", "A1", 10, "'statBlock': {'challenge': 1, 'xp': 200, 'lines': {" + lines + "}}")
                .encounter();
    }

    private String headings() {
        return String.join(" ", now().find("Ogre").sheet().statBlock().lines().keySet());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void deletingALeftGameSparesThePointsThatUndoReturnsTo(boolean closed) {
        start();
        toRound(6);
        game.goBackTo(point(0), 99);
        if (closed) {
            reopen();
        }
        game.delete(game.leftGames().get(0), home().trash());
        assertThat(game.leftGames()).isEmpty();
        game.undo();
        assertThat(rounds(game.restorePoints())).containsExactly(6, 5, 4, 3, 2, 1, 0);
    }

    @Test
    void goingBackAgainSparesThePointsOfADeletedGameThatUndoReturnsTo() {
        start();
        toRound(4);
        game.goBackTo(point(2), 99);
        game.delete(game.leftGames().get(0), home().trash());
        game.goBackTo(point(0), 98);
        reopen();
        game.undo();
        game.undo();
        assertThat(rounds(game.restorePoints())).containsExactly(4, 3, 2, 1, 0);
    }

    @Test
    void deletingALeftGameSparesThePointsThatRedoReturnsTo() {
        start();
        toRound(5);
        game.undo();
        game.undo();
        toRound(4);
        game.undo();
        game.undo();
        game.undo();
        reopen();
        game.delete(game.leftGames().get(0), home().trash());
        game.redo();
        game.redo();
        assertThat(rounds(game.restorePoints())).containsExactly(3, 2, 1, 0);
    }

    @Test
    void aDeletedGameFromFormat1IsNotListedAgainAndUndoStillHasItsPoints() throws IOException {
        SavedGames.copyFolder(Path.of("src/test/resources/saves/format-1-home"), temp);
        game = SavedGames.open(home(), home().library().folders().get(0), problem -> {});
        List<Integer> points = rounds(game.restorePoints());
        int leftAlready = game.leftGames().size();
        game.goBackTo(point(0), 99);
        game.delete(game.leftGames().get(0), home().trash());
        assertThat(game.leftGames()).hasSize(leftAlready);
        game.undo();
        assertThat(rounds(game.restorePoints())).isEqualTo(points);
    }
}
