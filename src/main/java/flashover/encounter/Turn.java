package flashover.encounter;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Where play stands. {@code row} is as it was when its turn began, so that editing the order never changes whose
 * turn it is. It is null when nobody is acting. {@code acted} are the creatures whose turn has come this round, which it does only once, and {@code moved} are the hazards, and the fire as 0, likewise.
 */
public record Turn(
        Phase phase, int round, @Nullable Row row, List<Integer> acted, List<Integer> moved, List<Effort> efforts) {
    public static final int ROUND_SECONDS = 6;
    public static final int ROUNDS_A_MINUTE = 60 / ROUND_SECONDS;
    public static final Turn PREP = idle(Phase.PREP, 0);

    public enum Phase {
        PREP,
        PLAYING,
        ENDED
    }

    public Turn {
        acted = List.copyOf(acted);
        efforts = List.copyOf(efforts);
    }

    public static Turn idle(Phase phase, int round) {
        return new Turn(phase, round, null, List.of(), List.of(), List.of());
    }

    public Turn passedTo(Row next) {
        return new Turn(
                phase,
                round,
                next,
                Lists.concat(acted, next.creatures()),
                next.kind() == Row.Kind.CREATURES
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

    public Effort effort(int creature) {
        for (Effort effort : efforts) {
            if (effort.creature() == creature) {
                return effort;
            }
        }
        return new Effort(creature, 0, 0, 0, 0, List.of());
    }

    public Turn with(Effort effort) {
        List<Effort> others = Lists.minus(efforts, other -> other.creature() == effort.creature());
        return new Turn(phase, round, row, acted, moved, Lists.plus(others, effort));
    }

    public Turn without(int creature) {
        Predicate<Integer> gone = id -> id == creature;
        Row left = row == null ? null : new Row(row.kind(), row.slot(), Lists.minus(row.creatures(), gone));
        return new Turn(
                phase,
                round,
                left,
                Lists.minus(acted, gone),
                moved,
                Lists.minus(efforts, effort -> gone.test(effort.creature())));
    }

    /** So that a hazard that takes its id still has this round's turn. */
    public Turn withoutHazard(int id) {
        return new Turn(phase, round, row, acted, Lists.minus(moved, it -> it == id), efforts);
    }
}
