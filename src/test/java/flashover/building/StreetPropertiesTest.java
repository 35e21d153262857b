package flashover.building;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Names;
import flashover.dice.SeededRandom;
import flashover.encounter.Structure;
import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.play.BuildingCommand;
import flashover.storage.Table;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class StreetPropertiesTest {
    private static final String[] OPEN_GROUND =
            Stream.generate(() -> ",".repeat(12)).limit(12).toArray(String[]::new);

    @Property(tries = 25, seed = "1")
    void inAnyFuelAndWindAFrontNeverCrossesASlantingRoadAndEndsAsAsh(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Table table = Table.on("'off': ['events'], 'seed': " + random.below(1000), OPEN_GROUND);
        Area all = table.encounter().board().all();
        for (String fuel : List.of("grass", "brush", "timber", "oil")) {
            Area patch = fuel.equals("grass") ? all : Area.block(new Square(random.below(8), random.below(8)), 4, 4);
            table.play("terrain", "'squares': '%s', 'kind': '%s'".formatted(patch, fuel));
        }
        table.play("terrain", "'squares': '%s', 'kind': 'road'".formatted(all.filter(it -> it.x() == it.y())))
                .play(
                        "set-wind",
                        "'towards': '%s', 'strength': '%s'"
                                .formatted(
                                        Names.id(Direction.ofFace(1 + random.below(8))),
                                        List.of("calm", "moderate", "strong").get(random.below(3))))
                .play("ignite", "'at': 'L1'")
                .play("start")
                .play("skip", "'minutes': 5");
        assertThat(table.fire()).isEmpty();
        assertThat(table.encounter().board().where(Terrain.ASH::equals)).isEqualTo(all.filter(it -> it.x() > it.y()));
    }

    @Property(tries = 25, seed = "2")
    void howeverRoomsAreRegroupedEachIsInExactlyOneStructure(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Table table = Table.on("", ".#.#.,.#.", "#####,###", ".#.,,,.#.");
        Area floor = table.encounter().board().all(Ground.FLOOR);
        for (int i = 0; i < 8; i++) {
            Area chosen = Area.of(random.shuffled(floor.squares()).subList(0, 1 + random.below(3)));
            table.game().play(new BuildingCommand.GroupRooms(chosen), Map.of());
            List<Structure> structures = table.encounter().structures();
            assertThat(structures).extracting(Structure::squares).contains(chosen);
            assertThat(structures.stream().flatMap(it -> it.squares().squares().stream()))
                    .containsExactlyInAnyOrderElementsOf(floor);
        }
    }
}
