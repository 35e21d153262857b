package flashover.grid;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.Luck;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RoutesTest {
    @Property(tries = 100, seed = "1")
    void routesAreThoseOfTheTextbookSearchTiesIncluded(@ForAll long seed) {
        Luck luck = new Luck(seed);
        Board board = Jumble.board(luck, 1 + luck.below(30), 1 + luck.below(30));
        Area mud = Jumble.scatter(luck, board.all());
        Routes.Moves moves = moves(board, mud, Area.NONE, 2 + luck.below(2));
        Square start = Jumble.square(luck, board);
        Search search = Search.from(Area.of(start), moves);
        Routes routes = new Routes(board, start, moves);
        for (int asked = 0; asked < 20; asked++) {
            Square goal = Jumble.square(luck, board);
            List<Square> path = new ArrayList<>();
            for (Square at = goal;
                    search.previous().containsKey(at);
                    at = search.previous().get(at)) {
                path.add(0, at);
            }
            assertThat(routes.to(goal)).isEqualTo(search.costs().containsKey(goal) && !board.solid(goal) ? path : null);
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
        Search search = Search.from(origin, moves(board, Area.NONE, barred, 3));
        assertThat(wave.gained()).isEqualTo(search.costing(1, rings));
        assertThat(wave.lastRing()).isEqualTo(search.costing(rings, rings));
        assertThat(wave.ringBefore()).isEqualTo(search.costing(rings - 1, rings - 1));
    }

    private static Routes.Moves moves(Board board, Area mud, Area barred, int diagonal) {
        return (from, steps) -> {
            for (Direction way : Direction.ALL) {
                Square to = from.step(way);
                if (board.passes(from, way) && !barred.contains(to)) {
                    steps.accept(to, (way.diagonal() ? diagonal : 2) + (mud.contains(to) ? 2 : 0));
                }
            }
            board.stairsFrom(from).stream().filter(end -> !barred.contains(end)).forEach(end -> steps.accept(end, 2));
        };
    }
}
