package flashover.audience;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.storage.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlayersFeedTest {
    private final Table table = Table.room("'seed': 1")
            .add("Ayla", "D4", 20, "'hp': 90, 'saves': {'dex': -20}")
            .add("Orc", "E4", 10, "'hp': 15, 'side': 'enemy', 'saves': {'dex': 20}")
            .play("start");
    private final EventHold hold = new EventHold(() -> false);
    private final PlayersFeed feed = new PlayersFeed(hold);

    private List<String> captions() {
        hold.follow(table.game());
        return feed.next(Table.RULES, hold.forPlayers()).story().captions().stream()
                .map(it -> it.hitPoints() + " "
                        + it.lines().stream().map(Story.Line::text).toList())
                .toList();
    }

    private void tremorWaits() {
        table.play("event", "'id': 'tremor'");
        assertThat(captions()).isEmpty();
    }

    @Test
    void playingOnTellsWhatTheEventDidAlongWithTheNextStepAndOnlyThen() {
        tremorWaits();
        table.play("damage", "'who': 'Ayla', 'amount': 7");
        assertThat(captions()).containsExactlyInAnyOrder("-7 [Save failed, Prone]", "0 [Save made]");
        assertThat(captions()).hasSize(2);
        table.play("next");
        assertThat(captions()).isEmpty();
    }

    @Test
    void anEventThatWasShownIsNotToldAgain() {
        tremorWaits();
        hold.show();
        assertThat(captions()).containsExactlyInAnyOrder("0 [Save failed, Prone]", "0 [Save made]");
        table.play("next");
        assertThat(captions()).isEmpty();
    }

    @Test
    void nothingIsToldOfOneWhomTheGmHidesBeforeItIsShown() {
        tremorWaits();
        table.play("condition", "'who': 'Orc', 'add': 'hidden'");
        assertThat(captions()).containsExactly("0 [Save failed, Prone]");
    }

    @Test
    void whatIsPlayedBehindABlankScreenIsNotTold() {
        tremorWaits();
        assertThat(feed.next(Table.RULES, null)).isNull();
        table.play("next");
        assertThat(captions()).isEmpty();
    }
}
