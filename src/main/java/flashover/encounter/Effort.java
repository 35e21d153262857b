package flashover.encounter;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** What one creature has spent on the current turn, and the once-a-turn saves that it has faced. */
@RecordBuilder
public record Effort(int creature, int feet, int diagonals, int actions, int dashes, List<Purpose> faced)
        implements EffortBuilder.With {
    public Effort {
        faced = List.copyOf(faced);
    }

    public Effort moved(int moreFeet, int moreDiagonals) {
        return withFeet(feet + moreFeet).withDiagonals(diagonals + moreDiagonals);
    }

    public Effort acted() {
        return withActions(actions + 1);
    }

    public Effort dashed() {
        return withDashes(dashes + 1);
    }

    public Effort facing(Purpose save) {
        return withFaced(Lists.plus(faced, save));
    }

    /** Negative once it has gone too far. */
    public int feetLeft(int speed) {
        return speed * (1 + dashes) - feet;
    }
}
