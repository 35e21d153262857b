package flashover.encounter;

import flashover.rules.Lasts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The start of a round, or the start or end of one turn in it. {@code turnOf} is one of a row's {@link InitiativeRow#marks}. */
public record Expiry(int round, @Nullable Integer turnOf, boolean atTurnEnd) {
    public static final Expiry ENCOUNTER_END = new Expiry(Integer.MAX_VALUE, null, false);

    /** The same point of a later round. */
    public static Expiry after(Turn turn, int rounds) {
        List<Integer> marks = turn.row() == null ? List.of() : turn.row().marks();
        return new Expiry(Math.max(1, turn.round()) + rounds, marks.isEmpty() ? null : marks.get(0), false);
    }

    /** The end of the next turn that this creature begins. */
    public static Expiry endOfNextTurn(Turn turn, Creature creature) {
        InitiativeRow row = turn.row();
        boolean yetToAct = turn.playing()
                && !turn.acted().contains(creature.id())
                && (row == null || InitiativeRow.Slot.of(creature).compareTo(row.slot()) > 0);
        return new Expiry(turn.round() + (yetToAct ? 0 : 1), creature.id(), true);
    }

    /** Null if it has no end. {@code creature} is whoever has the condition, and null for a zone, and {@code user} whoever caused it. */
    public static @Nullable Expiry of(
            @Nullable Lasts lasts,
            @Nullable Integer rounds,
            Turn turn,
            @Nullable Creature creature,
            @Nullable Creature user) {
        if (lasts == null) {
            return rounds == null ? null : after(turn, rounds);
        }
        if (lasts == Lasts.ENCOUNTER) {
            return ENCOUNTER_END;
        }
        if (lasts == Lasts.THIS_TURN && creature != null) {
            return new Expiry(turn.round(), creature.id(), true);
        }
        Creature marker = lasts == Lasts.USERS_TURN || lasts == Lasts.END_OF_USERS_TURN ? user : creature;
        return lasts == Lasts.ROUND || marker == null
                ? new Expiry(Math.max(1, turn.round()) + 1, null, false)
                : new Expiry(
                        endOfNextTurn(turn, marker).round(),
                        marker.id(),
                        lasts == Lasts.END_OF_ITS_TURN || lasts == Lasts.END_OF_USERS_TURN);
    }

    Expiry without(Creature gone) {
        return turnOf != null && turnOf == gone.id() ? new Expiry(atTurnEnd ? round + 1 : round, null, false) : this;
    }

    /** Also true once the round has gone by without that creature's turn, as when it died or left. */
    public boolean dueAsRoundStarts(int now) {
        return turnOf == null ? round <= now : round < now;
    }

    public boolean dueOnTurn(int now, List<Integer> marks, boolean turnEnd) {
        return turnOf != null && marks.contains(turnOf) && round <= now && atTurnEnd == turnEnd;
    }
}
