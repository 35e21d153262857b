package flashover.rules;

import flashover.common.Bounds;
import flashover.common.Names;
import flashover.dice.Dice;
import org.jspecify.annotations.Nullable;

/** The tables that all outrun hazards share. */
public final class OutrunRules {
    private OutrunRules() {}

    /**
     * The numbers that no one hazard has of its own.
     *
     * @param windHourRounds how long strong wind takes to clear a mist from everywhere
     * @param grabFeet how far an ally can reach for a creature that is swept past
     * @param wadingPercent water that is deeper than so much of a creature's height is difficult terrain
     */
    public record Rule(Dice surge, int surgeTimes, int windHourRounds, int grabFeet, int wadingPercent) {
        public Rule {
            Bounds.check("surgeTimes", surgeTimes, 1, 10);
            Bounds.check("windHourRounds", windHourRounds, 1, 1_000_000);
            Bounds.check("grabFeet", grabFeet, 0, 100);
            Bounds.check("wadingPercent", wadingPercent, 0, 100);
        }
    }

    /** A rung of the madness ladder. Its id names both a condition and a table. With no {@code lasts}, it stays. */
    public record Rung(String id, @Nullable Dice lasts, int roundsEach) {
        public Rung {
            id = Names.id(id);
            Bounds.check("roundsEach", roundsEach, 1, 100_000);
        }
    }
}
