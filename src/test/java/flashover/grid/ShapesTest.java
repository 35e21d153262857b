package flashover.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapesTest {
    private static final Board OPEN =
            BoardBuilder.of(Collections.nCopies(20, ".".repeat(20))).build();
    private static final Square CENTRE = Square.parse("K11");
    private static final Board WALLED = OPEN.edit().wall(Area.parse("A1:L20")).build();

    @ParameterizedTest
    @CsvSource({"5, 4", "10, 12", "15, 32", "20, 52"})
    void aCircleHoldsTheSquaresWhoseCentresAreInsideIt(int radius, int squares) {
        assertThat(Shapes.circle(OPEN, CENTRE, radius).size()).isEqualTo(squares);
    }

    @Test
    void wallsCutEveryShape() {
        Area west = Area.parse("A1:L20");
        assertThat(Shapes.circle(WALLED, CENTRE, 20))
                .isEqualTo(Shapes.circle(OPEN, CENTRE, 20).within(west));
        assertThat(Shapes.cube(WALLED, CENTRE, 3, CENTRE)).hasToString("K11:L13");
        assertThat(Shapes.line(WALLED, CENTRE, 0, 30, 10)).hasToString("K10:L11");
    }

    @Test
    void aLineIsAsWideAsItIsSaidToBe() {
        assertThat(Shapes.line(OPEN, CENTRE, 0, 30, 10)).hasToString("K10:P11");
        assertThat(Shapes.line(OPEN, CENTRE, Math.PI / 2, 20, 5).size()).isEqualTo(4);
    }

    @Test
    void aConeIsAsWideAsItIsFarFromItsTip() {
        assertThat(Shapes.cone(OPEN, CENTRE, 0, 20)).isEqualTo(Area.parse("L10:N11 N9 N12"));
    }

    @Test
    void aWindowPassesSightAndNothingElse() {
        Board board =
                WALLED.edit().barrier(Edge.parse("L11|M11"), Barrier.WINDOW).build();
        assertThat(Sight.line(board, CENTRE, Square.parse("N11"))).hasToString("K11:N11");
        assertThat(Sight.line(board, CENTRE, Square.parse("N15"))).isEmpty();
        assertThat(board.passes(Square.parse("L11"), Direction.EAST)).isFalse();
        assertThat(board.opened(Edge.parse("L11|M11"), true).passes(Square.parse("L11"), Direction.EAST))
                .isTrue();
    }

    @Test
    void doorwaysBoundRoomsAndOutdoorsDoesNotBurn() {
        Board board = BoardBuilder.of(List.of("....,,"))
                .barrier(Edge.parse("B1|C1"), Barrier.DOORWAY)
                .terrain(Area.parse("A1"), Terrain.WATER)
                .build();
        assertThat(board.rooms().all()).map(room -> room.area().toString()).containsExactly("A1:B1", "C1:D1", "E1:F1");
        assertThat(board.flammable()).hasToString("B1:D1");
    }
}
