package flashover.bench;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Sight;
import flashover.grid.Square;
import java.util.List;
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
import squidpony.squidgrid.FOV;
import squidpony.squidgrid.Radius;
import squidpony.squidgrid.mapping.DungeonUtility;

/** One field of view, from each of many squares in turn. SquidLib's is its default circle, which is the smaller job. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class FieldOfView {
    private static final int EYES = 256;

    @Param
    public Site site;

    @Param({"100", "316"})
    public int side;

    @Param("24")
    public int radius;

    private Board board;
    private Area smoke;
    private double[][] resistance;
    private double[][] light;
    private Square[] eyes;
    private int turn;

    @Setup
    public void draw() {
        char[][] squares = site.squares(side);
        board = Site.board(squares);
        resistance = DungeonUtility.generateSimpleResistances(squares);
        light = new double[side][side];
        eyes = Site.spots(board, EYES);
        smoke = Area.union(List.of(Site.spots(board, side * side / 500)), it -> Area.block(it, 6, 6))
                .minus(Area.of(eyes));
    }

    @Benchmark
    public Area field() {
        return Sight.field(board, eye(), radius, Area.NONE);
    }

    @Benchmark
    public Area fieldInSmoke() {
        return Sight.field(board, eye(), radius, smoke);
    }

    @Benchmark
    public double[][] squidLib() {
        Square eye = eye();
        return FOV.reuseFOV(resistance, light, eye.x(), eye.y(), radius, Radius.CIRCLE);
    }

    private Square eye() {
        turn = (turn + 1) % EYES;
        return eyes[turn];
    }
}
