package flashover.building;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.FireBuildUp;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Room;
import flashover.grid.Shapes;
import flashover.grid.Square;
import flashover.rules.Rules;
import java.util.List;

/** Rooms that burn shut, their hot doors, and the blast when one is opened. */
public final class Backdraft {
    private Backdraft() {}

    /** As the fire's turn ends, each room that is burning shut has done so for one more round. */
    static void count(Step step) {
        if (step.encounter().settings().pace().backdraft()) {
            List<FireBuildUp.ShutRoom> shut = step
                    .board()
                    .rooms()
                    .holding(step.fire().burning())
                    .stream()
                    .filter(room -> shut(step.board(), room))
                    .map(room -> new FireBuildUp.ShutRoom(
                            room.area(),
                            Math.min(
                                    rounds(step.buildUp(), room) + 1,
                                    step.rules().backdraft().rounds())))
                    .toList();
            step.set(step.buildUp().withShutRooms(shut));
        }
    }

    /** A room starts its count again once it has been open, or without fire. */
    static void settle(Step step) {
        Board board = step.board();
        step.set(step.buildUp()
                .withShutRooms(Lists.minus(
                        step.buildUp().shutRooms(),
                        it -> !step.encounter().settings().pace().backdraft()
                                || !step.fire().burnsIn(it.squares())
                                || !board.rooms().holding(it.squares()).stream().allMatch(room -> shut(board, room)))));
    }

    /** The squares of the rooms that would blast if they were opened. */
    private static Area primed(Rules rules, Encounter encounter) {
        return Area.union(
                encounter.building().buildUp().shutRooms(),
                it -> it.rounds() >= rules.backdraft().rounds() ? it.squares() : Area.NONE);
    }

    /** Whether opening this door or window would bring a backdraft. */
    public static boolean behind(Rules rules, Encounter encounter, Edge edge) {
        return encounter.board().barrier(edge).hinged() && edge.sides().overlaps(primed(rules, encounter));
    }

    /** The squares from which a hot door can be touched, outside its room. A secret door isn't given away. */
    public static Area atHotDoors(Rules rules, Encounter encounter) {
        Area primed = primed(rules, encounter);
        Board board = encounter.board();
        Area.Builder outside = new Area.Builder();
        for (Square square : primed.border()) {
            for (Direction side : Direction.STRAIGHT) {
                if (board.barrier(square.x(), square.y(), side) == Barrier.DOOR
                        && !primed.contains(square.step(side))
                        && !board.solid(square.step(side))) {
                    outside.add(square.step(side));
                }
            }
        }
        return outside.build();
    }

    /** For a creature that starts its turn, or ends a move, where it stands. */
    public static void touchDoor(Step step, Creature creature) {
        Area at = atHotDoors(step.rules(), step.encounter()).within(creature.squares(step.board()));
        if (!at.isEmpty() && creature.canAct(step.rules())) {
            step.log(LogEntry.of(LogKind.HOT_DOOR, creature).withWhere(at));
        }
    }

    /** To be called once something on this edge has been opened or broken through. */
    public static void opened(Step step, Edge edge) {
        Area primed = primed(step.rules(), step.encounter());
        step.set(step.buildUp()
                .withShutRooms(Lists.minus(
                        step.buildUp().shutRooms(), it -> it.squares().overlaps(edge.sides()))));
        Area cone = Area.union(
                edge.sides().within(primed),
                inside -> Shapes.coneFrom(
                        step.board(),
                        inside,
                        inside.equals(edge.a()) ? edge.b() : edge.a(),
                        step.rules().backdraft().cone()));
        if (!cone.isEmpty()) {
            FireEvents.strike(step, step.rules().backdraft().event(), cone);
        }
    }

    /** Whether no air gets in, by its walls, by stairs or by a hole in a floor. */
    private static boolean shut(Board board, Room room) {
        Area area = room.area();
        if (!room.indoors() || board.shafts().stream().anyMatch(it -> area.contains(it.a()) || area.contains(it.b()))) {
            return false;
        }
        for (Square square : area.border()) {
            for (Direction side : Direction.STRAIGHT) {
                Barrier barrier = board.barrier(square.x(), square.y(), side);
                // An upper storey's window may have nothing but solid ground beyond it on the map.
                if (!area.contains(square.step(side))
                        && (board.passes(square, side) || (barrier != Barrier.NONE && barrier.permeable()))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static int rounds(FireBuildUp buildUp, Room room) {
        return buildUp.shutRooms().stream()
                .filter(it -> it.squares().overlaps(room.area()))
                .mapToInt(FireBuildUp.ShutRoom::rounds)
                .max()
                .orElse(0);
    }
}
