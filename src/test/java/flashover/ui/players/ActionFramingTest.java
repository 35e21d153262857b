package flashover.ui.players;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.audience.PlayersViewFilter;
import flashover.grid.Square;
import flashover.storage.Table;
import java.util.Collections;
import org.junit.jupiter.api.Test;

class ActionFramingTest {
    private final Table table = Table.on(
                    "'off': ['spread', 'fumes', 'smoke']",
                    Collections.nCopies(100, ".".repeat(100)).toArray(String[]::new))
            .add("Ayla", "T20", 20, "")
            .add("Bram", "V21", 10, "")
            .play("start");

    private Framing.Frame frame(Framing.Frame present) {
        return new ActionFraming().frame(PlayersViewFilter.of(Table.RULES, table.encounter()), 1000, 768, present);
    }

    @Test
    void itTakesInNearbyDangerButNotAtThePriceOfReadableTokens() {
        table.play("ignite", "'at': 'T35'").play("ignite", "'at': 'T95'");
        Framing.Frame frame = frame(null);
        assertThat(frame.squares().contains(19, 19, 3, 16)).isTrue();
        assertThat(frame.view().cell()).isGreaterThan(35);
    }

    @Test
    void aFrameWidensOnlyForASquareThatItDoesNotShow() {
        Framing.Frame frame = frame(null);
        assertThat(frame.takingIn(Square.parse("V21"))).isSameAs(frame);
        Framing.Frame wider = frame.takingIn(Square.parse("T60"));
        assertThat(wider.squares().contains(19, 59, 1, 1)).isTrue();
        assertThat(wider.squares().contains(frame.squares())).isTrue();
    }

    @Test
    void itStaysStillForAStepAndFollowsWhoeverActsFarFromTheRest() {
        Framing.Frame first = frame(null);
        table.play("place", "'who': 'Ayla', 'at': 'U19'");
        assertThat(frame(first)).isSameAs(first);
        table.play("place", "'who': 'Ayla', 'at': 'T90'");
        Framing.Frame second = frame(first);
        assertThat(second.squares().contains(19, 89, 1, 1)).isTrue();
        table.play("next");
        assertThat(frame(second).squares().contains(21, 20, 1, 1)).isTrue();
    }
}
