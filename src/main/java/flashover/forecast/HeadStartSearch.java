package flashover.forecast;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.List;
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
    private static final int LONGEST = MOST_ROUNDS * HIGHEST_COUNT;
    private static final int ROUGH_BATCH = 10;
    private static final int ROUGH_FUTURES = 60;
    private static final double ROUGH_ERROR = 0.12;
    private static final int ROUGH_COUNTS = 8;
    private static final int BATCH = 50;
    private static final int FIRST_FUTURES = 150;
    private static final double FIRST_ERROR = 0.06;
    private static final int FINAL_FUTURES = 600;
    private static final double NEAR_ENOUGH = 0.02;

    /** Futures that were played within so many counts of a head start are taken to be its own. */
    private static final int NEAR_COUNTS = 2;

    /** About how much one count changes the share, in standard deviations of one character's fate. */
    private static final double CHANGE_A_COUNT = 0.02;

    /** About how far a future's share can stray, in the same unit. Chance seldom takes it further. */
    private static final double CLEAR_MARGIN = 1.5;

    /** The share that got out in some futures with a head start of so many counts. */
    private record Sample(int counts, double share, int futures) {}

    private final Rules rules;
    private final Encounter encounter;
    private final BooleanSupplier cancelled;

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
            double rough = roughShare(boosted, 0, wanted);
            if (rough <= wanted + ROUGH_ERROR) {
                Sample found = refined(boosted, rough < wanted ? firstEnough(boosted, wanted) : 0, wanted);
                if (found.counts() > 0 || found.share() <= wanted + NEAR_ENOUGH) {
                    return new Result(delayed(boosted, found.counts()), found.share());
                }
            }
        }
        Sample unboosted = refined(hazard, 0, wanted);
        return new Result(delayed(hazard, unboosted.counts()), unboosted.share());
    }

    /** A binary search, since a longer head start is never much worse. */
    private int firstEnough(Hazard hazard, double wanted) {
        int low = 0;
        int high = LONGEST;
        while (high - low >= ROUGH_COUNTS) {
            int middle = (low + high) / 2;
            if (roughShare(hazard, middle, wanted) < wanted) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return (low + high) / 2;
    }

    /** It stops as soon as the share is clearly above or below the one wanted. */
    private double roughShare(Hazard hazard, int counts, double wanted) {
        Encounter other = Forecast.replacing(encounter, delayed(hazard, counts));
        HeatMap heat = new HeatMapSampler(rules, other, cancelled).refinedTo(Forecast.GLIMPSE);
        EscapeSampler sampler = EscapeSampler.hasty(rules, other, heat, cancelled);
        int futures = 0;
        double share;
        do {
            futures += ROUGH_BATCH;
            share = sampler.refinedTo(futures).share();
        } while (futures < ROUGH_FUTURES
                && Math.abs(share - wanted) < CLEAR_MARGIN * deviation(wanted) / Math.sqrt(futures));
        return share;
    }

    /**
     * The Robbins-Monro method, on the forecast's own routes: each batch of new futures corrects the head start, and by less than the
     * one before. So every future counts towards the answer, and none is spent only on ruling a head start out.
     */
    private Sample refined(Hazard hazard, int rough, double wanted) {
        EscapeSampler planned = Forecast.escapesFrom(delayed(hazard, rough), rules, encounter, cancelled);
        List<Sample> batches = new ArrayList<>();
        double estimate = rough;
        while (true) {
            int counts = (int) Math.round(estimate);
            int played = batches.size() * BATCH;
            double share = planned.keepingRoutes(delayed(hazard, counts), played)
                    .refinedTo(BATCH)
                    .share();
            batches.add(new Sample(counts, share, BATCH));
            Sample near = near(counts, batches);
            boolean tooEasy = counts == 0 && near.futures() >= FIRST_FUTURES && near.share() > wanted + FIRST_ERROR;
            if (tooEasy || near.futures() >= FINAL_FUTURES || played + BATCH >= Forecast.FUTURES) {
                return near;
            }
            double correction = (wanted - share) / (CHANGE_A_COUNT * deviation(wanted));
            // The rough answer is worth about one batch.
            estimate = Math.max(0, Math.min(LONGEST, estimate + correction / (batches.size() + 1)));
        }
    }

    private static Sample near(int counts, List<Sample> batches) {
        List<Sample> near = Lists.minus(batches, it -> Math.abs(it.counts() - counts) > NEAR_COUNTS);
        return new Sample(
                counts, near.stream().mapToDouble(Sample::share).average().orElseThrow(), near.size() * BATCH);
    }

    /** The standard deviation of one character's getting out, at this chance. */
    private static double deviation(double chance) {
        return Math.max(0.1, Math.sqrt(chance * (1 - chance)));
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
