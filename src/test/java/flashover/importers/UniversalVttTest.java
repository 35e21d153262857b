package flashover.importers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Lamp;
import flashover.grid.Light;
import flashover.grid.Square;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UniversalVttTest {
    private static Area reach(Board board, String from) {
        return Drawing.reach(board, Square.parse(from));
    }

    private static List<Edge> edges(Board board, Barrier kind) {
        return board.barriers().keySet().stream()
                .filter(edge -> board.barrier(edge) == kind)
                .toList();
    }

    private static void assertTwoRoomsAndADoor(Board board, Square one, Square other) {
        assertThat(board.ground(one)).isEqualTo(Ground.FLOOR);
        assertThat(board.ground(other)).isEqualTo(Ground.FLOOR);
        assertThat(Drawing.reach(board, one).contains(other)).as("a leak").isFalse();
        Area open = Drawing.reach(Drawing.withDoorsOpen(board), one);
        assertThat(open.contains(other)).as("a way through the door").isTrue();
        assertThat(open.filter(square -> board.ground(square) == Ground.OUTDOORS))
                .isEmpty();
    }

    @Test
    void aLightKeepsItsRangeItsColourAndItsSideOfTheWall() {
        List<Point> box =
                List.of(new Point(11, 1), new Point(14.3, 1), new Point(14.3, 4), new Point(11, 4), new Point(11, 1));
        List<UniversalVtt.PointLight> lights = List.of(
                new UniversalVtt.PointLight(new Point(14.2, 2.5), 4.7, "ffffad58"),
                new UniversalVtt.PointLight(new Point(2, 2), 5.0, null),
                new UniversalVtt.PointLight(null, null, "none"));
        Board board = new UniversalVtt(
                        new UniversalVtt.Resolution(new Point(10, 0), new Point(7, 6)),
                        List.of(box),
                        List.of(),
                        List.of(),
                        lights,
                        null)
                .map(null)
                .board();
        assertThat(board.extras().lamps()).containsExactly(new Lamp(Square.parse("D3"), new Light(15, 10, "#ffad58")));
    }

    @Test
    void aCropKeepsItsOwnPartOfTheWallsAndIsIndoorsWhereTheyGoOnRoundIt() {
        Board board = new Drawing(6, 4)
                .croppedAt(10, 20)
                .box(-50, -50, 13, 80)
                .portal(true, -50, 1, -50, 2)
                .board();
        assertThat(List.of(board.width(), board.height())).containsExactly(6, 4);
        assertThat(reach(board, "A1")).isEqualTo(Area.parse("A1:C4"));
        assertThat(board.ground(Square.parse("A1"))).isEqualTo(Ground.FLOOR);
        assertThat(board.ground(Square.parse("D1"))).isEqualTo(Ground.OUTDOORS);
        assertThat(edges(board, Barrier.DOOR)).isEmpty();
    }

    @Test
    void looseWallsOffTheGridSealARoomThoughASlitLiesOnALineOfCentres() {
        Board board = new Drawing(7, 7)
                .wall(1.4, 1.3, 3.42, 1.3)
                .wall(3.58, 1.3, 5.3, 1.3)
                .wall(5.4, 1.4, 5.4, 5.2)
                .wall(5.3, 5.3, 1.4, 5.3)
                .wall(1.3, 5.2, 1.3, 1.4)
                .board();
        assertThat(reach(board, "C3")).isEqualTo(Area.parse("B2:E5"));
    }

    @ParameterizedTest
    @CsvSource({"2.5,3.5", "2.62,3.38", "2.48,3.53", "2,3"})
    void aDoorOfOneSquareTakesOneEdgeWhereverItStraddles(double from, double to) {
        Board board = new Drawing(8, 7)
                .box(1, 1, 7, 6)
                .wall(4, 1, 4, from)
                .wall(4, to, 4, 6)
                .portal(true, 4, from, 4, to)
                .board();
        assertThat(edges(board, Barrier.DOOR)).hasSize(1);
        assertTwoRoomsAndADoor(board, Square.parse("B2"), Square.parse("G6"));
    }

    @Test
    void aNarrowGapBetweenTwoLinesOfCentresIsADoorway() {
        Board board = new Drawing(8, 7)
                .box(1, 1, 7, 6)
                .wall(4, 1, 4, 2.6)
                .wall(4, 3.4, 4, 6)
                .board();
        assertThat(edges(board, Barrier.DOORWAY)).hasSize(1);
        assertThat(reach(board, "B2")).isEqualTo(Area.parse("B2:G6"));
    }

    @Test
    void aHouseWithNoFrontDoorIsStillIndoors() {
        Board board = new Drawing(7, 7).wall(3, 5, 1, 5, 1, 1, 6, 1, 6, 5, 4, 5).board();
        assertThat(board.rooms().at(Square.parse("C3")).area()).isEqualTo(Area.parse("B2:F5"));
        assertThat(board.barrier(Edge.parse("D5|D6"))).isEqualTo(Barrier.DOORWAY);
        assertThat(board.ground(Square.parse("C3"))).isEqualTo(Ground.FLOOR);
    }

    @Test
    void portalsThatLetLightThroughAreWindowsOutsideAndArchwaysWithin() {
        Board board = new Drawing(9, 7)
                .box(1, 1, 8, 6)
                .wall(4, 1, 4, 6)
                .portal(false, 2, 1, 3, 1)
                .portal(false, 4, 2, 4, 3)
                .portal(true, 5.11, 6, 5.89, 6)
                .portal(false, 8, 2, 8, 5)
                .board();
        assertThat(edges(board, Barrier.WINDOW)).containsExactly(Edge.parse("C1|C2"), Edge.parse("F6|F7"));
        assertThat(edges(board, Barrier.DOORWAY)).hasSize(4).contains(Edge.parse("D3|E3"));
    }

    @Test
    void aDoorWinsOverAWallThatRunsThroughItAndOverItsOwnFrame() {
        Board board = new Drawing(9, 7)
                .box(1, 1, 4.45, 6)
                .box(4.45, 1, 8, 6)
                .portal(false, 4.4, 1.95, 4.4, 3.05)
                .portal(true, 4.55, 2, 4.55, 3)
                .board();
        assertThat(edges(board, Barrier.DOOR)).hasSize(1);
        assertTwoRoomsAndADoor(board, Square.parse("B2"), Square.parse("H6"));
    }

    @Test
    void aCurveOfTinyAndEmptySegmentsSealsARoundRoom() {
        double[] ring = IntStream.rangeClosed(0, 600)
                .map(i -> i / 2 % 300)
                .mapToObj(i ->
                        DoubleStream.of(5 + 3.5 * Math.cos(i * Math.PI / 150), 5 + 3.5 * Math.sin(i * Math.PI / 150)))
                .flatMapToDouble(point -> point)
                .toArray();
        Board board = new Drawing(10, 10).wall(ring).board();
        assertThat(reach(board, "E5"))
                .isEqualTo(board.all().filter(it -> Math.hypot(it.x() - 4.5, it.y() - 4.5) < 3.5));
    }

    @Test
    void aDiagonalPassageOneSquareWideCanBeWalkedAndStaysSealed() {
        Board board = new Drawing(14, 14)
                .wall(4, 3.35, 4, 1, 1, 1, 1, 4, 3.35, 4, 10, 10.65, 10, 13, 13, 13, 13, 10, 10.65, 10, 4, 3.35)
                .board();
        Area reached = reach(board, "B2");
        assertThat(reached.contains(Square.parse("M13"))).isTrue();
        assertThat(reached.filter(it -> Math.abs(it.x() - it.y()) > 2)).isEmpty();
    }

    @Test
    void aPassageThatHoldsNoSquaresCentreIsStillAWay() {
        Board board = new Drawing(14, 6)
                .wall(4, 2.6, 4, 1, 1, 1, 1, 5, 4, 5, 4, 3.4, 10, 3.4, 10, 5, 13, 5, 13, 1, 10, 1, 10, 2.6, 4, 2.6)
                .board();
        assertThat(reach(board, "B2").contains(Square.parse("M5"))).isTrue();
        assertThat(reach(board, "B2").size()).isEqualTo(12 + 6 + 12);
    }

    @Test
    void aPillarIsSolidAndObjectsAreTheWallsWhenThereAreNoOthers() {
        Board hall = new Drawing(8, 8)
                .box(1, 1, 7, 7)
                .object(3.1, 3.1, 4.9, 3.1, 4.9, 4.9, 3.1, 4.9, 3.1, 3.1)
                .board();
        assertThat(hall.all().filter(hall::solid)).isEqualTo(Area.parse("D4:E5"));
        Board hut = new Drawing(6, 6).object(1, 1, 1, 1, 5, 1, 5, 5, 1, 5, 1, 1).board();
        assertThat(hut.flammable()).isEqualTo(Area.parse("B2:E5"));
    }

    @Test
    void aMapWithNoWallsIsOpenGround() {
        Board board = new Drawing(33.0, 4).board();
        assertThat(board.rooms().all())
                .singleElement()
                .matches(room -> !room.indoors() && room.area().size() == 132);
    }

    @Test
    void aMapPastTheLimitOrATangleOfWallsIsRefused() {
        assertThatThrownBy(() -> new Drawing(501, 10).board())
                .hasMessage("a map is from 1 to 500 squares a side, not 501 x 10");
        Drawing tangle = new Drawing(10, 10);
        IntStream.range(0, 6000).forEach(i -> tangle.wall(5, 5 + i * 1e-5, 5.1, 5 + i * 1e-5));
        assertThatThrownBy(tangle::board).hasMessageContaining("too tangled");
    }

    @Property(tries = 150, seed = "6")
    void twoRoomsAtAnyAngleAndOffsetAreSealedAndJoinedByTheirDoor(
            @ForAll @IntRange(max = 359) int degrees,
            @ForAll @IntRange(max = 99) int x,
            @ForAll @IntRange(max = 99) int y,
            @ForAll @IntRange(min = 75, max = 200) int width) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        double half = width / 200.0;
        Drawing drawing = new Drawing(16, 16)
                .warped(p -> new Point(
                        7.5 + x / 100.0 + p.x() * cos - p.y() * sin, 7.5 + y / 100.0 + p.x() * sin + p.y() * cos))
                .box(-5, -2.5, 5, 2.5)
                .wall(0, -2.5, 0, -half)
                .wall(0, half, 0, 2.5)
                .portal(true, 0, -half, 0, half);
        assertTwoRoomsAndADoor(drawing.board(), drawing.square(-3, 0), drawing.square(3, 0));
    }

    @Property(tries = 150, seed = "6")
    void aPassageAtAnyAngleJoinsItsRoomsAndNeverLeaks(
            @ForAll @IntRange(max = 359) int degrees,
            @ForAll @IntRange(max = 99) int x,
            @ForAll @IntRange(max = 99) int y) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        Drawing drawing = new Drawing(20, 20)
                .warped(p -> new Point(
                        9.5 + x / 100.0 + p.x() * cos - p.y() * sin, 9.5 + y / 100.0 + p.x() * sin + p.y() * cos))
                .wall(
                        -4, -0.5, -4, -2, -8, -2, -8, 2, -4, 2, -4, 0.5, 4, 0.5, 4, 2, 8, 2, 8, -2, 4, -2, 4, -0.5, -4,
                        -0.5)
                .portal(true, 0, -0.5, 0, 0.5);
        assertTwoRoomsAndADoor(drawing.board(), drawing.square(-6, 0), drawing.square(6, 0));
    }
}
