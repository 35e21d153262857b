package flashover.encounter;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Names one roll within a step: the nth, counting from 0, that has this purpose, roller and subject. So changing one
 * roll never moves another's dice to someone else. A script lists its dice in order instead, whatever they are about.
 */
public record RollKey(
        RollPurpose purpose, String roller, @Nullable String about, int occurrence) {
    public RollKey {
        roller = roller.strip().toLowerCase(Locale.ROOT);
    }

    static RollKey of(RollRequest request, int occurrence) {
        return new RollKey(
                request.purpose(),
                requireNonNullElse(request.roller(), ""),
                requireNonNullElse(request.about(), ""),
                occurrence);
    }

    public static RollKey inOrder(RollPurpose purpose, String roller, int place) {
        return new RollKey(purpose, roller, null, place);
    }
}
