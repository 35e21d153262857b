package flashover.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class AreaTest {
    @Provide
    Arbitrary<Set<Square>> squares() {
        Arbitrary<Integer> near = Arbitraries.of(0, 1, 2, 3, 62, 63, 64, 65, 498, 499);
        return Combinators.combine(near, near).as(Square::new).set().ofMaxSize(40);
    }

    @Property(tries = 200, seed = "1")
    void anAreaBehavesAsASetOfSquares(@ForAll("squares") Set<Square> a, @ForAll("squares") Set<Square> b) {
        Area one = Area.of(a);
        Area other = Area.of(b);
        assertThat(one.squares()).isEqualTo(a.stream().sorted().toList());
        assertThat(one.plus(other))
                .isEqualTo(Area.of(Stream.concat(a.stream(), b.stream()).toList()));
        assertThat(one.minus(other))
                .isEqualTo(Area.of(a.stream().filter(it -> !b.contains(it)).toList()));
        assertThat(one.within(other))
                .isEqualTo(Area.of(a.stream().filter(b::contains).toList()));
        assertThat(one.overlaps(other)).isEqualTo(!Collections.disjoint(a, b));
        assertThat(Area.parse(one.toString())).isEqualTo(one);
    }

    @Property(tries = 100, seed = "1")
    void outlinesAndBlocksStopAtTheLargestMap(@ForAll("squares") Set<Square> corners) {
        Area.Builder blocks = new Area.Builder();
        corners.forEach(corner -> {
            blocks.add(corner);
            Direction.ALL.forEach(way -> blocks.add(corner.step(way)));
        });
        Area grown = blocks.build();
        assertThat(Area.of(corners).grown()).isEqualTo(grown);
        assertThat(Area.union(corners, corner -> Area.block(corner.plus(-1, -1), 3, 3)))
                .isEqualTo(grown);
        assertThat(grown.border())
                .isEqualTo(grown.filter(it -> Direction.ALL.stream().anyMatch(way -> !grown.contains(it.step(way)))));
    }

    @Test
    void squaresAreNamedAsInASpreadsheet() {
        assertThat(Square.parse(" aa10 ")).isEqualTo(new Square(26, 9)).hasToString("AA10");
        assertThat(Area.parse("b2 : C3, F4")).hasToString("B2:C3 F4");
    }
}
