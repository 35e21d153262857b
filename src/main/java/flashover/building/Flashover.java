package flashover.building;

import flashover.common.Lists;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Settings;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Room;
import java.util.List;

/** A room that is far enough alight is warned of for a round, and then burns whole. */
final class Flashover {
    private Flashover() {}

    /** On the fire's turn, the rooms that were warned of on its last. */
    static void burn(Step step) {
        List<Room> rooms = step.board().rooms().holding(step.buildUp().flashing());
        if (!rooms.isEmpty()) {
            step.set(step.buildUp().withFlashing(Area.NONE));
            Area lit = Area.union(rooms, room -> FireSpread.lightWhole(step, room.area()));
            step.log(entry(LogKind.FLASHED_OVER, rooms)
                    .withWhere(lit)
                    .withSubject(step.rules().flashover().text()));
        }
    }

    /** As the fire's turn ends. */
    static void warn(Step step) {
        List<Room> rooms = ready(step, step.fire().burning());
        if (!rooms.isEmpty()) {
            step.set(step.buildUp().withFlashing(Area.union(rooms, Room::area)));
            step.log(entry(LogKind.FLASHOVER_NEARS, rooms)
                    .withSubject(step.rules().flashover().warning()));
        }
    }

    /** The warning ends for a room that is no longer ready. The log tells of it if that is for want of fire. */
    static void settle(Step step) {
        Area flashing = step.buildUp().flashing();
        if (flashing.isEmpty()) {
            return;
        }
        Area still = Area.union(ready(step, flashing), Room::area);
        step.set(step.buildUp().withFlashing(still));
        Area burning = step.fire().burning();
        List<Room> cooled = Lists.minus(
                step.board().rooms().holding(flashing.minus(still)),
                room -> !room.burns() || farEnoughAlight(step, room, burning));
        if (!cooled.isEmpty()) {
            step.log(entry(LogKind.FLASHOVER_AVERTED, cooled));
        }
    }

    /** Of the rooms that hold these squares, those that would flash over. */
    private static List<Room> ready(Step step, Area squares) {
        if (!step.encounter().settings().pace().flashover() || !step.on(Settings.Part.SPREAD)) {
            return List.of();
        }
        Area burning = step.fire().burning();
        Area unlit = step.encounter()
                .flammable()
                .minus(burning)
                .minus(step.building().engulfed());
        return Lists.minus(
                step.board().rooms().holding(squares),
                room -> !room.indoors() || !room.area().overlaps(unlit) || !farEnoughAlight(step, room, burning));
    }

    private static boolean farEnoughAlight(Step step, Room room, Area burning) {
        return 100 * room.area().within(burning).size()
                >= step.rules().flashover().percentAlight()
                        * room.area().within(step.board().flammable()).size();
    }

    private static LogEntry entry(LogKind what, List<Room> rooms) {
        return LogEntry.of(what)
                .listing(rooms.stream().map(Room::name).toList())
                .withWhere(Area.union(rooms, Room::area));
    }
}
