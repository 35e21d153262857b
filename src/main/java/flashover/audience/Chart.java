package flashover.audience;

import flashover.encounter.KnownMap;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Draft;
import flashover.grid.Dressing;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Room;
import flashover.grid.RoomLabel;
import flashover.grid.Square;

/** The map as far as the players know it. What they don't know is blank open ground. */
final class Chart {
    private Chart() {}

    /** Only the size of the real board is used, and where its art lies. */
    static Board of(Board board, KnownMap map, Area known) {
        Draft draft = new Draft(board.width(), board.height())
                .ground(board.all(), Ground.OUTDOORS)
                .ground(map.floor().within(known), Ground.FLOOR)
                .dressing(Dressing.NONE.withArt(board.dressing().art()));
        map.terrain().forEach((kind, area) -> draft.terrain(area.within(known), kind));
        for (KnownMap.Sides sides : map.sides()) {
            for (Square square : sides.squares().within(known)) {
                if (board.contains(square.step(sides.side()))) {
                    draft.barrier(Edge.of(square, sides.side()), sides.barrier());
                }
            }
        }
        for (Room room : draft.build().rooms().holding(map.stone().within(known))) {
            draft.label(new RoomLabel(room.area().within(known).first(), null, null, null, true, null));
        }
        return draft.build();
    }
}
