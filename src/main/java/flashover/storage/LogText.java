package flashover.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import flashover.encounter.Log;
import flashover.encounter.LogEntry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The log as it was last written, an entry to a line. The log is most of a long game's save, and only its end ever changes. */
final class LogText {
    private static final int LINES_A_BLOCK = 64;

    private final List<SerializedString> blocks = new ArrayList<>();
    private Log written = Log.EMPTY;

    synchronized void write(Log log, JsonGenerator out) throws IOException {
        int unchanged = Math.min(blocks.size(), log.sharedWith(written) / LINES_A_BLOCK);
        blocks.subList(unchanged, blocks.size()).clear();
        written = log;
        out.writeStartArray();
        String separator = ",\n" + Json.INDENT.repeat(out.getOutputContext().getNestingDepth());
        for (int first = unchanged * LINES_A_BLOCK; first < log.size(); first += LINES_A_BLOCK) {
            StringJoiner block = new StringJoiner(separator);
            for (LogEntry entry : log.subList(first, Math.min(first + LINES_A_BLOCK, log.size()))) {
                block.add(new String(Json.MAPPER.writeValueAsBytes(entry), UTF_8));
            }
            blocks.add(new SerializedString(block.toString()));
        }
        for (SerializedString block : blocks) {
            out.writeRawValue(block);
        }
        out.writeEndArray();
    }

    /** Uses the text that the writer was given as an attribute, if it has one. */
    static final class Writer extends JsonSerializer<Log> {
        @Override
        public void serialize(Log log, JsonGenerator out, SerializerProvider provider) throws IOException {
            if (provider.getAttribute(LogText.class) instanceof LogText text) {
                text.write(log, out);
            } else {
                provider.defaultSerializeValue(List.copyOf(log), out);
            }
        }
    }
}
