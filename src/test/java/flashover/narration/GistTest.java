package flashover.narration;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Creature;
import flashover.encounter.DamageTaken;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.grid.Square;
import flashover.rules.DamageType;
import flashover.rules.Sheet;
import java.util.List;
import org.junit.jupiter.api.Test;

class GistTest {
    private static Entry entry(Happening what, String who) {
        return Entry.of(what, Creature.of(1, Sheet.of(who), new Square(0, 0), 1));
    }

    private static Entry hurt(String who, int amount) {
        return entry(Happening.DAMAGED, who)
                .withDamage(List.of(new DamageTaken(amount, List.of(DamageType.ACID))))
                .withAmount(amount);
    }

    @Test
    void thoseWhoFareAlikeShareASentence() {
        List<Entry> step = List.of(
                hurt("Ana", 9),
                hurt("Bo", 9),
                hurt("Cy", 4),
                hurt("Ana", 9),
                entry(Happening.PINNED, "Bo"),
                entry(Happening.PINNED, "Cy"),
                entry(Happening.DIED, "Ana"),
                entry(Happening.DIED, "Bo"),
                entry(Happening.DIED, "Cy"));
        assertThat(Gist.of(step, 5, comparing(Entry::what)))
                .isEqualTo(
                        "Ana and Bo take 9 acid. Cy takes 4 acid. Ana takes 9 acid. Bo and Cy are pinned. Ana, Bo and Cy die.");
        assertThat(Gist.of(step, 2, comparing(entry -> entry.what() != Happening.DIED)))
                .isEqualTo("Bo and Cy are pinned. Ana, Bo and Cy die. 4 more in the log.");
    }
}
