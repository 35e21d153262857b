package flashover.encounter;

import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Terrain;
import java.util.List;
import java.util.function.UnaryOperator;

/** Changes to the map or the roster that other parts of an encounter have to follow. */
public final class SceneChanges {
    private SceneChanges() {}

    /** Fire goes out in water and in solid ground, and smoke follows the new rooms. Tokens are the caller's to move. */
    public static Encounter onChangedMap(Encounter encounter, Board board) {
        return mappingHazards(encounter.with(board), area -> area.filter(square -> !board.solid(square)))
                .with(encounter
                        .fire()
                        .mapped(area ->
                                area.filter(square -> !board.solid(square) && board.terrain(square) != Terrain.WATER)))
                .with(encounter.smoke().fittedTo(board))
                .with(encounter
                        .building()
                        .keepingDoors(board)
                        .fittedTo(board)
                        .mappingBuildUp(area -> area.within(board.open()))
                        .mappingTunnels(area ->
                                area.filter(square -> !board.solid(square) && board.terrain(square) == Terrain.CLEAR)));
    }

    /** With the areas of every hazard and zone moved or cut in the same way. A zone that loses all its squares is gone. */
    public static Encounter mappingHazards(Encounter encounter, UnaryOperator<Area> change) {
        return encounter
                .withHazards(encounter.hazards().stream()
                        .map(hazard -> hazard.mapped(change))
                        .toList())
                .withZones(encounter.zones().stream()
                        .filter(zone -> zone.squares().isEmpty()
                                || !change.apply(zone.squares()).isEmpty())
                        .map(zone -> zone.mapped(change))
                        .toList());
    }

    /** What was timed by its turn ends with a round instead, so that nothing waits on whoever takes its id. */
    static Encounter without(Encounter encounter, Creature gone) {
        List<Creature> left = Lists.minus(encounter.creatures(), it -> it.id() == gone.id()).stream()
                .map(it -> it.withStatuses(it.statuses().stream()
                        .map(status -> status.withUntil(
                                status.until() == null ? null : status.until().without(gone)))
                        .toList()))
                .toList();
        List<BuildingState.Tunnel> tunnels = encounter.building().tunnels().stream()
                .map(it -> new BuildingState.Tunnel(it.squares(), it.until().without(gone)))
                .toList();
        return encounter
                .with(left)
                .with(encounter.turn().without(gone.id()))
                .with(encounter.building().withTunnels(tunnels))
                .withZones(encounter.zones().stream()
                        .map(it -> it.withStruck(Lists.minus(it.struck(), id -> id == gone.id())))
                        .toList())
                .withHazards(encounter.hazards().stream()
                        .map(it -> it.withStruck(Lists.minus(it.struck(), id -> id == gone.id())))
                        .toList());
    }
}
