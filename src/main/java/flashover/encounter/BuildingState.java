package flashover.encounter;

import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Edge;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How the building is holding up. The clocks count rounds of burning: {@code burned} so far, and the counts at which
 * it is engulfed and collapses.
 */
@RecordBuilder
public record BuildingState(
        @Nullable String structure,
        int burned,
        @Nullable Integer engulfAt,
        @Nullable Integer collapseAt,
        List<Jam> jams,
        List<Charring> charring,
        List<Tunnel> tunnels)
        implements BuildingStateBuilder.With {
    public static final BuildingState SOUND = new BuildingState(null, 0, null, null, List.of(), List.of(), List.of());

    /** A shut door that takes a check to open. */
    public record Jam(Edge edge, How how, int dc) {
        public enum How {
            STUCK,
            BARRED,
            LOCKED
        }
    }

    /** A shut door that has spent so many rounds beside fire. */
    public record Charring(Edge edge, int rounds) {}

    /** Squares dug out of the rubble, until they fall in again. */
    public record Tunnel(Area squares, Expiry until) {}

    public BuildingState {
        jams = List.copyOf(jams);
        charring = List.copyOf(charring);
        tunnels = Lists.minus(tunnels, tunnel -> tunnel.squares().isEmpty());
    }

    public @Nullable Integer roundsToEngulf() {
        return engulfAt == null ? null : engulfAt - burned;
    }

    public @Nullable Integer roundsToCollapse() {
        return collapseAt == null ? null : collapseAt - burned;
    }

    public @Nullable Jam jam(Edge edge) {
        return jams.stream().filter(jam -> jam.edge().equals(edge)).findFirst().orElse(null);
    }

    public Area dug() {
        return Area.union(tunnels, Tunnel::squares);
    }

    public BuildingState timed(@Nullable String kind, @Nullable Integer engulf, @Nullable Integer collapse) {
        return new BuildingState(kind, burned, engulf, collapse, jams, charring, tunnels);
    }

    public BuildingState withDoors(List<Jam> jammed, List<Charring> charred) {
        return withJams(jammed).withCharring(charred);
    }

    /** Only a door that is shut can be jammed, and only one that is there can char. */
    public BuildingState keepingDoors(Board board) {
        return withDoors(
                Lists.minus(jams, jam -> !board.barrier(jam.edge()).shutDoor()),
                Lists.minus(charring, door -> !board.barrier(door.edge()).hinged()));
    }

    public BuildingState mappingTunnels(UnaryOperator<Area> change) {
        return withTunnels(tunnels.stream()
                .map(tunnel -> new Tunnel(change.apply(tunnel.squares()), tunnel.until()))
                .toList());
    }

    public BuildingState shifted(int dx, int dy) {
        return withDoors(
                        jams.stream()
                                .map(jam -> new Jam(jam.edge().shifted(dx, dy), jam.how(), jam.dc()))
                                .toList(),
                        charring.stream()
                                .map(door -> new Charring(door.edge().shifted(dx, dy), door.rounds()))
                                .toList())
                .mappingTunnels(area -> area.shifted(dx, dy));
    }
}
