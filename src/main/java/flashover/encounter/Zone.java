package flashover.encounter;

import static java.util.Objects.requireNonNullElse;

import flashover.grid.Area;
import flashover.rules.MapEffect;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A lasting area: weather, a swarm, a spell, or with no squares a rule for the whole scene. It has its own copy of its
 * {@code effect}. {@code struck} are those that it has acted on, and won't again yet.
 */
@RecordBuilder
public record Zone(
        MapEffect.LastingArea effect,
        Cause cause,
        Volume volume,
        @Nullable Expiry until,
        List<Integer> struck) implements ZoneBuilder.With {
    public String name() {
        return effect.name();
    }

    public Area squares() {
        return volume.squares();
    }

    public MapEffect.LastingArea.Look look() {
        return requireNonNullElse(effect.look(), MapEffect.LastingArea.Look.NONE);
    }

    public Zone withSquares(Area squares) {
        return withVolume(new Volume(squares, volume.bottom(), volume.top()));
    }
}
