package flashover.encounter;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * What is behind an effect: its kind, its {@code name} if it has one, and the id of its {@code hazard}. What it gives ends
 * when the creature {@code concentrating} on it stops.
 */
@RecordBuilder
public record Cause(
        Source source,
        @Nullable String name,
        @Nullable Integer hazard,
        @Nullable Integer concentrating) implements CauseBuilder.With {
    public static Cause of(Source source) {
        return new Cause(source, null, null, null);
    }

    public static Cause of(Source source, String name) {
        return new Cause(source, name, null, null);
    }

    public static Cause of(Source source, Hazard hazard) {
        return new Cause(source, hazard.name(), hazard.id(), null);
    }
}
