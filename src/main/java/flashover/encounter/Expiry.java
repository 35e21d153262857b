package flashover.encounter;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The start of a round, or the start or end of one creature's turn in it. */
public record Expiry(int round, @Nullable Integer turnOf, boolean atTurnEnd) {
    public static final Expiry ENCOUNTER_END = new Expiry(Integer.MAX_VALUE, null, false);

    /** Also true once the round has gone by without that creature's turn, as when it died or left. */
    public boolean dueAsRoundStarts(int now) {
        return turnOf == null ? round <= now : round < now;
    }

    public boolean dueOnTurn(int now, List<Integer> creatures, boolean turnEnd) {
        return turnOf != null && creatures.contains(turnOf) && round <= now && atTurnEnd == turnEnd;
    }
}
