package flashover.bench;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Ground;
import flashover.grid.Routes;
import flashover.grid.Square;
import flashover.play.MovementCost;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.storage.RulesFiles;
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

/** The routes that a token dragged over the large scene needs for one frame: the careful one and the shortest, both measured. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(1)
public class Dragging {
    private static final Square START = new Square(95, 95);

    /** A flick that goes from the middle of the map to its corner in a third of a second. */
    private static final int SQUARES_A_FRAME = 5;

    @Param({"1", "2", "3", "4"})
    public int span;

    /** The scene's doors keep the biggest tokens in one room, so it is also tried with no walls. */
    @Param({"true", "false"})
    public boolean walls;

    private Rules rules;
    private Encounter scene;
    private Square corner;
    private MovementCost movement;
    private List<Routes> searches;
    private Square pointer;

    @Setup
    public void prepare() {
        rules = RulesFiles.builtIn();
        scene = Crowded.large(rules);
        Board board = scene.board();
        if (!walls) {
            scene = scene.with(new BoardBuilder(board.width(), board.height())
                    .ground(board.all(), Ground.FLOOR)
                    .build());
        }
        corner = new Square(board.width() - 5, board.height() - 5);
        pickUp();
    }

    /** Each frame of the flick, the first of which picks the token up. */
    @Benchmark
    @BenchmarkMode(Mode.SampleTime)
    public int frame() {
        if (pointer.equals(corner)) {
            pickUp();
        }
        return moveTo(pointer.plus(SQUARES_A_FRAME, SQUARES_A_FRAME));
    }

    /** The most that one frame can cost, and only once in a drag: nearly the whole map is searched, twice. */
    @Benchmark
    @BenchmarkMode(Mode.AverageTime)
    public int jumpToTheCorner() {
        pickUp();
        return moveTo(corner);
    }

    private void pickUp() {
        movement = MovementCost.openingDoors(rules, scene, Creature.of(0, Sheet.of("Dragged"), START, span));
        searches = List.of(movement.routesFrom(START, true), movement.routesFrom(START, false));
        pointer = START;
    }

    private int moveTo(Square target) {
        pointer = target;
        int feet = 0;
        for (Routes routes : searches) {
            List<Square> path = routes.to(target);
            feet += path == null ? 0 : movement.measure(path).feet();
        }
        return feet;
    }
}
