package flashover.importers;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Room;
import flashover.grid.RoomLabel;
import flashover.grid.Square;
import flashover.rules.ChaseRules;
import flashover.rules.Rules;
import java.util.HashSet;
import java.util.Set;

/** Guesses the ceilings that a map doesn't give. */
public final class Ceilings {
    private Ceilings() {}

    /** With a ceiling over each indoor room that had none. */
    public static Board guessed(Rules rules, Board board) {
        BoardBuilder draft = board.edit().withoutLabels(board.all());
        Set<RoomLabel> given = new HashSet<>(board.labels());
        for (Room room : board.rooms().all()) {
            if (room.indoors() && room.label().ceiling() == null) {
                draft.label(room.label().withCeiling(over(rules, room.area())));
            } else if (given.contains(room.label())) {
                draft.label(room.label());
            }
        }
        return draft.build();
    }

    /** A hall's or a passage's, in feet. */
    public static int over(Rules rules, Area floor) {
        ChaseRules.Ceilings rule = rules.ceilings();
        return holdsBlock(floor, rule.hallWidth() / Square.FEET) ? rule.hall() : rule.passage();
    }

    /** Whether a block of so many squares a side fits in an area. */
    static boolean holdsBlock(Area floor, int squares) {
        Area corners = floor;
        for (int side = 1; side < squares; side++) {
            corners = corners.within(corners.shifted(1, 0));
            corners = corners.within(corners.shifted(0, 1));
        }
        return !corners.isEmpty();
    }
}
