package flashover.grid;

import java.util.function.UnaryOperator;

/** A board redrawn on a map of another size, moved east and south. What falls off the map is dropped. */
final class BoardResizer {
    private BoardResizer() {}

    static Board of(Board board, int east, int south, int width, int height, Ground fill) {
        BoardBuilder draft = new BoardBuilder(width, height);
        Area all = Area.block(new Square(0, 0), width, height);
        UnaryOperator<Area> moved = area -> area.shifted(east, south).within(all);
        draft.ground(all, fill);
        for (Ground kind : Ground.values()) {
            draft.ground(moved.apply(board.all(kind)), kind);
        }
        for (Terrain kind : Terrain.values()) {
            draft.terrain(moved.apply(board.where(kind::equals)), kind);
        }
        board.relief().floors().areas().forEach((feet, area) -> draft.floor(moved.apply(area), feet));
        board.relief().climbDcs().areas().forEach((dc, area) -> draft.climbDc(moved.apply(area), dc));
        board.barriers().forEach((edge, barrier) -> {
            Edge shifted = edge.shifted(east, south);
            if (all.contains(shifted.a()) && all.contains(shifted.b())) {
                draft.barrier(shifted, barrier);
            }
        });
        board.stairs().stream()
                .map(flight ->
                        new Stairs(flight.a().plus(east, south), flight.b().plus(east, south)))
                .filter(flight -> all.contains(flight.a()) && all.contains(flight.b()))
                .forEach(draft::stairs);
        for (Room room : board.rooms().all()) {
            Area left = board.labels().contains(room.label()) ? moved.apply(room.area()) : Area.NONE;
            if (!left.isEmpty()) {
                draft.label(room.label().withAt(left.first()));
            }
        }
        return draft.extras(board.extras().shifted(east, south, all::contains)).build();
    }
}
