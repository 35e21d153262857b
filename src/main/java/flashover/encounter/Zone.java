package flashover.encounter;

import static java.util.Objects.requireNonNullElse;

import flashover.grid.Area;
import flashover.rules.Effect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that an event has left in force: weather, a swarm, or with no squares a rule for the whole scene. It has its own
 * copy of its {@code effect}. {@code struck} are those that it has dealt with: this round if it roams, and otherwise ever.
 */
public record Zone(Effect effect, Area squares, @Nullable Expiry until, List<Integer> struck) {
    public String name() {
        return requireNonNullElse(effect.name(), "");
    }

    public Effect.Look look() {
        return requireNonNullElse(effect.look(), Effect.Look.NONE);
    }

    public Zone with(Area otherSquares, List<Integer> otherStruck) {
        return new Zone(effect, otherSquares, until, otherStruck);
    }
}
