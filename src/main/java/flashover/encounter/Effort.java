package flashover.encounter;

import java.util.List;

/** What one creature has spent on the current turn, and the once-a-turn saves that it has faced. */
public record Effort(int creature, int feet, int diagonals, int actions, int dashes, List<Purpose> faced) {
    public Effort {
        faced = List.copyOf(faced);
    }

    public Effort moved(int moreFeet, int moreDiagonals) {
        return new Effort(creature, feet + moreFeet, diagonals + moreDiagonals, actions, dashes, faced);
    }

    public Effort acted() {
        return new Effort(creature, feet, diagonals, actions + 1, dashes, faced);
    }

    public Effort dashed() {
        return new Effort(creature, feet, diagonals, actions, dashes + 1, faced);
    }

    public Effort facing(Purpose save) {
        return new Effort(creature, feet, diagonals, actions, dashes, Lists.plus(faced, save));
    }

    /** Negative once it has gone too far. */
    public int feetLeft(int speed) {
        return speed * (1 + dashes) - feet;
    }
}
