package flashover.bench;

import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.outrun.Caves;
import flashover.play.Engine;
import flashover.play.Game;
import flashover.play.HazardCommand;
import flashover.play.Outcome;
import flashover.play.TurnCommand;
import flashover.rules.Rules;
import flashover.storage.RulesFiles;
import java.util.Collections;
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

/** One whole command: a hazard's turn on a 200 x 200 map, early in its run and late. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class HazardTurn {
    @Param({"river in a cave", "river in rooms", "river in the open", "mist in rooms", "mist in the open"})
    public String scene;

    @Param({"2", "8"})
    public int turn;

    private Rules rules;
    private Encounter before;

    @Setup
    public void runUpToTheTurn() {
        rules = RulesFiles.builtIn();
        Board board = scene.endsWith("cave")
                ? Caves.winding(1, 200, 200)
                : scene.endsWith("rooms")
                        ? Crowded.large(rules).board()
                        : BoardBuilder.of(Collections.nCopies(200, ".".repeat(200)))
                                .build();
        boolean river = scene.startsWith("river");
        Area origin = river ? Caves.westEnd(board) : Area.parse("CV100:CW101");
        Game game = new Game(rules, Encounter.on(board, "Benchmark", 1, Settings.FOR_SCRIPTS));
        game.play(
                new HazardCommand.PlaceHazard(
                        rules.hazard(river ? "lava-river" : "poison-mist"), origin, Direction.EAST, 10, null, null),
                Map.of());
        game.play(new TurnCommand.Start(), Map.of());
        while (game.encounter().round() < turn - 1) {
            game.play(new TurnCommand.Next(), Map.of());
        }
        before = game.encounter();
    }

    @Benchmark
    public Outcome next() {
        return Engine.step(rules, before, new TurnCommand.Next(), Map.of());
    }
}
