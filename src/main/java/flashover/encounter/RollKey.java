package flashover.encounter;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Names one roll within a step: the nth, counting from 0, that has this purpose, roller and subject. So changing one
 * roll never moves another's dice to someone else. A script lists its dice in order instead, whatever they are about.
 */
public record RollKey(
        Purpose purpose, String roller, @Nullable String about, int occurrence) {
    public RollKey {
        roller = roller.strip().toLowerCase(Locale.ROOT);
    }

    static RollKey of(Call call, int occurrence) {
        return new RollKey(
                call.purpose(),
                requireNonNullElse(call.roller(), ""),
                requireNonNullElse(call.about(), ""),
                occurrence);
    }

    public static RollKey inOrder(Purpose purpose, String roller, int place) {
        return new RollKey(purpose, roller, null, place);
    }
}
