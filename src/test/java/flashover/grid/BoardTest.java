package flashover.grid;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.SeededRandom;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BoardTest {
    @Property(tries = 60, seed = "1")
    void stepsFollowTheBarriersAsDoorsSwingAndTheMapIsEdited(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Board board = Jumble.board(random, 1 + random.below(14), 1 + random.below(14));
        checkSteps(board);
        board = Jumble.swung(random, board);
        checkSteps(board);
        checkSteps(board.edit()
                .ground(Jumble.scatter(random, board.all()), Ground.SOLID)
                .build());
        checkSteps(board.edit().wall(Jumble.scatter(random, board.all())).build());
    }

    @Property(tries = 60, seed = "1")
    void areasAndRoomsAreFoundAsIfSquareBySquare(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Board plain = Jumble.board(random, 1 + random.below(80), 1 + random.below(8));
        assertThat(plain.where(Terrain::difficult)).isEmpty();
        Board board = plain.edit()
                .terrain(Jumble.scatter(random, plain.all()), Terrain.BED)
                .terrain(Jumble.scatter(random, plain.all()), Terrain.TREE)
                .build();
        assertThat(board.where(Terrain::difficult))
                .isEqualTo(board.all().filter(it -> board.terrain(it).difficult()));
        Area some = Jumble.scatter(random, board.all().grown());
        assertThat(board.rooms().holding(some))
                .isEqualTo(board.rooms().all().stream()
                        .filter(room -> room.area().overlaps(some))
                        .toList());
    }

    private static void checkSteps(Board board) {
        for (Square from : board.all().grown()) {
            for (Direction way : Direction.ALL) {
                Square to = from.step(way);
                assertThat(List.of(
                                board.passes(from, way),
                                board.walks(from.x(), from.y(), way),
                                !Sight.line(board, from, to).isEmpty()))
                        .isEqualTo(List.of(
                                waysRound(board, from, to, Barrier::permeable) == 2,
                                waysRound(board, from, to, Barrier::passable) == 2,
                                waysRound(board, from, to, Barrier::transparent) > 0));
            }
        }
    }

    /** For a straight step the two ways are the same one. */
    private static long waysRound(Board board, Square from, Square to, Predicate<Barrier> through) {
        return Stream.of(new Square(from.x(), to.y()), new Square(to.x(), from.y()))
                .filter(via -> open(board, from, via, through) && open(board, via, to, through))
                .count();
    }

    private static boolean open(Board board, Square from, Square to, Predicate<Barrier> through) {
        return !board.solid(from)
                && !board.solid(to)
                && (from.equals(to) || through.test(board.barrier(new Edge(from, to))));
    }
}
