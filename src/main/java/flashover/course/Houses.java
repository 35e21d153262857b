package flashover.course;

import flashover.dice.SeededRandom;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.grid.Terrain;
import java.util.List;

/** Builds houses on the ground between the streets. */
final class Houses {
    private static final int SHORTEST_SIDE = 2;
    private static final int LONGEST_SIDE = 6;
    private static final List<Terrain> FURNITURE =
            List.of(Terrain.TABLE, Terrain.BED, Terrain.SHELVES, Terrain.HEARTH, Terrain.BARRELS);

    private Houses() {}

    /** Those of the {@code plots} that are too narrow for a house, or do not face the {@code street}, stay solid. */
    static void build(BoardBuilder board, Area plots, Area street, SeededRandom random) {
        Area left = plots;
        for (Square corner : plots) {
            Area house = largestAt(corner, left, random);
            if (!house.isEmpty()) {
                left = left.minus(house);
                build(board, house, front(house, street), random);
            }
        }
    }

    private static void build(BoardBuilder board, Area house, List<Edge> front, SeededRandom random) {
        if (front.isEmpty()) {
            return;
        }
        board.ground(house, Ground.FLOOR).wall(house);
        for (Square square : random.shuffled(house.border().squares()).subList(0, house.size() / 8)) {
            board.terrain(Area.of(square), FURNITURE.get(random.below(FURNITURE.size())));
        }
        for (int i = 1; i < front.size(); i += 3) {
            board.barrier(front.get(i), Barrier.WINDOW);
        }
        board.barrier(front.get(random.below(front.size())), Barrier.DOOR);
    }

    private static List<Edge> front(Area house, Area street) {
        return house.border().squares().stream()
                .flatMap(square -> Direction.STRAIGHT.stream()
                        .filter(side -> street.contains(square.step(side)))
                        .map(side -> Edge.of(square, side)))
                .toList();
    }

    /** The largest rectangle with this top left corner, up to a random size. */
    private static Area largestAt(Square corner, Area free, SeededRandom random) {
        Area largest = Area.NONE;
        int widest = free.contains(corner) ? LONGEST_SIDE - random.below(3) : 0;
        int deepest = LONGEST_SIDE - random.below(3);
        for (int width = SHORTEST_SIDE; width <= widest; width++) {
            for (int depth = SHORTEST_SIDE; depth <= deepest; depth++) {
                Area house = Area.block(corner, width, depth);
                if (house.size() > largest.size() && house.minus(free).isEmpty()) {
                    largest = house;
                }
            }
        }
        return largest;
    }
}
