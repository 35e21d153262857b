package flashover.encounter;

import flashover.common.Lists;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Where play stands. {@code row} is as it was when its turn began, so that editing the order never changes whose
 * turn it is. It is null when nobody is acting. {@code acted} are the creatures whose turn has come this round, which it does only once, and {@code moved} are the hazards, and the fire as 0, likewise.
 */
@RecordBuilder
public record Turn(
        Phase phase,
        int round,
        @Nullable InitiativeRow row,
        Set<Integer> acted,
        List<Integer> moved,
        List<TurnSpending> spent)
        implements TurnBuilder.With {
    public static final int ROUND_SECONDS = 6;
    public static final int ROUNDS_A_MINUTE = 60 / ROUND_SECONDS;
    public static final Turn PREP = idle(Phase.PREP, 0);

    public enum Phase {
        PREP,
        PLAYING,
        ENDED
    }

    public Turn {
        acted = IdSet.of(acted);
        spent = List.copyOf(spent);
    }

    public static Turn idle(Phase phase, int round) {
        return new Turn(phase, round, null, Set.of(), List.of(), List.of());
    }

    public Turn passedTo(InitiativeRow next) {
        return new Turn(
                phase,
                round,
                next,
                IdSet.of(acted).plus(next.creatures()),
                next.kind() == InitiativeRow.Kind.CREATURES
                        ? moved
                        : Lists.plus(moved, next.slot().added()),
                List.of());
    }

    public boolean playing() {
        return phase == Phase.PLAYING;
    }

    public List<Integer> actors() {
        return row == null ? List.of() : row.creatures();
    }

    /** Whether it is the same creatures' turn in the same round, whatever they have done since. */
    public boolean sameAs(Turn other) {
        return round == other.round && actors().equals(other.actors());
    }

    public boolean belongsTo(Creature creature) {
        return actors().contains(creature.id());
    }

    public TurnSpending spending(int creature) {
        for (TurnSpending spending : spent) {
            if (spending.creature() == creature) {
                return spending;
            }
        }
        return new TurnSpending(creature, 0, 0, 0, 0, List.of(), List.of());
    }

    public Turn with(TurnSpending spending) {
        List<TurnSpending> others = Lists.minus(spent, other -> other.creature() == spending.creature());
        return withSpent(Lists.plus(others, spending));
    }

    public Turn without(int creature) {
        Predicate<Integer> gone = id -> id == creature;
        InitiativeRow left =
                row == null ? null : new InitiativeRow(row.kind(), row.slot(), Lists.minus(row.creatures(), gone));
        return new Turn(
                phase,
                round,
                left,
                IdSet.of(acted).minus(creature),
                moved,
                Lists.minus(spent, spending -> gone.test(spending.creature())));
    }

    /** So that a hazard that takes its id still has this round's turn. */
    public Turn withoutHazard(int id) {
        return withMoved(Lists.minus(moved, it -> it == id));
    }
}
