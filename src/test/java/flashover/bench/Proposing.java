package flashover.bench;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Square;
import flashover.play.Game;
import flashover.play.RosterCommand;
import flashover.play.TurnPlan;
import flashover.play.TurnPlanner;
import flashover.rules.Rules;
import flashover.storage.RulesFiles;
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

/** Proposing the turn of a row of eight on the large scene, a few squares from one of the party or far from all of it. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(1)
public class Proposing {
    private static final int ROW = 8;

    @Param({"goblin", "hell-hound", "mage", "young-red-dragon"})
    public String monster;

    @Param({"3", "60"})
    public int squaresAway;

    private Rules rules;
    private Encounter scene;
    private List<Creature> row;

    @Setup
    public void prepare() {
        rules = RulesFiles.builtIn();
        Game game = new Game(rules, Crowded.large(rules));
        Square hero = game.encounter().party().get(0).at();
        Square at = hero.plus(hero.x() < 100 ? squaresAway : -squaresAway, 0);
        game.play(new RosterCommand.Add(rules.bestiary().find(monster).sheet(), at, 30, null, ROW, true), Map.of());
        scene = game.encounter();
        row = scene.creatures()
                .subList(scene.creatures().size() - ROW, scene.creatures().size());
    }

    @Benchmark
    public List<TurnPlan> row() {
        return TurnPlanner.plan(rules, scene, row);
    }
}
