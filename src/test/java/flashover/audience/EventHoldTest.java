package flashover.audience;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Answer;
import flashover.encounter.Encounter;
import flashover.encounter.GmChoice;
import flashover.encounter.Settings;
import flashover.play.Game;
import flashover.play.TableCommand;
import flashover.play.TurnCommand;
import flashover.storage.Table;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EventHoldTest {
    private final Table table =
            Table.room("'seed': 1").add("Ayla", "D4", 20, "'hp': 90").play("start");
    private final EventHold hold = new EventHold(() -> false);
    private final Encounter before = forPlayers();

    private Encounter forPlayers() {
        hold.follow(table.game());
        return hold.forPlayers();
    }

    private void choose(int option) {
        Encounter now = table.game().question() == null
                ? table.encounter()
                : table.game().question().draft();
        GmChoice which = now.log().eventOfStep(now.steps()).get(0).choices().get(0);
        table.game().revise(which.key(), was -> Answer.total(option));
    }

    @Test
    void noEventOfTheTableIsSeenWhileItIsChangedAndAVetoEndsTheWait() {
        table.play("event", "'id': 'pit'");
        for (int event = 0; event < Table.RULES.events().size(); event++) {
            choose(event);
            assertThat(forPlayers()).isSameAs(before);
        }
        choose(Table.RULES.events().size());
        assertThat(forPlayers()).isSameAs(table.encounter());
        table.play("undo");
        assertThat(forPlayers()).isSameAs(before);
    }

    @Test
    void playingOnLetsItThroughButTheDiceBoxDoesNotAndUndoHoldsItAgain() {
        table.play("event", "'id': 'pit'");
        assertThat(forPlayers()).isSameAs(before);
        table.play("roll", "'expression': '1d6'");
        assertThat(forPlayers()).isSameAs(before);
        table.play("next");
        assertThat(forPlayers()).isSameAs(table.encounter());
        table.play("undo");
        assertThat(forPlayers()).isSameAs(before);
    }

    @Test
    void anEventThatIsChangedAfterBeingShownWaitsAgain() {
        table.play("event", "'id': 'pit'");
        forPlayers();
        hold.show();
        assertThat(forPlayers()).isSameAs(table.encounter());
        choose(1);
        assertThat(forPlayers()).isSameAs(before);
    }

    @Test
    void itCannotBeShownWhileItsDiceAreAwaited() {
        table.game()
                .play(new TurnCommand.Configure(before.settings().withDice(Settings.DiceMode.PLAYERS), null), Map.of());
        Encounter calm = forPlayers();
        table.game().play(new TableCommand.CallEvent(null, "tremor", null), Map.of());
        forPlayers();
        hold.show();
        assertThat(hold.state()).isEqualTo(EventHold.State.AWAITING_DICE);
        assertThat(forPlayers()).isSameAs(calm);
    }

    @Test
    void aGameThatIsOpenedAtAnEventShowsNothingUntilTheGmSays() {
        hold.follow(new Game(Table.RULES, table.play("event", "'id': 'pit'").encounter()));
        assertThat(hold.forPlayers()).isNull();
        hold.show();
        assertThat(hold.forPlayers()).isSameAs(table.encounter());
    }
}
