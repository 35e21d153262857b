package flashover.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import flashover.encounter.Log;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The log as it was last written, an entry to a line. The log is most of a long game's save, and only its end ever changes. */
final class LogText {
    private final List<SerializedString> lines = new ArrayList<>();
    private Log written = Log.EMPTY;

    synchronized void write(Log log, JsonGenerator out) throws IOException {
        lines.subList(Math.min(lines.size(), log.sharedWith(written)), lines.size())
                .clear();
        written = log;
        while (lines.size() < log.size()) {
            lines.add(new SerializedString(new String(Json.MAPPER.writeValueAsBytes(log.get(lines.size())), UTF_8)));
        }
        out.writeStartArray();
        for (SerializedString line : lines) {
            out.writeRawValue(line);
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
