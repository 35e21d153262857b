package flashover.ui.replay;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Square;
import flashover.play.FireCommand;
import flashover.play.Game;
import flashover.play.Moment;
import flashover.play.TurnCommand;
import flashover.rules.Size;
import flashover.storage.RulesFiles;
import flashover.storage.Scenes;
import flashover.ui.players.MomentView;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StoryboardTest {
    /** A fire in a hall, one step to a round. */
    private static List<Moment> fire(int rounds) {
        Encounter hall = Scenes.quickRoom(200, 200, 1, 1);
        Game game = new Game(
                RulesFiles.builtIn(),
                hall.with(hall.settings()
                        .withDice(Settings.DiceMode.APP)
                        .switched(Settings.Part.EVENTS, false)
                        .switched(Settings.Part.CLOCKS, false)));
        game.play(new FireCommand.Ignite(Square.parse("T20"), Size.MEDIUM), Map.of());
        return IntStream.range(0, rounds)
                .mapToObj(round -> {
                    game.play(round == 0 ? new TurnCommand.Start() : new TurnCommand.Next(), Map.of());
                    return new Moment(game.rules(), game.encounter());
                })
                .toList();
    }

    private static List<Integer> roundsShown(List<Moment> moments) {
        return Storyboard.of(moments, MomentView::ofPlayers, part -> {}).stream()
                .map(shot -> shot.view().squares().round())
                .toList();
    }

    @Test
    void aLongSceneKeepsItsFirstAndLastMomentsAndItsRestorePoints() {
        List<Moment> all = fire(200);
        List<Moment> kept = Lists.concat(List.of(all.get(0), all.get(15), all.get(31)), all.subList(40, 200));
        assertThat(roundsShown(kept)).hasSize(30).isSorted().startsWith(1, 16, 32);
        assertThat(roundsShown(all.subList(0, 5))).containsExactly(1, 2, 3, 4, 5);
    }

    @Test
    void aStepThatChangesNothingInViewIsLeftOut() {
        List<Moment> fire = fire(2);
        Moment first = fire.get(0);
        Moment renamed =
                new Moment(first.rules(), first.encounter().named("Secret").stepped(1));
        assertThat(roundsShown(List.of(first, renamed, fire.get(1)))).containsExactly(1, 2);
    }
}
