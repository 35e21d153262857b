package flashover.forecast;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.grid.Square;
import flashover.rules.HazardTraits;
import flashover.rules.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The figures so far. The {@code odds} come after the first heat, and those at other speeds last of all. */
public record Forecast(
        HeatMap heat, @Nullable EscapeOdds odds, Map<Integer, Double> everyoneAtSpeed, boolean finished) {
    public static final int FUTURES = 1000;

    private static final int GLIMPSE = 10;
    private static final int FUTURES_TO_PLAN_ON = 100;
    private static final List<Integer> REFINEMENTS = List.of(20, 100, 250, 500, FUTURES);
    private static final int FUTURES_A_SPEED = 300;
    private static final List<Integer> FASTER_BY = List.of(-20, -10, 0, 10, 20);

    public static List<Integer> speedsNear(int feet) {
        return FASTER_BY.stream()
                .map(faster -> feet + faster)
                .filter(it -> it >= Square.FEET && it <= HazardTraits.FASTEST)
                .toList();
    }

    /**
     * Reports better and better figures, and last tries the {@code tuned} hazard, if any, at other speeds. Throws CancellationException once
     * it is {@code cancelled}.
     */
    public static void make(
            Rules rules,
            Encounter encounter,
            @Nullable Hazard tuned,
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
        EscapeSampler escapes = escapes(rules, encounter, heats, cancelled);
        for (int futures : REFINEMENTS) {
            report.accept(new Forecast(heats.refinedTo(futures), escapes.refinedTo(futures), Map.of(), false));
        }
        HeatMap heat = heats.refinedTo(FUTURES);
        EscapeOdds odds = escapes.refinedTo(FUTURES);
        Map<Integer, Double> speeds = new HashMap<>();
        if (tuned != null && odds.escapes().stream().anyMatch(it -> !it.route().isEmpty())) {
            int own = tuned.traits().speed();
            for (int feet : speedsNear(own)) {
                speeds.put(feet, (feet == own ? odds : atSpeed(rules, encounter, tuned, feet, cancelled)).everyone());
                report.accept(new Forecast(heat, odds, Map.copyOf(speeds), false));
            }
        }
        report.accept(new Forecast(heat, odds, Map.copyOf(speeds), true));
    }

    private static EscapeOdds atSpeed(
            Rules rules, Encounter encounter, Hazard tuned, int feet, BooleanSupplier cancelled) {
        Encounter other = encounter.withHazards(Lists.changed(
                encounter.hazards(),
                it -> it.id() == tuned.id(),
                it -> it.withTraits(it.traits().withSpeed(feet))));
        return escapes(rules, other, new HeatMapSampler(rules, other, cancelled), cancelled)
                .refinedTo(FUTURES_A_SPEED);
    }

    private static EscapeSampler escapes(
            Rules rules, Encounter encounter, HeatMapSampler heats, BooleanSupplier cancelled) {
        return new EscapeSampler(rules, encounter, heats.refinedTo(FUTURES_TO_PLAN_ON), cancelled);
    }
}
