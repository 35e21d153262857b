package flashover.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Log;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LogTextTest {
    private final LogText kept = new LogText();

    private String written(Log log) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Json.readable(Map.of("log", log), kept).writeTo(out);
        return out.toString(UTF_8);
    }

    private static List<LogEntry> entries(int first, int count) {
        return IntStream.range(first, first + count)
                .mapToObj(i -> LogEntry.of(LogKind.ROLLED).withAmount(i).withWho("Zoë 🔥"))
                .toList();
    }

    @Test
    void afterAnyUndoingAndPlayingOnItWritesTheLogAsItNowIs() throws IOException {
        Random random = new Random(1);
        Log log = Log.EMPTY;
        for (int step = 0; step < 300; step++) {
            int undone = random.nextInt(3) == 0 ? random.nextInt(log.size() + 1) : 0;
            // Multiples of 16 often end just where a block does.
            log = log.first(log.size() - undone / 16 * 16).plus(entries(step * 100, 16 * random.nextInt(4)));
            assertThat(Json.MAPPER.treeToValue(
                            Json.MAPPER.readTree(written(log)).get("log"), Log.class))
                    .isEqualTo(log);
        }
    }

    @Test
    void eachEntryHasALineOfItsOwnAtTheSameIndent() throws IOException {
        assertThat(written(Log.EMPTY.plus(entries(1, 130))).lines().filter(line -> line.contains("rolled")))
                .hasSize(130)
                .allMatch(line -> line.startsWith("    {"));
    }
}
