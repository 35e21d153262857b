package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.Luck;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Draft;
import flashover.grid.Footprint;
import flashover.grid.Ground;
import flashover.grid.Jumble;
import flashover.grid.Routes;
import flashover.grid.Search;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.Sheet;
import flashover.storage.Table;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GaitTest {
    @Property(tries = 40, seed = "1")
    void routesPricedByMarksAreThoseOfWeighingEachStep(@ForAll long seed) {
        Luck luck = new Luck(seed);
        Game game = RandomGm.scene(seed);
        RandomGm gm = new RandomGm(game, seed);
        for (int command = luck.below(60); command > 0; command--) {
            gm.play(gm.command());
        }
        Draft draft = game.encounter().board().edit();
        for (Terrain terrain : List.of(Terrain.WATER, Terrain.RUBBLE, Terrain.PIT, Terrain.TABLE)) {
            draft.terrain(Jumble.scatter(luck, game.encounter().board().all()), terrain);
        }
        Board board = Jumble.swung(luck, draft.build());
        for (Creature creature : game.encounter().creatures()) {
            boolean careful = luck.below(2) == 0;
            Gait gait = new Gait(game.rules(), game.encounter().with(board), creature);
            Search search =
                    Search.from(Area.of(creature.at()), (from, steps) -> gait.weighedSteps(from, careful, steps));
            Routes routes = gait.routesFrom(creature.at(), careful);
            board.open().forEach(goal -> assertThat(routes.to(goal)).isEqualTo(search.to(goal)));
        }
    }

    @Property(tries = 60, seed = "2")
    void soAreThoseOfABodyOfAnySizeAmongAnyWalls(@ForAll long seed) {
        Luck luck = new Luck(seed);
        Board plan = Jumble.board(luck, 8 + luck.below(70), 8 + luck.below(12));
        // What is known before the doors swing is mended, not worked out afresh.
        IntStream.rangeClosed(2, 4).forEach(span -> plan.clearance(new Footprint(span)));
        Board walls = Jumble.swung(luck, plan);
        Draft draft = walls.edit().ground(Area.of(Jumble.square(luck, walls)), Ground.SOLID);
        List.of(Terrain.WATER, Terrain.RUBBLE, Terrain.PIT)
                .forEach(terrain -> draft.terrain(Jumble.scatter(luck, walls.all()), terrain));
        Board board = draft.build();
        Encounter encounter = Encounter.on(board, "Walls", seed, Settings.FOR_SCRIPTS);
        for (int span = 2; span <= 4; span++) {
            Footprint body = new Footprint(span);
            Area marked = Jumble.scatter(luck, board.all());
            assertThat(board.clearance(body).touching(marked).within(board.open()))
                    .isEqualTo(board.open()
                            .filter(at -> body.at(board, at).squares(at).overlaps(marked)));

            Area whole = board.open().filter(at -> body.fits(board, at));
            assertThat(board.clearance(body).tight()).isEqualTo(board.open().minus(whole));

            List<Square> starts = whole.squares();
            if (!starts.isEmpty()) {
                Square start = starts.get(luck.below(starts.size()));
                Gait gait = new Gait(Table.RULES, encounter, Creature.of(1, Sheet.of("Ogre"), start, span));
                Search search = Search.from(Area.of(start), (from, steps) -> gait.weighedSteps(from, true, steps));
                Routes routes = gait.routesFrom(start, true);
                board.open().forEach(goal -> assertThat(routes.to(goal)).isEqualTo(search.to(goal)));
            }
        }
    }
}
