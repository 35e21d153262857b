package flashover.encounter;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where play stands. {@code row} is as it was when its turn began, so that editing the order never changes whose
 * turn it is. It is null when nobody is acting.
 */
public record Turn(Phase phase, int round, @Nullable Row row, List<Effort> efforts) {
    public static final int ROUND_SECONDS = 6;
    public static final int ROUNDS_A_MINUTE = 60 / ROUND_SECONDS;
    public static final Turn PREP = new Turn(Phase.PREP, 0, null, List.of());

    public enum Phase {
        PREP,
        PLAYING,
        ENDED
    }

    public Turn {
        efforts = List.copyOf(efforts);
    }

    public static Turn of(int round, @Nullable Row row) {
        return new Turn(Phase.PLAYING, round, row, List.of());
    }

    public boolean playing() {
        return phase == Phase.PLAYING;
    }

    public List<Integer> actors() {
        return row == null ? List.of() : row.creatures();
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
        return new Turn(phase, round, row, Lists.plus(others, effort));
    }

    public Turn with(Row other) {
        return new Turn(phase, round, other, efforts);
    }
}
