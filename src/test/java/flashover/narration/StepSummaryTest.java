package flashover.narration;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Creature;
import flashover.encounter.DamageTaken;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.grid.Square;
import flashover.rules.DamageType;
import flashover.rules.Sheet;
import java.util.List;
import org.junit.jupiter.api.Test;

class StepSummaryTest {
    private static LogEntry entry(LogKind what, String who) {
        return LogEntry.of(what, Creature.of(1, Sheet.of(who), new Square(0, 0), 1));
    }

    private static LogEntry hurt(String who, int amount) {
        return entry(LogKind.DAMAGED, who)
                .withDamage(List.of(new DamageTaken(amount, List.of(DamageType.ACID))))
                .withAmount(amount);
    }

    @Test
    void thoseWhoFareAlikeShareASentence() {
        List<LogEntry> step = List.of(
                hurt("Ana", 9),
                hurt("Bo", 9),
                hurt("Cy", 4),
                hurt("Ana", 9),
                entry(LogKind.PINNED, "Bo"),
                entry(LogKind.PINNED, "Cy"),
                entry(LogKind.DIED, "Ana"),
                entry(LogKind.DIED, "Bo"),
                entry(LogKind.DIED, "Cy"));
        assertThat(StepSummary.of(step, 5, comparing(LogEntry::what)))
                .isEqualTo(
                        "Ana and Bo take 9 acid. Cy takes 4 acid. Ana takes 9 acid. Bo and Cy are pinned. Ana, Bo and Cy die.");
        assertThat(StepSummary.of(step, 2, comparing(entry -> entry.what() != LogKind.DIED)))
                .isEqualTo("Bo and Cy are pinned. Ana, Bo and Cy die. 4 more in the log.");
    }
}
