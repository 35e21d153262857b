package flashover.grid;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.Luck;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RoutesTest {
    @Property(tries = 100, seed = "1")
    void routesAreThoseOfTheTextbookSearchTiesIncluded(@ForAll long seed) {
        Luck luck = new Luck(seed);
        Board board = Jumble.board(luck, 1 + luck.below(30), 1 + luck.below(30));
        Area mud = Jumble.scatter(luck, board.all());
        // From prices that all fall in one band of the frontier to the dearest that there can be.
        int unit = List.of(1, 100, 256, Tariff.DEAREST / 5).get(luck.below(4));
        int diagonal = 2 * unit + List.of(0, 1, unit).get(luck.below(3));
        Tariff.Prices prices = (from, to, slant) -> (slant ? diagonal : 2 * unit) + (to - from * to) * 2 * unit;
        Tariff.Moves moves = (from, steps) -> {
            for (Direction way : Direction.ALL) {
                if (board.walks(from.x(), from.y(), way)) {
                    Square to = from.step(way);
                    steps.accept(to, prices.of(mud.contains(from) ? 1 : 0, mud.contains(to) ? 1 : 0, way.diagonal()));
                }
            }
            board.stairsFrom(from).forEach(end -> steps.accept(end, 2 * unit));
        };
        Square start = Jumble.square(luck, board);
        Search search = Search.from(Area.of(start), moves);
        Routes routes = new Routes(new Tariff(board, List.of(mud), prices, board.landings(), moves), start);
        for (int asked = 0; asked < 20; asked++) {
            Square goal = Jumble.square(luck, board);
            assertThat(routes.to(goal)).isEqualTo(board.solid(goal) ? null : search.to(goal));
        }
    }

    @Property(tries = 100, seed = "1")
    void aWaveCoversWhatTheTextbookSearchReachesForTheSameCost(@ForAll long seed) {
        Luck luck = new Luck(seed);
        Board board = Jumble.board(luck, 1 + luck.below(80), 1 + luck.below(20));
        Area origin = Area.of(Jumble.square(luck, board), Jumble.square(luck, board));
        Area barred = board.all(Ground.OUTDOORS).plus(origin);
        int rings = 2 + luck.below(60);
        Wave wave = new Wave(board, barred);
        wave.start(origin);
        wave.spread(rings);
        Search search = Search.from(origin, flowing(board, barred));
        assertThat(wave.gained()).isEqualTo(search.costing(1, rings));
        assertThat(wave.lastRing()).isEqualTo(search.costing(rings, rings));
        assertThat(wave.ringBefore()).isEqualTo(search.costing(rings - 1, rings - 1));
    }

    private static Tariff.Moves flowing(Board board, Area barred) {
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
