package flashover.building;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Room;
import flashover.grid.Shapes;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.FireEvent;
import java.util.List;

/** Where in the burning structures each kind of fire event can happen, and what it then covers. */
final class FireEventPlaces {
    private final Board board;
    private final Area floor;
    private final Area nearFire;
    private final Area landings;

    FireEventPlaces(Encounter encounter) {
        board = encounter.board();
        floor = burningStructures(encounter).minus(board.where(Terrain::lasting));
        landings = board.landings();
        Area burning = encounter.fire().burning();
        nearFire = burning.grown().within(Area.union(board.rooms().holding(burning), Room::area));
    }

    /** The floors of those that hold fire and still stand. */
    static Area burningStructures(Encounter encounter) {
        return Area.union(
                Structures.burning(encounter), it -> it.collapsed() ? Area.NONE : it.floor(encounter.board()));
    }

    boolean anyAtTheFire(FireEvent event) {
        return nearFire.squares().stream().anyMatch(it -> suits(event, it));
    }

    /** The squares that suit it and are in the fire, or beside it in the same room. */
    Area atTheFire(FireEvent event) {
        return nearFire.filter(it -> suits(event, it));
    }

    Area suiting(FireEvent event) {
        return floor.filter(it -> suits(event, it));
    }

    private boolean suits(FireEvent event, Square square) {
        return floor.contains(square)
                && switch (event.place()) {
                    case ANYWHERE -> true;
                    case UPPER_FLOOR ->
                        !landings.contains(square) && board.storeys().below(square) != null;
                    case STAIRS -> landings.contains(square);
                    case WINDOW -> !windows(square).isEmpty();
                    case CASKS -> board.terrain(square) == Terrain.BARRELS;
                };
    }

    Area covered(FireEvent event, Square at) {
        Area block = block(event, at);
        return switch (event.place()) {
            case ANYWHERE, CASKS -> block;
            case UPPER_FLOOR -> block.filter(it -> suits(event, it));
            case STAIRS -> block.plus(Area.union(board.stairsFrom(at), end -> block(event, end)));
            case WINDOW -> block.plus(Area.union(windows(at), side -> block(event, at.step(side))));
        };
    }

    private Area block(FireEvent event, Square at) {
        int side = event.side() / Square.FEET;
        return Shapes.cube(board, at.plus(-(side - 1) / 2, -(side - 1) / 2), side, at);
    }

    /** The sides of a square that have a shut window. */
    private List<Direction> windows(Square square) {
        return Lists.minus(Direction.STRAIGHT, side -> board.barrier(square.x(), square.y(), side) != Barrier.WINDOW);
    }
}
