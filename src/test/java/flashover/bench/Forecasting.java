package flashover.bench;

import flashover.encounter.Encounter;
import flashover.forecast.EscapeOdds;
import flashover.forecast.EscapeSampler;
import flashover.forecast.Forecast;
import flashover.forecast.HeatMap;
import flashover.forecast.HeatMapSampler;
import flashover.grid.Area;
import flashover.play.Game;
import flashover.play.MapCommand;
import flashover.rules.Rules;
import flashover.storage.RulesFiles;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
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
    private Encounter large;

    @Setup
    public void prepare() {
        rules = RulesFiles.builtIn();
        usual = Crowded.usual(rules);
        Game game = new Game(rules, Crowded.large(rules));
        game.play(new MapCommand.MarkExits(Area.parse("GR199:GR200"), false), Map.of());
        large = game.encounter();
    }

    @Benchmark
    public HeatMap heatMap() {
        return heat(Forecast.FUTURES);
    }

    @Benchmark
    public EscapeOdds escapeOdds() {
        return new EscapeSampler(rules, usual, heat(100), () -> false).refinedTo(Forecast.FUTURES);
    }

    /** From the start of a forecast of the large scene, whose one way out is in a far corner, until it first reports odds. */
    @Benchmark
    public EscapeOdds firstOddsOnLarge() {
        AtomicReference<EscapeOdds> first = new AtomicReference<>();
        try {
            Forecast.make(rules, large, null, () -> first.get() != null, it -> first.compareAndSet(null, it.odds()));
        } catch (CancellationException answered) {
            return first.get();
        }
        throw new IllegalStateException("the forecast gave no odds until it had finished");
    }

    private HeatMap heat(int futures) {
        return new HeatMapSampler(rules, usual, () -> false).refinedTo(futures);
    }
}
