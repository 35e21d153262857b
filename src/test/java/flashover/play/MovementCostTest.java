package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.SeededRandom;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Footprint;
import flashover.grid.Ground;
import flashover.grid.Jumble;
import flashover.grid.Routes;
import flashover.grid.Search;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.CoreRules;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.storage.Table;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MovementCostTest {
    @Test
    void anotherCreaturesSpaceIsDifficultTerrainWhichCountsOnce() {
        for (Map.Entry<String, Integer> ground :
                Map.of("road", 10, "difficult", 10, "table", 10, "water", 15).entrySet()) {
            Table table = Table.on(Table.RULES, "'terrain': {'" + ground.getKey() + "': 'B1'}", "...")
                    .add("Ayla", "A1", 15, "")
                    .add("Bram", "B1", 10, "");
            MovementCost movement = new MovementCost(Table.RULES, table.encounter(), table.creature("Ayla"));
            assertThat(movement.measure(List.of(Square.parse("B1"))).feet())
                    .as(ground.getKey())
                    .isEqualTo(ground.getValue());
        }
    }

    private static Search searchEverywhere(MovementCost movement, Square start, boolean careful) {
        return Search.from(
                Area.of(start),
                (from, steps) -> movement.steps(
                        from,
                        (to, feet) -> steps.accept(to, movement.weights(careful).weight(from, to))));
    }

    @Property(tries = 40, seed = "1")
    void aSearchThatIsResumedForEachGoalFindsTheCheapestRoutes(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Game game = RandomGm.scene(seed);
        RandomGm gm = new RandomGm(game, seed);
        for (int command = random.below(60); command > 0; command--) {
            gm.play(gm.command());
        }
        BoardBuilder draft = game.encounter().board().edit();
        for (Terrain terrain : List.of(Terrain.WATER, Terrain.RUBBLE, Terrain.PIT, Terrain.TABLE)) {
            draft.terrain(Jumble.scatter(random, game.encounter().board().all()), terrain);
        }
        Board board = Jumble.swung(random, draft.build());
        for (Creature creature : game.encounter().creatures()) {
            boolean careful = random.below(2) == 0;
            MovementCost movement =
                    new MovementCost(game.rules(), game.encounter().with(board), creature);
            Search search = searchEverywhere(movement, creature.at(), careful);
            Routes routes = movement.routesFrom(creature.at(), careful);
            board.open().forEach(goal -> assertThat(routes.to(goal)).isEqualTo(search.to(goal)));
        }
    }

    @Property(tries = 60, seed = "2")
    void soItDoesForABodyOfAnySizeAmongAnyWalls(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Board plan = Jumble.board(random, 8 + random.below(70), 8 + random.below(12));

        Board walls = Jumble.swung(random, plan);
        BoardBuilder draft = walls.edit().ground(Area.of(Jumble.square(random, walls)), Ground.SOLID);
        List.of(Terrain.WATER, Terrain.RUBBLE, Terrain.PIT)
                .forEach(terrain -> draft.terrain(Jumble.scatter(random, walls.all()), terrain));
        Board board = draft.build();
        Encounter encounter = Encounter.on(board, "Walls", seed, Settings.FOR_SCRIPTS);
        for (int span = 2; span <= 4; span++) {
            Footprint body = new Footprint(span);
            Area water = board.where(Terrain.WATER::equals);
            MovementObstacles obstacles = new MovementObstacles(
                    Table.RULES, encounter, Creature.of(1, Sheet.of("Ogre"), new Square(0, 0), span));
            assertThat(board.open().filter(at -> obstacles.at(at).water()))
                    .isEqualTo(board.open()
                            .filter(at -> body.at(board, at).squares(at).overlaps(water)));

            Area whole = board.open().filter(at -> body.fits(board, at));

            List<Square> starts = whole.squares();
            if (!starts.isEmpty()) {
                Square start = starts.get(random.below(starts.size()));
                MovementCost movement =
                        new MovementCost(Table.RULES, encounter, Creature.of(1, Sheet.of("Ogre"), start, span));
                Search search = searchEverywhere(movement, start, true);
                Routes routes = movement.routesFrom(start, true);
                board.open().forEach(goal -> assertThat(routes.to(goal)).isEqualTo(search.to(goal)));
            }
        }
    }

    @Property(tries = 60, seed = "3")
    void noRouteDependsOnTheGoalsBeforeItEvenWhereHouseRulesMakeStairsAndPitsCheap(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Rules rules = Table.RULES.withMovement(
                new CoreRules.Movement(random.below(6), random.below(8), 10, random.below(8), 50));
        Board plan = Jumble.swung(random, Jumble.board(random, 8 + random.below(30), 8 + random.below(12)));
        Board board = plan.edit()
                .terrain(Jumble.scatter(random, plan.all()), Terrain.PIT)
                .build();
        Footprint body = new Footprint(1 + random.below(3));
        List<Square> places = random.shuffled(
                board.open().filter(at -> body.squeezed().fits(board, at)).squares());
        Assume.that(!places.isEmpty());
        Square start = places.get(0);
        MovementCost movement = new MovementCost(
                rules,
                Encounter.on(board, "Pits", seed, Settings.FOR_SCRIPTS),
                Creature.of(1, Sheet.of("Ogre"), start, body.span()));

        Search search = searchEverywhere(movement, start, true);
        Routes routes = movement.routesFrom(start, true);

        places.forEach(goal -> assertThat(routes.to(goal)).isEqualTo(search.to(goal)));
        assertThat(routes.nearest(50))
                .isEqualTo(movement.routesFrom(start, true).nearest(50));
    }
}
