package flashover.forecast;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.rules.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The figures so far. The {@code odds} come after the first heat, and those with the tuned hazard changed last of all. */
public record Forecast(HeatMap heat, @Nullable EscapeOdds odds, Map<Integer, Double> everyoneAt, boolean finished) {
    public static final int FUTURES = 1000;

    static final int GLIMPSE = 10;
    private static final int FUTURES_TO_PLAN_ON = 100;
    private static final List<Integer> REFINEMENTS = List.of(20, 100, 250, 500, FUTURES);
    private static final int FUTURES_A_VALUE = 300;

    /** Which hazard to try with other values, and of what. */
    public record Tuned(Hazard hazard, HazardSetting setting) {}

    /**
     * Reports better and better figures, and last tries the {@code tuned} hazard, if any, with other values. Throws CancellationException once
     * it is {@code cancelled}.
     */
    public static void make(
            Rules rules,
            Encounter encounter,
            @Nullable Tuned tuned,
            BooleanSupplier cancelled,
            Consumer<Forecast> report) {
        HeatMapSampler heats = new HeatMapSampler(rules, encounter, cancelled);
        HeatMap glimpse = heats.refinedTo(GLIMPSE);
        report.accept(new Forecast(glimpse, null, Map.of(), false));
        // On a large map, choosing the best routes takes many times as long as this.
        EscapeOdds rough =
                EscapeSampler.hasty(rules, encounter, glimpse, cancelled).refinedTo(GLIMPSE);
        report.accept(new Forecast(glimpse, rough, Map.of(), false));
        report.accept(new Forecast(heats.refinedTo(FUTURES_TO_PLAN_ON), rough, Map.of(), false));
        EscapeSampler escapes = escapes(rules, encounter, heats, cancelled).tryingHighGround();
        for (int futures : REFINEMENTS) {
            report.accept(new Forecast(heats.refinedTo(futures), escapes.refinedTo(futures), Map.of(), false));
        }
        HeatMap heat = heats.refinedTo(FUTURES);
        EscapeOdds odds = escapes.refinedTo(FUTURES);
        Map<Integer, Double> everyone = new HashMap<>();
        if (tuned != null && odds.escapes().stream().anyMatch(it -> !it.route().isEmpty())) {
            for (int value : tuned.setting().near(tuned.hazard())) {
                Hazard changed = tuned.setting().set(tuned.hazard(), value);
                EscapeOdds then = changed.equals(tuned.hazard())
                        ? odds
                        : escapesFrom(changed, rules, encounter, cancelled).refinedTo(FUTURES_A_VALUE);
                everyone.put(value, then.everyone());
                report.accept(new Forecast(heat, odds, Map.copyOf(everyone), false));
            }
        }
        report.accept(new Forecast(heat, odds, Map.copyOf(everyone), true));
    }

    static EscapeSampler escapesFrom(Hazard changed, Rules rules, Encounter encounter, BooleanSupplier cancelled) {
        Encounter other = replacing(encounter, changed);
        return escapes(rules, other, new HeatMapSampler(rules, other, cancelled), cancelled);
    }

    /** With this hazard in place of the one that has its id. */
    static Encounter replacing(Encounter encounter, Hazard changed) {
        return encounter.withHazards(Lists.changed(encounter.hazards(), it -> it.id() == changed.id(), it -> changed));
    }

    private static EscapeSampler escapes(
            Rules rules, Encounter encounter, HeatMapSampler heats, BooleanSupplier cancelled) {
        return new EscapeSampler(rules, encounter, heats.refinedTo(FUTURES_TO_PLAN_ON), cancelled);
    }
}
