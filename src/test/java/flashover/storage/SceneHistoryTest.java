package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Square;
import flashover.play.Command;
import flashover.play.FireCommand;
import flashover.play.Moment;
import flashover.play.Outcome;
import flashover.play.TurnCommand;
import flashover.rules.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneHistoryTest {
    @TempDir
    Path folder;

    private Home home;
    private SavedGame saved;

    @BeforeEach
    void prepareAFire() {
        home = new Home(folder);
        Encounter room = Scenes.quickRoom(60, 60, 1, 1);
        saved = SavedGames.start(
                home,
                room.with(room.settings()
                        .withDice(Settings.DiceMode.APP)
                        .switched(Settings.Part.EVENTS, false)
                        .switched(Settings.Part.CLOCKS, false)),
                problem -> {});
        play(new FireCommand.Ignite(Square.parse("C3"), Size.MEDIUM));
        play(new FireCommand.Ignite(Square.parse("H8"), Size.MEDIUM));
    }

    @AfterEach
    void close() {
        saved.autosave().close();
    }

    private Encounter play(Command command) {
        assertThat(saved.game().play(command, Map.of())).isInstanceOf(Outcome.Done.class);
        saved.save();
        return saved.game().encounter();
    }

    /** The scene as prepared, and the state after each step. */
    private List<Encounter> playRounds(int rounds) {
        List<Encounter> states = new ArrayList<>(List.of(saved.game().encounter(), play(new TurnCommand.Start())));
        while (states.size() <= rounds) {
            states.add(play(new TurnCommand.Next()));
        }
        return states;
    }

    private void reopen() {
        saved.autosave().close();
        saved = SavedGames.open(home, saved.autosave().folder(), problem -> {});
    }

    private List<Encounter> replayed() {
        SceneHistory history = saved.sceneHistory();
        history.readRestorePoints(() -> false);
        history.readSteps(() -> false);
        return history.moments().stream().map(Moment::encounter).toList();
    }

    @Test
    void itRunsFromAsPreparedToThePresentAndIsTheSameAfterReopening() {
        List<Encounter> states = playRounds(6);
        assertThat(replayed()).isEqualTo(states);
        reopen();
        assertThat(replayed()).isEqualTo(states);
        assertThat(saved.game().frames()).as("the game's own history").hasSize(1);
    }

    @Test
    void whatWasUndoneOrRolledAgainIsLeftOut() {
        List<Encounter> states = playRounds(4);
        saved.game().revise(Map.of());
        play(new TurnCommand.Next());
        saved.undo();
        assertThat(replayed()).isEqualTo(states);
    }

    @Test
    void afterGoingBackItFollowsTheNewPlayThroughFromTheOldOnesStart() {
        List<Encounter> states = playRounds(6);
        saved.goBackTo(Lists.minus(saved.restorePoints(), it -> it.round() != 3).get(0), 99);
        Encounter next = play(new TurnCommand.Next());
        reopen();
        assertThat(replayed())
                .containsExactly(
                        states.get(0),
                        states.get(1),
                        states.get(2),
                        states.get(3).withSeed(99),
                        next);
    }

    @Test
    void restorePointsStandInForStepsThatUndoNoLongerReaches() {
        List<Encounter> states = playRounds(SavedGame.KEPT_STEPS + 100);
        reopen();
        List<Encounter> replayed = replayed();
        assertThat(replayed.size()).isGreaterThan(SavedGame.KEPT_STEPS + 2);
        assertThat(replayed.stream().map(Encounter::steps).toList()).isSorted().doesNotHaveDuplicates();
        assertThat(replayed.get(0)).isEqualTo(states.get(0));
        assertThat(replayed.subList(replayed.size() - SavedGame.KEPT_STEPS, replayed.size()))
                .isEqualTo(states.subList(states.size() - SavedGame.KEPT_STEPS, states.size()));
    }

    @Test
    void damagedFilesLeaveGapsAndNothingWorse() throws IOException {
        List<Encounter> states = playRounds(4);
        reopen();
        Files.writeString(saved.restorePoints().get(2).file(), "{");
        try (Stream<Path> steps =
                Files.list(saved.autosave().folder().undoFiles().folder())) {
            steps.forEach(SafeWrite::discard);
        }
        assertThat(replayed()).containsExactly(states.get(0), states.get(1), states.get(3), states.get(4));
    }
}
