package flashover.building;

import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.grid.Room;
import flashover.grid.Shapes;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.FireEvent;
import java.util.List;
import java.util.Map;

/** Where in the burning structures each kind of fire event can happen, and what it then covers. */
final class FireEventPlaces {
    private final Board board;
    private final Area floor;
    private final Area nearFire;

    FireEventPlaces(Encounter encounter) {
        board = encounter.board();
        floor = burningStructures(encounter).minus(board.where(Terrain::lasting));
        Area burning = encounter.fire().burning();
        nearFire = burning.grown().within(Area.union(board.rooms().holding(burning), Room::area));
    }

    /** The floors of those that hold fire and still stand. */
    static Area burningStructures(Encounter encounter) {
        return Area.union(
                Structures.burning(encounter), it -> it.collapsed() ? Area.NONE : it.floor(encounter.board()));
    }

    /** The squares that suit it and are in the fire, or beside it in the same room. */
    Area atTheFire(FireEvent event) {
        return suiting(event).within(nearFire);
    }

    Area suiting(FireEvent event) {
        return floor.within(
                switch (event.place()) {
                    case ANYWHERE -> floor;
                    case UPPER_FLOOR ->
                        floor.filter(it -> board.storeys().below(it) != null).minus(board.landings());
                    case STAIRS -> board.landings();
                    case WINDOW -> Area.union(windows(), Edge::sides);
                    case CASKS -> board.where(terrain -> terrain == Terrain.BARRELS);
                });
    }

    Area covered(FireEvent event, Square at) {
        Area block = block(event, at);
        return switch (event.place()) {
            case ANYWHERE, CASKS -> block;
            case UPPER_FLOOR -> block.within(suiting(event));
            case STAIRS -> block.plus(Area.union(board.stairsFrom(at), end -> block(event, end)));
            case WINDOW ->
                Area.union(
                        Area.union(windows(), it -> it.sides().contains(at) ? it.sides() : Area.NONE),
                        side -> block(event, side));
        };
    }

    private Area block(FireEvent event, Square at) {
        int side = event.side() / Square.FEET;
        return Shapes.cube(board, at.plus(-(side - 1) / 2, -(side - 1) / 2), side, at);
    }

    private List<Edge> windows() {
        return board.barriers().entrySet().stream()
                .filter(it -> it.getValue() == Barrier.WINDOW)
                .map(Map.Entry::getKey)
                .toList();
    }
}
