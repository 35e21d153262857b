package flashover.audience;

import flashover.encounter.KnownMap;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.MapExtras;
import flashover.grid.Room;
import flashover.grid.RoomLabel;
import flashover.grid.Square;
import flashover.grid.Tracing;

/** The map as far as the players know it. What they don't know is blank open ground. */
final class KnownBoard {
    private KnownBoard() {}

    /** Only the size of the real board is used, where its art lies, and how the walls that they know were drawn. */
    static Board of(Board board, KnownMap map, Area known) {
        BoardBuilder draft = new BoardBuilder(board.width(), board.height())
                .ground(board.all(), Ground.OUTDOORS)
                .ground(map.floor().within(known), Ground.FLOOR)
                .extras(MapExtras.NONE
                        .withArt(board.extras().art())
                        .withExits(map.exits().within(known)));
        map.terrain().forEach((kind, area) -> draft.terrain(area.within(known), kind));
        map.heights().forEach((feet, area) -> draft.floor(area.within(known), feet));
        for (KnownMap.Sides sides : map.sides()) {
            for (Square square : sides.squares().within(known)) {
                if (board.contains(square.step(sides.side()))) {
                    draft.barrier(Edge.of(square, sides.side()), sides.barrier());
                }
            }
        }
        for (Room room : draft.build().rooms().holding(map.stone().within(known))) {
            draft.label(new RoomLabel(room.area().within(known).first(), null, null, null, true, null, false));
        }
        Board built = draft.build();
        Tracing seen = board.extras().tracing().seenFrom(known, edge -> built.barrier(edge) == Barrier.WALL);
        return seen.lines().isEmpty()
                ? built
                : draft.extras(built.extras().withTracing(seen)).build();
    }
}
