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

/** The log as it was last written, an entry to a line. The log is most of a long game's save, and only its end ever changes. */
final class LogText {
    private record Written(LogEntry entry, SerializedString json) {}

    private final List<Written> lines = new ArrayList<>();

    synchronized void write(Log log, JsonGenerator out) throws IOException {
        out.writeStartArray();
        for (int i = 0; i < log.size(); i++) {
            LogEntry entry = log.get(i);
            if (i == lines.size() || !lines.get(i).entry().equals(entry)) {
                lines.subList(i, lines.size()).clear();
                lines.add(new Written(
                        entry, new SerializedString(new String(Json.MAPPER.writeValueAsBytes(entry), UTF_8))));
            }
            out.writeRawValue(lines.get(i).json());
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
