package flashover.floorplan;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.rules.BuildingRules;
import flashover.rules.BuildingTemplate;
import flashover.rules.Site;
import flashover.storage.Table;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FloorplanTest {
    static List<String> structures() {
        return Table.RULES.structures().stream()
                .map(BuildingRules.Structure::id)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("structures")
    void aThousandBuildingsOfEachSizeAreConnectedAndSealed(String structure) {
        List<BuildingTemplate> blueprints = Table.RULES.buildings().stream()
                .filter(it -> it.structure().equals(structure))
                .toList();
        for (int seed = 0; seed < 1000; seed++) {
            BuildingTemplate blueprint = blueprints.get(seed % blueprints.size());
            Floorplan plan = Floorplan.draw(Table.RULES, blueprint, seed);
            Board board = plan.board();
            String which = blueprint.id() + " " + seed;
            List<Room> rooms = Lists.minus(board.rooms().all(), room -> !room.indoors());
            assertThat(board.ground(plan.doorstep())).as(which).isEqualTo(Ground.OUTDOORS);
            assertThat(Area.union(rooms, Room::area).minus(walkable(board, plan.doorstep())))
                    .as(which)
                    .isEmpty();
            assertThat(gaps(board, rooms)).as(which).isEmpty();
            assertThat(rooms)
                    .as(which)
                    .hasSizeGreaterThanOrEqualTo(blueprint.rooms().size())
                    .allMatch(room -> room.label().name() != null && shapely(room));
            assertThat(board.barriers().values()).as(which).contains(Barrier.WINDOW);
            assertThat(board.stairs())
                    .as(which)
                    .hasSize(blueprint.storeyCount() - (blueprint.cellar().isEmpty() ? 1 : 0));
        }
    }

    static List<Site> sites() {
        return Table.RULES.sites();
    }

    @ParameterizedTest
    @MethodSource("sites")
    void everyRoomOfASiteCanBeReachedAndEveryFlightGoesStraightUp(Site site) {
        for (int seed = 0; seed < 100; seed++) {
            Floorplan plan = Floorplan.draw(Table.RULES, site, seed);
            Board board = plan.board();
            String which = site.id() + " " + seed;
            assertThat(Area.union(plan.buildings(), Floorplan.Building::rooms)
                            .plus(Area.of(plan.well()))
                            .minus(walkable(board, plan.doorstep())))
                    .as(which)
                    .isEmpty();
            assertThat(gaps(board, Lists.minus(board.rooms().all(), room -> !room.indoors())))
                    .as(which)
                    .isEmpty();
            assertThat(board.stairs())
                    .as(which)
                    .allMatch(it -> it.b().equals(board.storeys().above(it.a()))
                            || it.b().equals(board.storeys().below(it.a())));
            assertThat(board.landings().size())
                    .as(which)
                    .isEqualTo(2 * board.stairs().size());
            assertThat(board.landings())
                    .as(which)
                    .allMatch(square -> !board.terrain(square).difficult());
        }
    }

    @Test
    void theSameSeedDrawsTheSameBuilding() {
        BuildingTemplate inn = Table.RULES.buildings().get(8);
        assertThat(Floorplan.draw(Table.RULES, inn, 7))
                .isEqualTo(Floorplan.draw(Table.RULES, inn, 7))
                .isNotEqualTo(Floorplan.draw(Table.RULES, inn, 8));
    }

    /** Through doors, open or shut, and up stairs, but not through windows. */
    private static Area walkable(Board board, Square start) {
        Set<Square> reached = new HashSet<>(Set.of(start));
        Deque<Square> pending = new ArrayDeque<>(reached);
        while (!pending.isEmpty()) {
            Square from = pending.remove();
            Stream<Square> beside = Direction.STRAIGHT.stream()
                    .filter(side -> !board.solid(from.step(side))
                            && board.barrier(from.x(), from.y(), side)
                                    .opened(true)
                                    .passable()
                            && !board.barrier(from.x(), from.y(), side).window())
                    .map(from::step);
            Stream.concat(beside, board.stairsFrom(from).stream())
                    .filter(reached::add)
                    .forEach(pending::add);
        }
        return Area.of(reached);
    }

    /** Edges where a room would be open to the outdoors with every door shut. */
    private static List<Edge> gaps(Board board, List<Room> rooms) {
        return Area.union(rooms, Room::area).squares().stream()
                .flatMap(square -> Direction.STRAIGHT.stream()
                        .filter(side -> board.ground(square.step(side)) != Ground.FLOOR)
                        .map(side -> Edge.of(square, side)))
                .filter(edge -> board.barrier(edge).opened(false).passable())
                .toList();
    }

    private static boolean shapely(Room room) {
        Square first = room.area().first();
        Square last = Collections.max(room.area().squares());
        int width = last.x() - first.x() + 1;
        int depth = last.y() - first.y() + 1;
        boolean rectangle = room.area().equals(Area.between(first, last));
        return rectangle
                && (room.name().startsWith("Landing")
                        || (Math.min(width, depth) >= 2 && Math.max(width, depth) <= 3.5 * Math.min(width, depth)));
    }
}
