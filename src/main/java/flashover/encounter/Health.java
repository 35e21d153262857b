package flashover.encounter;

import io.soabase.recordbuilder.core.RecordBuilder;

/** Hit points, temporary hit points and death saves so far. */
@RecordBuilder
public record Health(int hp, int temporary, int successes, int failures) implements HealthBuilder.With {
    public static Health of(int hp) {
        return new Health(hp, 0, 0, 0);
    }

    /** Such as "49/49 +5", with any temporary hit points last. A creature with no maximum has only those. */
    public String outOf(int most) {
        return (most == 0 ? "" : hp + "/" + most) + (temporary > 0 ? " +" + temporary : "");
    }

    public Health withDeathSaves(int passed, int failed) {
        return withSuccesses(passed).withFailures(failed);
    }
}
