package flashover.encounter;

import flashover.rules.Condition;
import java.util.List;

/** How many of the party have got out by an exit, and how many are still on the map and on their feet. */
public record OutCount(int out, int running, int all) {
    public static OutCount of(Encounter encounter) {
        List<Creature> party = encounter.wholeParty();
        int out = (int) party.stream().filter(it -> it.has(Condition.ESCAPED)).count();
        int running = (int) party.stream()
                .filter(it -> !it.has(Condition.ESCAPED) && !it.downOrDead())
                .count();
        return new OutCount(out, running, party.size());
    }

    /** Whether the count means anything here: there is a party, and an exit or someone who has left by one. */
    public static boolean applies(Encounter encounter) {
        return (!encounter.board().extras().exits().isEmpty()
                        || !encounter.escaped().isEmpty())
                && !encounter.wholeParty().isEmpty();
    }

    /** Whether a scene in play that has an exit is ready for its ending. */
    public static boolean endsThePlay(Encounter encounter) {
        return encounter.turn().playing() && applies(encounter) && of(encounter).over();
    }

    /** Whether the last of them is out or down. */
    public boolean over() {
        return all > 0 && running == 0;
    }

    @Override
    public String toString() {
        return out + " of " + all + " out";
    }
}
