package flashover.encounter;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Objects;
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

    /** Written out because every roll is looked up by its key, and a record's own method is several times slower. */
    @Override
    public int hashCode() {
        return 31 * (31 * (31 * purpose.ordinal() + roller.hashCode()) + Objects.hashCode(about)) + occurrence;
    }

    public static RollKey inOrder(RollPurpose purpose, String roller, int place) {
        return new RollKey(purpose, roller, null, place);
    }
}
