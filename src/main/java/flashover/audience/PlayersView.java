package flashover.audience;

import flashover.encounter.InitiativeRow;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.rules.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the players' screen is given: shapes, looks and words, and none of the game's own records. {@code seen} is in view
 * now, {@code remembered} has been, and {@code hazy} is smoke that they can't see into. {@code freshFire} has just caught.
 */
public record PlayersView(
        SceneryAreas landscape,
        Area seen,
        Area remembered,
        Area hazy,
        Area stairs,
        Area freshFire,
        List<Token> tokens,
        int round,
        boolean ended,
        List<Place> order,
        List<Card> cards,
        List<String> facts) {
    public enum Standing {
        HEALTHY,
        BLOODIED,
        DOWN
    }

    /** One line of the turn order. The fire and hazards have no side, and only the party has its hit points given. */
    public record Place(
            InitiativeRow.Kind kind,
            String name,
            @Nullable Side side,
            @Nullable Standing standing,
            String detail,
            boolean acting) {}

    /** An event's name, and the line that is read aloud. */
    public record Card(String title, String text) {}

    public Board board() {
        return landscape.board();
    }

    public Area known() {
        return seen.plus(remembered);
    }
}
