package flashover.importers;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.grid.Ground;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OpenGroundTest {
    private static void assertIndoors(Drawing drawing, String squares) {
        assertThat(drawing.board().all(Ground.FLOOR)).isEqualTo(Area.parse(squares));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3, 1, -2})
    void aWallRoundTheMapLeavesItsGreenOutdoorsAndItsDoorlessHutsIndoors(double inset) {
        assertIndoors(
                new Drawing(16, 14)
                        .box(inset, inset, 16 - inset, 14 - inset)
                        .box(3, 3, 6, 6)
                        .box(9, 7, 12, 10),
                "D4:F6 J8:L10");
    }

    @Test
    void aHouseThatTouchesTheFrameIsIndoorsAndItsGardenIsNot() {
        assertIndoors(
                new Drawing(12, 12).box(0, 0, 12, 12).wall(0, 4, 4, 4, 4, 0).portal(true, 1, 4, 2, 4), "A1:D4");
    }

    @Test
    void oneRoomDrawnUpToTheRimIsIndoorsUnlessItIsAsLargeAsAField() {
        assertIndoors(new Drawing(8, 6).box(0, 0, 8, 6), "A1:H6");
        assertThat(new Drawing(30, 20).box(0, 0, 30, 20).board().all(Ground.FLOOR))
                .isEmpty();
    }

    @Test
    void aFortsYardIsOutdoorsBehindAGateOrABreach() {
        assertIndoors(
                new Drawing(30, 30)
                        .box(2, 2, 16, 16)
                        .portal(true, 8, 16, 10, 16)
                        .box(5, 5, 9, 9)
                        .portal(true, 6, 9, 7, 9),
                "F6:I9");
        assertIndoors(
                new Drawing(30, 30)
                        .wall(8, 18, 2, 18, 2, 2, 16, 2, 16, 18, 10, 18)
                        .wall(2, 6, 16, 6)
                        .wall(9, 2, 9, 6)
                        .portal(true, 4, 6, 5, 6)
                        .portal(true, 12, 6, 13, 6),
                "C3:P6");
    }

    @Test
    void aCourtThatWindowsLookOnToIsOutdoors() {
        Board board = new Drawing(20, 20)
                .box(2, 2, 14, 14)
                .box(5, 5, 11, 11)
                .portal(true, 7, 14, 8, 14)
                .portal(false, 3.1, 2, 3.9, 2)
                .portal(true, 7, 11, 8, 11)
                .portal(false, 6.1, 5, 6.9, 5)
                .portal(false, 9.1, 5, 9.9, 5)
                .portal(false, 5, 7.1, 5, 7.9)
                .board();
        assertThat(board.all(Ground.FLOOR)).isEqualTo(Area.parse("C3:N14").minus(Area.parse("F6:K11")));
    }

    @Test
    void aHallWithWindowsIsIndoorsThoughAShrineStandsInIt() {
        assertIndoors(
                new Drawing(20, 20)
                        .box(2, 2, 16, 16)
                        .portal(true, 8, 16, 10, 16)
                        .portal(false, 4, 2, 5, 2)
                        .box(5, 5, 9, 9)
                        .portal(true, 6, 9, 7, 9),
                "C3:P16");
    }

    @Test
    void aDeckAndItsCabinAreFloor() {
        assertIndoors(
                new Drawing(24, 16)
                        .box(0, 0, 24, 16)
                        .box(3, 4, 20, 12)
                        .box(4, 6, 7, 9)
                        .portal(true, 7, 7, 7, 8),
                "D5:T12");
    }

    @Test
    void openingsInTheRimAreExits() {
        Board board = new Drawing(8, 5)
                .wall(2, -9, 2, 0, 0, 0, 0, 5, 8, 5, 8, 0, 4, 0, 4, -9, 2, -9)
                .board();
        assertThat(board.all(Ground.FLOOR)).isEqualTo(board.all());
        assertThat(board.extras().exits()).isEqualTo(Area.parse("C1:D1"));
    }

    @Test
    void theOnlyWayIntoACaveIsADoorAndItsOtherPortalAWindow() {
        Board board = new Drawing(9, 7)
                .box(1, 1, 8, 6)
                .portal(false, 2, 1, 3, 1)
                .portal(false, 4.1, 6, 4.9, 6)
                .board();
        assertThat(board.barrier(Edge.parse("C1|C2"))).isEqualTo(Barrier.OPEN_DOOR);
        assertThat(board.barrier(Edge.parse("E6|E7"))).isEqualTo(Barrier.WINDOW);
    }

    @Test
    void arkenforgesOpenPortalsAreDoors() {
        Board board = new Drawing(9, 7)
                .madeBy("Arkenforge")
                .box(1, 1, 8, 6)
                .portal(false, 2, 1, 3, 1)
                .portal(true, 4, 6, 5, 6)
                .board();
        assertThat(board.barrier(Edge.parse("C1|C2"))).isEqualTo(Barrier.OPEN_DOOR);
    }
}
