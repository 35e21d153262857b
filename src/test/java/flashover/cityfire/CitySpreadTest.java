package flashover.cityfire;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.City;
import flashover.grid.Direction;
import flashover.rules.CityMapRules;
import flashover.storage.Table;
import flashover.town.Neighbours;
import flashover.town.Shape;
import flashover.town.Town;
import flashover.town.Towns;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CitySpreadTest {
    private static final CityMapRules RULES = Table.RULES.cityMap();
    private static final int SIDE = 21;
    private static final int MIDDLE = SIDE * SIDE / 2;
    private static final Town GRID = Towns.grid(SIDE, SIDE);
    private static final City CALM = City.UNLIT.withOrigin(MIDDLE);

    private static City until(int hour, Town town, City from, long seed) {
        City city = from;
        while (city.hour() < hour) {
            city = new CitySpread(RULES, town, city, seed).nextHour();
        }
        return city;
    }

    private static long eastOf(int column, City city) {
        return city.caughtBy(city.hour()).stream()
                .filter(it -> it % SIDE >= column)
                .count();
    }

    @Property(tries = 40, seed = "1")
    void whatHasCaughtOnlyGrowsAndEachHourBurnsWhatItsResultSays(
            @ForAll @IntRange(min = 4, max = 20) int columns,
            @ForAll @IntRange(min = 4, max = 20) int rows,
            @ForAll @IntRange(max = 399) int place,
            @ForAll City.Wind wind,
            @ForAll Direction towards,
            @ForAll long seed) {
        Town town = Towns.with(Towns.grid(columns, rows), List.of(Towns.westOf(2)), List.of(), List.of());
        int origin = place % town.size();
        City city = until(12, town, City.UNLIT.withOrigin(origin).withWind(wind).withTowards(towards), seed);

        assertThat(city.caughtBy(5)).containsExactly(origin);
        assertThat(city.caught().get(5))
                .isNotEmpty()
                .isSubsetOf(Neighbours.of(town).of(origin).stream()
                        .map(Neighbours.Link::to)
                        .toList());
        assertThat(city.caught().subList(6, 12)).noneMatch(List::isEmpty);
        assertThat(city.caughtBy(12)).doesNotHaveDuplicates().hasSizeGreaterThanOrEqualTo((town.size() * 6 + 9) / 10);
    }

    @Property(tries = 20, seed = "1")
    void itGoesFromBuildingToBuilding(@ForAll Direction towards, @ForAll long seed) {
        List<Integer> order = until(12, GRID, CALM.withWind(City.Wind.STRONG).withTowards(towards), seed)
                .caughtBy(12);

        for (int i = 1; i < order.size(); i++) {
            assertThat(Neighbours.of(GRID).of(order.get(i)))
                    .extracting(Neighbours.Link::to)
                    .containsAnyElementsOf(order.subList(0, i));
        }
    }

    @Property(tries = 20, seed = "1")
    void aStrongerWindCarriesItFurtherDownwind(@ForAll Direction towards, @ForAll long seed) {
        List<Double> drifts = Stream.of(City.Wind.values())
                .map(wind -> until(8, GRID, CALM.withWind(wind).withTowards(towards), seed).caughtBy(8).stream()
                        .mapToInt(it -> (it % SIDE - SIDE / 2) * towards.dx() + (it / SIDE - SIDE / 2) * towards.dy())
                        .average()
                        .orElseThrow())
                .toList();

        assertThat(drifts).isSorted();
        assertThat(drifts.get(1)).isGreaterThan(1);
    }

    @Property(tries = 10, seed = "1")
    void narrowGapsCatchBeforeWideOnes(@ForAll long seed) {
        List<Shape> row = IntStream.rangeClosed(-15, 15)
                .mapToObj(i -> Towns.block(i * (i < 0 ? 70 : 32), 0, 30, 30))
                .toList();
        Town street = new Town(
                row, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), null,
                List.of());

        assertThat(until(10, street, City.UNLIT.withOrigin(15), seed).caught().subList(6, 10))
                .allMatch(hour -> hour.stream().allMatch(it -> it > 15));
    }

    @Property(tries = 10, seed = "1")
    void riversWallsAndSquaresHoldItEvenDownwind(@ForAll long seed) {
        List<Town.Line> line = List.of(Towns.westOf(12));
        Shape square = Towns.block(12 * Towns.PITCH - 5, -9000, 4, 18_000);
        City blown = CALM.withWind(City.Wind.MODERATE).withTowards(Direction.EAST);

        assertThat(eastOf(12, until(9, GRID, blown, seed))).isGreaterThan(10);
        for (Town town : List.of(
                Towns.with(GRID, line, List.of(), List.of()),
                Towns.with(GRID, List.of(), line, List.of()),
                Towns.with(GRID, List.of(), List.of(), List.of(square)))) {
            assertThat(eastOf(12, until(9, town, blown, seed))).isZero();
            assertThat(eastOf(12, until(12, town, blown, seed))).isPositive();
        }
    }

    @Property(tries = 10, seed = "1")
    void aFirebreakNeverCatchesAndSheltersWhatIsBehindIt(@ForAll long seed) {
        City before = until(6, GRID, CALM.withWind(City.Wind.MODERATE), seed);
        City.Firebreak cut = CitySpread.firebreakThrough(RULES, GRID, before, MIDDLE + 3);
        City broken = before.withFirebreaks(List.of(cut));
        int behind = MIDDLE + 4;

        assertThat(cut.buildings()).contains(MIDDLE + 3, MIDDLE + 3 - SIDE, MIDDLE + 3 + SIDE);
        assertThat(until(8, GRID, before, seed).caughtBy(8)).contains(behind);
        assertThat(until(8, GRID, broken, seed).caughtBy(8)).doesNotContain(behind);
        assertThat(until(12, GRID, broken, seed).caughtBy(12)).doesNotContainAnyElementsOf(cut.buildings());
    }

    @Property(tries = 10, seed = "1")
    void aHeldStreetDoesNotCatchAndTheFireTakesAsManyElsewhere(@ForAll long seed) {
        City before = until(6, GRID, CALM, seed);
        List<Integer> free = until(10, GRID, before, seed).caughtBy(10);

        assertThat(free).contains(MIDDLE + 4);
        assertThat(until(10, GRID, before.withHeld(MIDDLE + 4), seed).caughtBy(10))
                .hasSameSizeAs(free)
                .doesNotContainAnyElementsOf(CitySpread.heldFrom(RULES, GRID, MIDDLE + 4));
    }
}
