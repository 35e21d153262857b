package flashover.audience;

import flashover.building.GrowingFire;
import flashover.encounter.InitiativeRow;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.rules.HazardTraits;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the players' screen is given: shapes, looks and words, and none of the game's own records. {@code seen} is in view
 * now, {@code remembered} has been, and {@code hazy} is smoke that they can't see into. {@code glimpsed} are those of these squares that are
 * joined to no others, and so are left dark. {@code freshFire} has just caught. {@code storeys} say how far up or down those in view are. The round is 0 while they explore.
 */
@RecordBuilder
public record PlayersView(
        SceneryAreas scenery,
        Area seen,
        Area remembered,
        Area hazy,
        Area glimpsed,
        Area stairs,
        List<StoreySign> storeys,
        Area freshFire,
        List<Warning> warnings,
        List<Token> tokens,
        int round,
        boolean ended,
        List<Place> order,
        List<Card> cards,
        List<String> facts,
        Story story)
        implements PlayersViewBuilder.With {
    public enum Standing {
        HEALTHY,
        BLOODIED,
        DOWN,
        DEAD,
        OUT
    }

    /** One line of the turn order. The fire and hazards have no face, and only the party has its hit points given. */
    public record Place(
            InitiativeRow.Kind kind,
            String name,
            @Nullable TokenFace face,
            HazardTraits.@Nullable Look hazard,
            @Nullable Standing standing,
            String detail,
            List<String> conditions,
            boolean acting,
            boolean next) {}

    /** What the fire is about to do, on as many of its squares as they can see. */
    public record Warning(GrowingFire.Warning.Kind kind, String label, Area squares) {
        public static Warning of(GrowingFire.Warning whole) {
            return new Warning(whole.kind(), whole.label(), whole.squares());
        }
    }

    /** An event's name, and the line that is read aloud. */
    public record Card(String title, String text) {}

    /** {@code known} is what they know of the storey. */
    public record StoreySign(Area known, int height) {}

    public Board board() {
        return scenery.board();
    }

    /** The squares whose floor is drawn. */
    public Area charted() {
        return known().minus(glimpsed);
    }

    public Area known() {
        return seen.plus(remembered);
    }
}
