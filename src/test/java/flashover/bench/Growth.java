package flashover.bench;

import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.play.Engine;
import flashover.play.Game;
import flashover.play.Outcome;
import flashover.play.TurnCommand;
import flashover.rules.Rules;
import flashover.storage.RulesFiles;
import flashover.storage.Table;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Work whose cost must grow no faster than the scene: a round in which nothing happens, and the longest skip of time. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class Growth {
    private static final Rules RULES = RulesFiles.builtIn();

    @State(Scope.Thread)
    public static class Crowd {
        @Param({"100", "250", "500", "1000"})
        public int creatures;

        Encounter scene;

        @Setup
        public void prepare() {
            scene = Table.idleCrowd(creatures);
        }
    }

    @State(Scope.Thread)
    public static class Inferno {
        @Param({"true", "false"})
        public boolean hazards;

        Encounter scene;

        /** With no clocks, nothing stops the skip early. */
        @Setup
        public void prepare() {
            Encounter large = Crowded.large(RULES);
            Game game = new Game(
                    RULES,
                    large.withHazards(hazards ? large.hazards() : List.of())
                            .with(large.settings().withDice(Settings.DiceMode.APP)));
            game.play(new TurnCommand.Start(), Map.of());
            scene = game.encounter();
        }
    }

    @Benchmark
    public Outcome idleRound(Crowd crowd) {
        return Engine.step(RULES, crowd.scene, new TurnCommand.NextRound(), Map.of());
    }

    @Benchmark
    public Outcome skipTenHours(Inferno inferno) {
        return Engine.step(RULES, inferno.scene, new TurnCommand.Skip(600), Map.of());
    }
}
