package flashover.encounter;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.AreaList;
import flashover.grid.Board;
import flashover.grid.Edge;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How the buildings are holding up. {@code structures} are only those that fire or the GM has touched, in reading order;
 * {@link Encounter#structures} gives every one.
 */
@RecordBuilder
public record BuildingState(
        List<Structure> structures, List<Jam> jams, List<Charring> charring, List<Tunnel> tunnels, FireBuildUp buildUp)
        implements BuildingStateBuilder.With {
    public static final BuildingState SOUND =
            new BuildingState(List.of(), List.of(), List.of(), List.of(), FireBuildUp.NONE);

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
        structures = AreaList.of(structures);
        jams = List.copyOf(jams);
        buildUp = requireNonNullElse(buildUp, FireBuildUp.NONE);
        charring = List.copyOf(charring);
        tunnels = Lists.minus(tunnels, tunnel -> tunnel.squares().isEmpty());
    }

    /** The furthest stage of any structure. */
    public Structure.Stage stage() {
        return furthest(structure -> true);
    }

    /** The furthest stage of those that hold any of these squares. */
    public Structure.Stage stage(Area squares) {
        return furthest(structure -> structure.squares().overlaps(squares));
    }

    private Structure.Stage furthest(Predicate<Structure> which) {
        Structure.Stage furthest = Structure.Stage.STANDING;
        for (Structure structure : structures) {
            if (structure.stage().compareTo(furthest) > 0 && which.test(structure)) {
                furthest = structure.stage();
            }
        }
        return furthest;
    }

    /** The squares of all its structures. */
    public Area touched() {
        return AreaList.of(structures).squares();
    }

    /** The squares of the structures that are engulfed or have collapsed. */
    public Area engulfed() {
        return Area.union(structures, it -> it.engulfed() ? it.squares() : Area.NONE);
    }

    public Area collapsed() {
        return Area.union(structures, it -> it.collapsed() ? it.squares() : Area.NONE);
    }

    /** With this structure in place of any that had its squares. */
    public BuildingState with(Structure changed) {
        List<Structure> all = new ArrayList<>(structures);
        all.removeIf(it -> it.squares().overlaps(changed.squares()));
        all.add(changed);
        all.sort(comparing(it -> it.squares().first()));
        return withStructures(all);
    }

    public BuildingState changing(Predicate<Structure> which, UnaryOperator<Structure> change) {
        return withStructures(Lists.changed(structures, which, change));
    }

    /** On a changed map, its structures follow their rooms. */
    public BuildingState fittedTo(Board board) {
        Area touched = touched();
        return structures.isEmpty()
                ? this
                : withStructures(Lists.minus(
                        StructureFinder.find(board, structures),
                        it -> !it.squares().overlaps(touched)));
    }

    public BuildingState mappingStructures(UnaryOperator<Area> change) {
        return changing(any -> true, it -> it.withSquares(change.apply(it.squares())));
    }

    public @Nullable Jam jam(Edge edge) {
        return Lists.first(jams, jam -> jam.edge().equals(edge));
    }

    public Area dug() {
        return Area.union(tunnels, Tunnel::squares);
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

    public BuildingState mappingBuildUp(UnaryOperator<Area> change) {
        return withBuildUp(buildUp.mapped(change));
    }

    public BuildingState shifted(int dx, int dy) {
        return withDoors(
                        jams.stream()
                                .map(jam -> new Jam(jam.edge().shifted(dx, dy), jam.how(), jam.dc()))
                                .toList(),
                        charring.stream()
                                .map(door -> new Charring(door.edge().shifted(dx, dy), door.rounds()))
                                .toList())
                .mappingTunnels(area -> area.shifted(dx, dy))
                .mappingBuildUp(area -> area.shifted(dx, dy))
                .mappingStructures(area -> area.shifted(dx, dy));
    }
}
