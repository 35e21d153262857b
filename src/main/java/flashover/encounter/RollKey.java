package flashover.encounter;

import java.util.Locale;

/** Names one roll within a step: the nth for this purpose and roller, counting from 0. Table rolls have no roller. */
public record RollKey(Purpose purpose, String roller, int occurrence) {
    public RollKey {
        roller = roller.strip().toLowerCase(Locale.ROOT);
    }
}
