package flashover.bench;

import flashover.dice.Luck;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Flood;
import flashover.encounter.Settings;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.outrun.Flows;
import flashover.play.FireCommand;
import flashover.play.Gait;
import flashover.play.Game;
import flashover.rules.Rules;
import flashover.rules.Size;
import flashover.rules.Traits;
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
import squidpony.squidai.DijkstraMap;

/** A search of the whole map, from each of many squares in turn. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class Flooding {
    private static final int STARTS = 64;

    @Param
    public Site site;

    @Param({"100", "316"})
    public int side;

    private Board board;
    private Rules rules;
    private Encounter bare;
    private Encounter furnished;
    private Traits mist;
    private DijkstraMap dijkstra;
    private Square[] starts;
    private int turn;

    @Setup
    public void draw() {
        char[][] squares = site.squares(side);
        // A floor square that nothing leads to: asking the way there makes Routes search everywhere.
        squares[0][0] = '.';
        board = Site.board(squares);
        rules = RulesFiles.builtIn();
        mist = rules.hazard("poison-mist");
        dijkstra = new DijkstraMap(squares, squidpony.squidgrid.Measurement.CHEBYSHEV);
        starts = Site.spots(board, STARTS);
        Luck luck = new Luck(3);
        Board cluttered = board.edit()
                .terrain(board.all().filter(it -> luck.below(12) == 0), Terrain.TABLE)
                .terrain(board.all().filter(it -> luck.below(50) == 0), Terrain.WATER)
                .build();
        bare = scene(board, 0);
        furnished = scene(cluttered, 12);
        if (!flood().covered().equals(board.rooms().at(starts[0]).area())) {
            throw new IllegalStateException("the flood stopped short");
        }
    }

    @Benchmark
    public Flood flood() {
        Flood spring = Flows.spring(mist, Area.of(start()), Direction.EAST);
        return Flows.advance(board, mist, spring, side * side * Square.FEET);
    }

    /** All that dragging a token does to learn its way to every square, from the encounter on. */
    @Benchmark
    public List<Square> routes() {
        return routes(bare, 0);
    }

    /** With furniture or water on one square in ten, and twelve fires. SquidLib is not given them. */
    @Benchmark
    public List<Square> routesFurnished() {
        return routes(furnished, 0);
    }

    /** A body of two squares a side, which squeezes through doors. */
    @Benchmark
    public List<Square> routesLarge() {
        return routes(bare, 1);
    }

    @Benchmark
    public double[][] squidLib() {
        Square start = start();
        dijkstra.clearGoals();
        dijkstra.resetMap();
        dijkstra.setGoal(start.x(), start.y());
        dijkstra.scan(null, null);
        return dijkstra.gradientMap;
    }

    private List<Square> routes(Encounter encounter, int creature) {
        Creature walker = encounter.creatures().get(creature);
        return new Gait(rules, encounter, walker).routesFrom(start(), true).to(new Square(0, 0));
    }

    private Encounter scene(Board map, int fires) {
        Game game = new Game(rules, Encounter.on(map, "Benchmark", 1, Settings.FOR_SCRIPTS));
        game.play(Crowded.creature(0, Size.MEDIUM, starts[0], 1), Map.of());
        game.play(Crowded.creature(1, Size.LARGE, starts[1], 1), Map.of());
        for (int fire = 0; fire < fires; fire++) {
            game.play(new FireCommand.Ignite(starts[2 + fire], Size.LARGE), Map.of());
        }
        return game.encounter();
    }

    private Square start() {
        turn = (turn + 1) % STARTS;
        return starts[turn];
    }
}
