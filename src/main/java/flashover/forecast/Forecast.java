package flashover.forecast;

import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Lists;
import flashover.grid.Square;
import flashover.rules.Rules;
import flashover.rules.Traits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The figures so far. The {@code odds} come after the first heat, and the {@code speeds} last of all. */
public record Forecast(Heat heat, @Nullable Odds odds, List<AtSpeed> speeds, boolean finished) {
    public static final int FUTURES = 1000;

    private static final List<Integer> GLIMPSES = List.of(10, 100);
    private static final List<Integer> REFINEMENTS = List.of(50, 200, 500, FUTURES);
    private static final int FUTURES_A_SPEED = 200;
    private static final List<Integer> FASTER_BY = List.of(-20, -10, 0, 10, 20);

    /** The chance that everyone gets out, were a hazard to have this speed. */
    public record AtSpeed(int feet, double everyone) {}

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
        HeatSurvey heats = new HeatSurvey(rules, encounter, cancelled);
        GLIMPSES.forEach(futures -> report.accept(new Forecast(heats.refinedTo(futures), null, List.of(), false)));
        EscapeSurvey escapes = escapes(rules, encounter, heats, cancelled);
        for (int futures : REFINEMENTS) {
            report.accept(new Forecast(heats.refinedTo(futures), escapes.refinedTo(futures), List.of(), false));
        }
        Odds odds = escapes.refinedTo(FUTURES);
        List<AtSpeed> speeds = new ArrayList<>();
        if (tuned != null && odds.escapes().stream().anyMatch(it -> !it.route().isEmpty())) {
            for (int faster : FASTER_BY) {
                int feet = tuned.traits().speed() + faster;
                if (feet >= Square.FEET && feet <= Traits.FASTEST) {
                    speeds.add(new AtSpeed(
                            feet, (faster == 0 ? odds : atSpeed(rules, encounter, tuned, feet, cancelled)).everyone()));
                }
            }
        }
        report.accept(new Forecast(heats.refinedTo(FUTURES), odds, List.copyOf(speeds), true));
    }

    private static Odds atSpeed(Rules rules, Encounter encounter, Hazard tuned, int feet, BooleanSupplier cancelled) {
        Encounter other = encounter.withHazards(Lists.changed(
                encounter.hazards(),
                it -> it.id() == tuned.id(),
                it -> it.with(it.traits().paced(feet, it.traits().surge()), it.heading())));
        return escapes(rules, other, new HeatSurvey(rules, other, cancelled), cancelled)
                .refinedTo(FUTURES_A_SPEED);
    }

    private static EscapeSurvey escapes(Rules rules, Encounter encounter, HeatSurvey heats, BooleanSupplier cancelled) {
        return new EscapeSurvey(rules, encounter, heats.refinedTo(Collections.max(GLIMPSES)), cancelled);
    }
}
