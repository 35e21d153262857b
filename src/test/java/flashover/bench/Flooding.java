package flashover.bench;

import flashover.flow.Flow;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.rules.HazardTraits;
import flashover.storage.RulesFiles;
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

/** A flood of the whole map, from each of many squares in turn. */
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

    private HazardTraits mist;
    private DijkstraMap dijkstra;
    private Square[] starts;
    private int turn;

    @Setup
    public void draw() {
        char[][] squares = site.squares(side);

        board = Site.board(squares);
        mist = RulesFiles.builtIn().hazard("poison-mist");
        dijkstra = new DijkstraMap(squares, squidpony.squidgrid.Measurement.CHEBYSHEV);
        starts = Site.spots(board, STARTS);

        if (!flood().covered().equals(board.rooms().at(starts[0]).area())) {
            throw new IllegalStateException("the flood stopped short");
        }
    }

    @Benchmark
    public Flow flood() {
        Flow spring = Flow.start(mist, Area.of(start()), Direction.EAST);
        return spring.advance(board, mist, side * side * Square.FEET);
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

    private Square start() {
        turn = (turn + 1) % STARTS;
        return starts[turn];
    }
}
