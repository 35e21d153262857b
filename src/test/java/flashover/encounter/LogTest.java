package flashover.encounter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LogTest {
    @Test
    void cutAnywhereItIsTheLogThatItThenWasAndCanGrowAgain() {
        List<LogEntry> entries = IntStream.range(0, 192)
                .mapToObj(i -> LogEntry.of(LogKind.ROLLED).withAmount(i))
                .toList();
        Log whole = Log.EMPTY.plus(entries);
        for (int count = 0; count <= entries.size(); count++) {
            Log cut = whole.first(count);
            assertThat(cut).isEqualTo(Log.EMPTY.plus(entries.subList(0, count)));
            assertThat(cut.plus(entries.subList(count, entries.size()))).isEqualTo(whole);
            assertThat(cut.sharedWith(whole)).isEqualTo(count);
            assertThat(whole.sharedWith(cut.plus(List.of(LogEntry.of(LogKind.FIRE_OUT)))))
                    .isEqualTo(count);
        }
    }
}
