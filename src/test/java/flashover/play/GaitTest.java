package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.Luck;
import flashover.encounter.Creature;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Draft;
import flashover.grid.Jumble;
import flashover.grid.Routes;
import flashover.grid.Search;
import flashover.grid.Terrain;
import java.util.List;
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
}
