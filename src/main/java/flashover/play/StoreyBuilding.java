package flashover.play;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.encounter.Interruption;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Extent;
import flashover.grid.Ground;
import flashover.grid.MapExtras;
import flashover.grid.Room;
import flashover.grid.RoomLabel;
import flashover.grid.Rooms;
import flashover.grid.Square;
import flashover.grid.Stairs;
import flashover.grid.Storey;

/** Adds a storey to a building, or a cellar. */
final class StoreyBuilding {
    /** Solid columns on each side of it, which keep it from adjoining whatever is drawn next to it. */
    private static final int GAP = 2;

    private StoreyBuilding() {}

    /** It is one room with the outline of the storey that its stairs start from. Where there is one already, only the stairs are new. */
    static void add(Step step, Square at, boolean cellar) {
        Board board = step.board();
        Room room = step.room(at);
        Square existing = cellar ? board.storeys().below(at) : board.storeys().above(at);
        if (existing != null) {
            if (board.stairsFrom(at).contains(existing)) {
                throw new Interruption.Refusal("The stairs at " + at + " already lead there.");
            }
            MapEditing.apply(step, draft -> draft.stairs(new Stairs(at, existing)));
            return;
        }
        if (!room.indoors()) {
            throw new Interruption.Refusal("A storey's stairs start inside a building, and " + at + " is outdoors.");
        }
        Area outline = sameStorey(board, room);
        Extent extent = Extent.of(outline);
        int usual = step.rules().movement().storeyFeet();
        int height = room.height()
                + (cellar
                        ? -usual
                        : Math.max(usual, requireNonNullElse(room.label().ceiling(), usual)));
        int shift = board.width() + GAP - extent.x();
        Square over = board.storeys().onGround(room, outline.first());
        if (board.width() + extent.width() + 2 * GAP > Board.LARGEST
                || Math.abs(height) > Storey.MOST_FEET
                || !board.contains(over)) {
            throw new Interruption.Refusal("The map has no room for another storey.");
        }
        MapEditing.resize(step, 0, 0, extent.width() + 2 * GAP, 0, Ground.SOLID);
        Area floor = outline.shifted(shift, 0);
        MapExtras extras = step.board().extras();
        MapEditing.apply(
                step,
                draft -> draft.ground(floor, Ground.FLOOR)
                        .wall(floor)
                        .label(new RoomLabel(floor.first(), null, usual, null, cellar, null, cellar))
                        .extras(extras.withStoreys(Lists.plus(extras.storeys(), new Storey(floor, height, over, null))))
                        .stairs(new Stairs(at, at.plus(shift, 0))));
    }

    /** The indoor rooms of its height that adjoin this one, or one another. */
    private static Area sameStorey(Board board, Room room) {
        Area found = room.area();
        for (Area before = Area.NONE; !found.equals(before); ) {
            before = found;
            for (Rooms.Pair pair : board.rooms().adjoining()) {
                Room one = board.rooms().all().get(pair.one());
                Room other = board.rooms().all().get(pair.other());
                if (one.height() == other.height() && (found.overlaps(one.area()) || found.overlaps(other.area()))) {
                    found = found.plus(one.area()).plus(other.area());
                }
            }
        }
        // A wall that is a square thick below is floor above.
        Area rooms = found;
        return rooms.plus(rooms.grown()
                .filter(it -> board.solid(it)
                        && ((rooms.contains(it.plus(-1, 0)) && rooms.contains(it.plus(1, 0)))
                                || (rooms.contains(it.plus(0, -1)) && rooms.contains(it.plus(0, 1))))));
    }
}
