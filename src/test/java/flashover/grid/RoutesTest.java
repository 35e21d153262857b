package flashover.grid;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.SeededRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RoutesTest {
    @Property(tries = 60, seed = "1")
    void aBodyFitsAndStepsWhereEachOfItsSquaresCan(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Board board = Jumble.swung(random, Jumble.board(random, 4 + random.below(30), 4 + random.below(12)));
        Footprint body = new Footprint(2 + random.below(4));
        Area fitting = board.open().filter(at -> {
            Area squares = body.squares(at);
            return squares.squares().stream()
                    .allMatch(it -> Direction.STRAIGHT.stream()
                            .allMatch(way -> !squares.contains(it.step(way)) || board.walks(it.x(), it.y(), way)));
        });
        assertThat(board.all().filter(at -> body.fits(board, at))).isEqualTo(fitting);
        assertThat(board.open().filter(at -> body.squeezes(board, at)))
                .isEqualTo(board.open().minus(fitting));
        for (Direction way : Direction.ALL) {
            assertThat(board.all().filter(at -> body.steps(board, at, way)))
                    .isEqualTo(board.all()
                            .filter(at -> fitting.contains(at.step(way))
                                    && body.squares(at).squares().stream()
                                            .allMatch(it -> board.walks(it.x(), it.y(), way))));
        }
    }

    @Property(tries = 100, seed = "1")
    void aFloodFillCoversWhatTheTextbookSearchReachesForTheSameCost(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Board board = Jumble.board(random, 1 + random.below(80), 1 + random.below(20));
        Area origin = Area.of(Jumble.square(random, board), Jumble.square(random, board));
        Area barred = board.all(Ground.OUTDOORS).plus(origin);
        int rings = 2 + random.below(60);
        FloodFill fill = new FloodFill(board, barred);
        fill.start(origin);
        fill.spread(rings);
        Search search = Search.from(origin, flowing(board, barred));
        assertThat(fill.gained()).isEqualTo(search.costing(1, rings));
        assertThat(fill.lastRing()).isEqualTo(search.costing(rings, rings));
        assertThat(fill.ringBefore()).isEqualTo(search.costing(rings - 1, rings - 1));
    }

    private static Search.Moves flowing(Board board, Area barred) {
        return (from, steps) -> {
            for (Direction way : Direction.ALL) {
                Square to = from.step(way);
                if (board.passes(from, way) && !barred.contains(to)) {
                    steps.accept(to, way.diagonal() ? 3 : 2);
                }
            }
            board.stairsFrom(from).stream().filter(end -> !barred.contains(end)).forEach(end -> steps.accept(end, 2));
        };
    }
}
