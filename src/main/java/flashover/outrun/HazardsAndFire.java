package flashover.outrun;

import flashover.common.Lists;
import flashover.encounter.Hazard;
import flashover.encounter.LogKind;
import flashover.encounter.Settings;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Room;
import flashover.grid.Square;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** What hazards do to fire, and to the building: water puts it out, lava and explosions start it. */
public final class HazardsAndFire {
    private HazardsAndFire() {}

    /** In the squares that it has just entered, water puts out the fire and an explosion breaks the windows. */
    static void meet(Step step, Hazard hazard) {
        if (hazard.water()) {
            putOut(step, hazard.flow().fresh());
        }
        if (hazard.flow().blast()) {
            breach(step, hazard.covered(), Barrier.WINDOW::equals, LogKind.BROKEN);
        }
    }

    /** Nothing burns under water, however the two came together. */
    public static void putOutUnderWater(Step step) {
        putOut(step, step.encounter().water());
    }

    /** As its turn starts, so that the doors are those that it touched on the turn before. Its origin has had no such turn. */
    static void burnDoors(Step step, Hazard hazard) {
        if (lava(step, hazard) && !hazard.flow().fresh().overlaps(hazard.origin())) {
            breach(step, hazard.covered(), Barrier::shutDoor, LogKind.BURNED_THROUGH);
        }
    }

    /** After lava has moved, it lights one square beside itself in each room that it is in, and that has no fire yet. */
    static void lightRooms(Step step, Hazard hazard) {
        if (!lava(step, hazard)) {
            return;
        }
        Board board = step.board();
        Area lava = hazard.covered();
        Area beside = lava.grown().minus(lava).within(step.encounter().flammable());
        for (Room room : board.rooms().holding(lava)) {
            List<Square> places = step.fire().burnsIn(room.area())
                    ? List.of()
                    : beside.within(room.area())
                            .filter(it -> touches(board, it, lava))
                            .squares();
            if (!places.isEmpty()) {
                step.hooks().ignite(step, Area.of(places.get(step.random("lava").below(places.size()))));
            }
        }
    }

    /** As a fiery explosion ends. */
    static void setRoomsAlight(Step step, Hazard hazard) {
        if (hazard.flow().blast() && hazard.traits().fiery() && step.on(Settings.Part.SPREAD)) {
            Area unlit = step.encounter().flammable().minus(step.fire().burning());
            List<Room> rooms = Lists.minus(
                    step.board().rooms().holding(hazard.covered()),
                    it -> !it.area().overlaps(unlit));
            if (!rooms.isEmpty()) {
                step.hooks().setAlight(step, rooms);
            }
        }
    }

    private static boolean lava(Step step, Hazard hazard) {
        return hazard.traits().liquid() && hazard.traits().fiery() && step.on(Settings.Part.SPREAD);
    }

    private static boolean touches(Board board, Square square, Area area) {
        return Direction.ALL.stream().anyMatch(way -> area.contains(square.step(way)) && board.passes(square, way));
    }

    private static void putOut(Step step, Area wet) {
        if (!wet.isEmpty() && step.fire().burnsIn(wet)) {
            step.hooks().quench(step, wet.within(step.fire().burning()));
        }
    }

    private static void breach(Step step, Area beside, Predicate<Barrier> which, LogKind how) {
        List<Edge> edges = step.board().barriers().entrySet().stream()
                .filter(it -> which.test(it.getValue())
                        && (beside.contains(it.getKey().a())
                                || beside.contains(it.getKey().b())))
                .map(Map.Entry::getKey)
                .toList();
        edges.forEach(edge -> step.hooks().breach(step, edge, how));
    }
}
