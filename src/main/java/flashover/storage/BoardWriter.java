package flashover.storage;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import flashover.grid.Board;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes a board as JSON. It keeps the last one's, since most commands leave the board alone and it is half of a large save's work. */
final class BoardWriter extends JsonSerializer<Board> {
    private record Written(Board board, TokenBuffer json) {}

    /** Threads that race here only repeat the work. */
    private volatile @Nullable Written last;

    @Override
    public void serialize(Board board, JsonGenerator out, SerializerProvider provider) throws IOException {
        Written written = last;
        if (written == null || !written.board().equals(board)) {
            TokenBuffer json = provider.bufferForValueConversion();
            provider.defaultSerializeValue(BoardFile.of(board), json);
            written = new Written(board, json);
            last = written;
        }
        written.json().serialize(out);
    }
}
