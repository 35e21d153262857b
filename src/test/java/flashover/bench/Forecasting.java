package flashover.bench;

import flashover.encounter.Encounter;
import flashover.forecast.EscapeSurvey;
import flashover.forecast.Forecast;
import flashover.forecast.Heat;
import flashover.forecast.HeatSurvey;
import flashover.forecast.Odds;
import flashover.rules.Rules;
import flashover.storage.RulesFiles;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** 1,000 futures of the usual scene, on all cores. The odds include the heat that their routes are planned on, and the trials of those routes. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 2)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class Forecasting {
    private Rules rules;
    private Encounter usual;

    @Setup
    public void prepare() {
        rules = RulesFiles.builtIn();
        usual = Crowded.usual(rules);
    }

    @Benchmark
    public Heat heatMap() {
        return heat(Forecast.FUTURES);
    }

    @Benchmark
    public Odds escapeOdds() {
        return new EscapeSurvey(rules, usual, heat(100), () -> false).refinedTo(Forecast.FUTURES);
    }

    private Heat heat(int futures) {
        return new HeatSurvey(rules, usual, () -> false).refinedTo(futures);
    }
}
