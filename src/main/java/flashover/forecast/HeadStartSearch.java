package flashover.forecast;

import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.rules.Rules;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * Finds the head start at which a share of the party gets out. Whole rounds are too coarse, so it sets the hazard's initiative too: each
 * count lower lets one more character in twenty move before it.
 */
public final class HeadStartSearch {
    /** {@code share} is that of the party that gets out, which is above the one wanted if the hazard can't stop so many. */
    public record Result(Hazard hazard, double share) {}

    private static final int HIGHEST_COUNT = 25;
    private static final int MOST_ROUNDS = 9;
    private static final int MOST_BOOSTS = 4;
    private static final int ROUGH_FUTURES = 60;
    private static final double ROUGH_ERROR = 0.12;
    private static final int FIRST_FUTURES = 150;
    private static final int FINAL_FUTURES = 600;
    private static final int ROUGH_COUNTS = 4;
    private static final double FIRST_ERROR = 0.06;
    private static final int MOST_FINE_STEPS = 6;
    private static final double USUAL_SHARE_A_COUNT = 0.012;
    private static final double NEAR_ENOUGH = 0.02;

    private final Rules rules;
    private final Encounter encounter;
    private final BooleanSupplier cancelled;
    private final Map<Hazard, Result> tried = new HashMap<>();

    public HeadStartSearch(Rules rules, Encounter encounter, BooleanSupplier cancelled) {
        this.rules = rules;
        this.encounter = encounter;
        this.cancelled = cancelled;
    }

    /**
     * A hazard that stops too few even with no head start is made faster and stronger first. Throws CancellationException once it is
     * cancelled.
     */
    public Result find(Hazard hazard, double wanted) {
        for (int boosts = 0; boosts <= MOST_BOOSTS; boosts++) {
            Hazard boosted = boosted(hazard, boosts);
            double rough = roughShare(boosted, 0);
            if (rough <= wanted - ROUGH_ERROR
                    || (rough <= wanted + ROUGH_ERROR
                            && result(boosted, 0, wanted).share() <= wanted + NEAR_ENOUGH)) {
                return nearest(boosted, firstEnough(boosted, wanted), wanted);
            }
        }
        return result(hazard, 0, wanted);
    }

    /** A binary search, since a longer head start is never much worse. */
    private int firstEnough(Hazard hazard, double wanted) {
        int low = 0;
        int high = MOST_ROUNDS * HIGHEST_COUNT;
        while (high - low >= ROUGH_COUNTS) {
            int middle = (low + high) / 2;
            if (roughShare(hazard, middle) < wanted) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return (low + high) / 2;
    }

    /** Goes on from a rough answer with the whole forecast, in steps that halve whenever it overshoots. */
    private Result nearest(Hazard hazard, int rough, double wanted) {
        Result best = result(hazard, rough, wanted);
        int counts = rough;
        int step = (int) Math.round((wanted - best.share()) / USUAL_SHARE_A_COUNT);
        for (int i = 0; i < MOST_FINE_STEPS && step != 0 && Math.abs(best.share() - wanted) > NEAR_ENOUGH; i++) {
            counts = Math.max(0, counts + step);
            Result next = result(hazard, counts, wanted);
            best = Math.abs(next.share() - wanted) < Math.abs(best.share() - wanted) ? next : best;
            step = (next.share() < wanted) == (step > 0) ? step : -step / 2;
        }
        return best;
    }

    /** Only a head start that might be the answer is worth many futures. */
    private Result result(Hazard hazard, int counts, double wanted) {
        return tried.computeIfAbsent(delayed(hazard, counts), it -> {
            EscapeSampler sampler = Forecast.escapesFrom(it, rules, encounter, cancelled);
            double first = sampler.refinedTo(FIRST_FUTURES).share();
            return new Result(
                    it,
                    Math.abs(first - wanted) > FIRST_ERROR
                            ? first
                            : sampler.refinedTo(FINAL_FUTURES).share());
        });
    }

    private double roughShare(Hazard hazard, int counts) {
        Encounter other = Forecast.replacing(encounter, delayed(hazard, counts));
        HeatMap heat = new HeatMapSampler(rules, other, cancelled).refinedTo(Forecast.GLIMPSE);
        return EscapeSampler.hasty(rules, other, heat, cancelled)
                .refinedTo(ROUGH_FUTURES)
                .share();
    }

    /** So many initiative counts after the top of the first round. */
    private static Hazard delayed(Hazard hazard, int counts) {
        return hazard.withCourse(hazard.course()
                .withDelay(counts / HIGHEST_COUNT)
                .withInitiative(HIGHEST_COUNT - counts % HIGHEST_COUNT));
    }

    /** Each boost adds 10 ft of speed, and half the dice that it began with. */
    private static Hazard boosted(Hazard hazard, int boosts) {
        Hazard faster = HazardSetting.SPEED.set(hazard, HazardSetting.SPEED.of(hazard) + 10 * boosts);
        return boosts > 0 && HazardSetting.DAMAGE.appliesTo(hazard)
                ? HazardSetting.DAMAGE.set(faster, HazardSetting.DAMAGE.of(hazard) * (2 + boosts) / 2)
                : faster;
    }
}
