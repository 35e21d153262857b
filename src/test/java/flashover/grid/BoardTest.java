package flashover.grid;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.Luck;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BoardTest {
    @Property(tries = 60, seed = "1")
    void stepsFollowTheBarriersAsDoorsSwingAndTheMapIsEdited(@ForAll long seed) {
        Luck luck = new Luck(seed);
        Board board = Jumble.board(luck, 1 + luck.below(14), 1 + luck.below(14));
        checkSteps(board);
        board = Jumble.swung(luck, board);
        checkSteps(board);
        checkSteps(board.edit()
                .ground(Jumble.scatter(luck, board.all()), Ground.SOLID)
                .build());
        checkSteps(board.edit().wall(Jumble.scatter(luck, board.all())).build());
    }

    @Property(tries = 60, seed = "1")
    void areasAndRoomsAreFoundAsIfSquareBySquare(@ForAll long seed) {
        Luck luck = new Luck(seed);
        Board plain = Jumble.board(luck, 1 + luck.below(80), 1 + luck.below(8));
        assertThat(plain.where(Terrain::difficult)).isEmpty();
        Board board = plain.edit()
                .terrain(Jumble.scatter(luck, plain.all()), Terrain.BED)
                .terrain(Jumble.scatter(luck, plain.all()), Terrain.TREE)
                .build();
        assertThat(board.where(Terrain::difficult))
                .isEqualTo(board.all().filter(it -> board.terrain(it).difficult()));
        Area some = Jumble.scatter(luck, board.all().grown());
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
