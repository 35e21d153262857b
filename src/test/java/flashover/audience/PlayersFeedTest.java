package flashover.audience;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.storage.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlayersFeedTest {
    private final Table table = Table.room("'seed': 1")
            .add("Ayla", "D4", 20, "'hp': 90, 'ac': 12, 'saves': {'dex': -20}")
            .add("Orc", "E4", 10, "'hp': 15, 'side': 'enemy', 'saves': {'dex': 20}")
            .play("start");
    private final EventHold hold = new EventHold(() -> false);
    private final PlayersFeed feed = new PlayersFeed(hold);

    private List<String> captions() {
        hold.follow(table.game());
        return feed.next(Table.RULES, hold.forPlayers()).story().captions().stream()
                .map(it -> it.hitPoints() + " "
                        + it.shortened().stream().map(Story.Line::text).toList())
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
    void stepsThatComeFasterThanTheScreenChangesAreToldTogetherAndOnce() {
        assertThat(captions()).isEmpty();
        table.play("damage", "'who': 'Ayla', 'amount': 3")
                .play("damage", "'who': 'Orc', 'amount': 2")
                .play("damage", "'who': 'Ayla', 'amount': 4");
        assertThat(captions()).containsExactly("-7 []", "-2 []");
        table.play("damage", "'who': 'Ayla', 'amount': 1");
        assertThat(captions()).containsExactly("-1 []");
    }

    @Test
    void aMissedAttackKeepsItsArrowAndIsCountedWithTheNext() {
        String shot = "'who': 'Scout', 'action': 'Longbow', 'targets': ['Ayla'], 'dice': {'attack:Scout': [19]}";
        table.play("add", "'from': 'Scout', 'at': 'A4'");
        captions();
        table.play("use", shot).play("use", shot).play("damage", "'who': 'Orc', 'amount': 2");
        assertThat(captions()).containsExactly(table.hp("Ayla") - 90 + " [Hit × 2]", "-2 []");
        assertThat(feed.next(Table.RULES, hold.forPlayers()).story().attacks()).hasSize(1);
    }

    @Test
    void whatIsPlayedBehindABlankScreenIsNotTold() {
        tremorWaits();
        assertThat(feed.next(Table.RULES, null)).isNull();
        table.play("next");
        assertThat(captions()).isEmpty();
    }
}
