package flashover.course;

import flashover.dice.SeededRandom;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import java.util.List;

/** A generated chase. {@code mainWay} runs down the middle of the way that the hazard takes, from its origin to the last bend before the exit. */
public record Course(Board board, List<Square> mainWay) {
    /** The first stretch always runs this way. */
    public static final Direction HEADING = Direction.EAST;

    private static final int SQUARES_AHEAD = 8;

    public static Course draw(Place place, long seed) {
        return new CourseGenerator(place, new SeededRandom(seed)).build();
    }

    public Square origin() {
        return mainWay.get(0);
    }

    /** Where the party stands. */
    public Square start() {
        return mainWay.get(SQUARES_AHEAD);
    }
}
