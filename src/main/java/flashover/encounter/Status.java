package flashover.encounter;

import flashover.rules.Condition;
import org.jspecify.annotations.Nullable;

/**
 * A condition from one source. A creature can have the same condition several times over, each with its own end.
 * {@code note} is a reminder's text, and {@code turnsLeft} a suffocating creature's count, and {@code hazard} the id of one that holds it.
 */
public record Status(
        Condition condition,
        Source source,
        @Nullable Expiry until,
        @Nullable String note,
        @Nullable Integer turnsLeft,
        @Nullable Integer hazard) {

    /** What caused it, so that a rule ends only what it began. */
    public enum Source {
        GM,
        WOUNDS,
        FUMES,
        RUBBLE,
        HAZARD,
        EVENT,
        /** A madness that any damage ends. */
        TRANCE
    }

    public static Status of(Condition condition, Source source) {
        return new Status(condition, source, null, null, null, null);
    }

    public Status lasting(@Nullable Expiry expiry) {
        return new Status(condition, source, expiry, note, turnsLeft, hazard);
    }

    public Status withTurnsLeft(int turns) {
        return new Status(condition, source, until, note, turns, hazard);
    }

    public Status noting(@Nullable String text) {
        return new Status(condition, source, until, text, turnsLeft, hazard);
    }

    public Status heldBy(Hazard holder) {
        return new Status(condition, source, until, note, turnsLeft, holder.id());
    }
}
