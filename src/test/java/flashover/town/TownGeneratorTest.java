package flashover.town;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.rules.CityMapRules;
import flashover.storage.Table;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.union.UnaryUnionOp;

class TownGeneratorTest {
    private static final CityMapRules RULES = Table.RULES.cityMap();

    private static TownGenerator.Generated draw(int size, long seed) {
        return TownGenerator.draw(RULES.names(), RULES.sizes().get(size), seed);
    }

    @Property(tries = 6, seed = "1", shrinking = ShrinkingMode.OFF)
    void buildingsStandClearOfEachOtherAndOfRoadsRiversAndWalls(
            @ForAll @IntRange(max = 1) int size, @ForAll long seed) {
        Town town = draw(size, seed).town();
        Geometry built =
                UnaryUnionOp.union(town.buildings().stream().map(Shape::polygon).toList());

        assertThat(built.getArea())
                .isCloseTo(town.buildings().stream().mapToDouble(Shape::area).sum(), Percentage.withPercentage(0.1));
        for (List<Town.Line> lines : List.of(town.roads(), town.rivers(), town.walls())) {
            assertThat(lines)
                    .allMatch(line -> !built.isWithinDistance(line.path().path(), line.width() / 2.0));
        }
    }

    @Test
    void eachSizeIsLargerThanTheLastAndHasItsNames() {
        List<TownGenerator.Generated> drawn = List.of(draw(0, 1), draw(1, 1), draw(2, 1));

        assertThat(drawn).extracting(it -> it.town().size()).isSorted().allMatch(count -> count > 50);
        assertThat(drawn).extracting(it -> it.town().walls().size()).containsExactly(0, 1, 1);
        assertThat(drawn).extracting(it -> it.town().districts().size()).containsExactly(2, 4, 7);
        assertThat(drawn.get(2).landmarks())
                .extracting(Town.Landmark::name)
                .contains("The Temple")
                .doesNotHaveDuplicates();
    }

    @Test
    void theSeedAloneDecidesTheTown() {
        assertThat(draw(0, 7)).isEqualTo(draw(0, 7)).isNotEqualTo(draw(0, 8));
    }
}
