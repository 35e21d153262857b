package flashover.encounter;

import flashover.rules.Feature;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * What is behind an effect: its kind, its {@code name} if it has one, and the id of its {@code hazard} or of the creature that is its {@code user}. With {@code concentration},
 * what it gives ends when the user stops concentrating.
 */
@RecordBuilder
public record Cause(
        Source source,
        @Nullable String name,
        @Nullable Integer hazard,
        @Nullable Integer user,
        boolean concentration,
        boolean magical)
        implements CauseBuilder.With {
    public static Cause of(Source source) {
        return new Cause(source, null, null, null, false, source == Source.SPELL);
    }

    public static Cause of(Source source, String name) {
        return of(source).withName(name);
    }

    public static Cause of(Source source, Hazard hazard) {
        return of(source, hazard.name()).withHazard(hazard.id());
    }

    public static Cause of(Creature user, Feature feature) {
        return of(Source.ACTION, feature.name()).withUser(user.id()).withMagical(feature.magical());
    }
}
