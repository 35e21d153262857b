package flashover.storage;

import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.Art;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Edge;
import flashover.grid.Lamp;
import flashover.grid.MapExtras;
import flashover.grid.Note;
import flashover.grid.RoomLabel;
import flashover.grid.Square;
import flashover.grid.Stairs;
import flashover.grid.Storey;
import flashover.grid.Terrain;
import flashover.grid.Tracing;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A map in the form that saves and scripts give it. */
record BoardFile(
        List<String> map,
        Map<Edge, Barrier> edges,
        List<List<Square>> stairs,
        List<Storey> storeys,
        Map<Terrain, Area> terrain,
        Map<Integer, Area> floors,
        Map<Integer, Area> climbDcs,
        List<RoomLabel> rooms,
        @Nullable Art art,
        List<Note> notes,
        Area exits,
        List<Lamp> lamps,
        Map<Edge, String> tracing) {

    static BoardFile of(Board board) {
        List<String> rows = new ArrayList<>();
        Map<Terrain, Area.Builder> covered = new EnumMap<>(Terrain.class);
        for (int y = 0; y < board.height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < board.width(); x++) {
                row.append(board.ground(x, y).symbol());
                if (board.terrain(x, y) != Terrain.CLEAR) {
                    covered.computeIfAbsent(board.terrain(x, y), kind -> new Area.Builder())
                            .add(x, y);
                }
            }
            rows.add(row.toString());
        }
        Map<Terrain, Area> terrain = new EnumMap<>(Terrain.class);
        covered.forEach((kind, squares) -> terrain.put(kind, squares.build()));
        List<List<Square>> stairs = board.stairs().stream()
                .map(flight -> List.of(flight.a(), flight.b()))
                .toList();
        return new BoardFile(
                rows,
                board.barriers(),
                stairs,
                board.extras().storeys(),
                terrain,
                board.relief().floors().areas(),
                board.relief().climbDcs().areas(),
                board.labels(),
                board.extras().art(),
                board.extras().notes(),
                board.extras().exits(),
                board.extras().lamps(),
                board.extras().tracing().text());
    }

    /** Throws IllegalArgumentException with a message that starts with the field at fault. */
    Board board() {
        return over(
                field(
                        "map",
                        () -> BoardBuilder.of(map.stream().map(String::strip).toList())),
                MapExtras.NONE);
    }

    /** The same, laid over a map from another file in place of its own rows. */
    Board over(Board base) {
        return over(base.edit(), base.extras());
    }

    private Board over(BoardBuilder draft, MapExtras under) {
        edges.forEach((edge, barrier) -> field("edges", () -> draft.barrier(edge, barrier)));
        stairs.forEach(ends -> field("stairs", () -> draft.stairs(flight(ends))));
        terrain.forEach((kind, area) -> field("terrain", () -> draft.terrain(area, kind)));
        floors.forEach((feet, area) -> field("floors", () -> draft.floor(area, feet)));
        climbDcs.forEach((dc, area) -> field("climbDcs", () -> draft.climbDc(area, dc)));
        rooms.forEach(label -> field("rooms", () -> draft.label(label)));
        MapExtras noted = under.withArt(art != null ? art : under.art()).withNotes(Lists.concat(under.notes(), notes));
        field("notes", () -> draft.extras(noted));
        MapExtras lit = noted.withLamps(Lists.concat(under.lamps(), lamps));
        field("lamps", () -> draft.extras(lit));
        MapExtras stacked = lit.withStoreys(Lists.concat(storeys, under.storeys()));
        field("storeys", () -> draft.extras(stacked));
        MapExtras whole = stacked.withExits(under.exits().plus(exits));
        field("exits", () -> draft.extras(whole));
        return field(
                        "tracing",
                        () -> tracing.isEmpty() ? draft : draft.extras(whole.withTracing(Tracing.parse(tracing))))
                .build();
    }

    private static Stairs flight(List<Square> ends) {
        if (ends.size() != 2) {
            throw new IllegalArgumentException("each flight is a pair of squares, like [\"B2\", \"H2\"]");
        }
        return new Stairs(ends.get(0), ends.get(1));
    }

    private static BoardBuilder field(String name, Supplier<BoardBuilder> drawing) {
        try {
            return drawing.get();
        } catch (IllegalArgumentException wrong) {
            throw new IllegalArgumentException(name + ": " + wrong.getMessage(), wrong);
        }
    }
}
