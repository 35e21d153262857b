package flashover.forecast;

import flashover.encounter.Encounter;
import flashover.rules.Rules;

/** The odds from futures whose dice a {@link HeadStartSearch} never uses. */
public final class OtherFutures {
    private OtherFutures() {}

    /** The share of the party that gets out, over as many futures again after the forecast's own. */
    public static double share(Rules rules, Encounter encounter) {
        EscapeSampler sampler = Forecast.escapesFrom(encounter.hazards().get(0), rules, encounter, () -> false);
        double firstHalf = sampler.refinedTo(Forecast.FUTURES).share();
        return 2 * sampler.refinedTo(2 * Forecast.FUTURES).share() - firstHalf;
    }
}
