package flashover.forecast;

import flashover.encounter.Creature;
import flashover.grid.Square;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether one party member can make it. {@code route} starts where it stands. {@code damage} is the mean over all futures, until it is out
 * or down, and {@code turns} the mean over those in which it gets out.
 */
public record Escape(
        Creature creature,
        Prospect prospect,
        List<Square> route,
        double chance,
        double damage,
        double turns,
        @Nullable Refuge refuge) {
    /** A ledge that saves it more often than running does. One who waits there is safe, but not out. */
    public record Refuge(List<Square> route, double chance) {}

    public enum Prospect {
        RUNS,
        /** The best that it can reach is open ground that the danger may reach too. */
        RUNS_TO_EXPOSED_GROUND,

        /** On a map with no exits, it is on open ground that nothing reaches. */
        ALREADY_CLEAR,
        ALREADY_OUT,
        NO_WAY_OUT,
        DOWN
    }
}
