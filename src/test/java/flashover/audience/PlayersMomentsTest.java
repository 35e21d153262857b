package flashover.audience;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.play.Moment;
import flashover.storage.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlayersMomentsTest {
    private final Table table = Table.on("'off': ['spread', 'smoke']", "......")
            .add("Ayla", "A1", 10, "'hp': 9")
            .play("start");

    private List<Moment> moments() {
        return table.game().frames().stream()
                .map(it -> new Moment(Table.RULES, it.encounter()))
                .dropWhile(it -> !it.encounter().begun())
                .toList();
    }

    private static int mostTokens(List<Moment> moments) {
        return moments.stream()
                .mapToInt(it -> PlayersViewFilter.of(it.rules(), it.encounter())
                        .tokens()
                        .size())
                .max()
                .orElseThrow();
    }

    @Test
    void anAmbushThatWasSetUpInPlainSightStaysSecret() {
        table.add("Orc", "D1", 5, "'hp': 9, 'side': 'enemy'")
                .play("place", "'who': 'Orc', 'at': 'F1'")
                .play("condition", "'who': 'Orc', 'add': 'hidden'")
                .play("damage", "'who': 'Ayla', 'amount': 1");

        assertThat(mostTokens(moments())).isEqualTo(2);
        assertThat(mostTokens(PlayersMoments.of(moments(), Integer.MAX_VALUE))).isEqualTo(1);
    }

    @Test
    void whatWasPlayedIsKeptAsFarAsTheyKnow() {
        int start = table.encounter().steps();
        table.play("damage", "'who': 'Ayla', 'amount': 1").play("next").play("next");

        assertThat(PlayersMoments.of(moments(), start + 2))
                .extracting(Moment::step)
                .containsExactly(start, start + 1, start + 2);
    }
}
