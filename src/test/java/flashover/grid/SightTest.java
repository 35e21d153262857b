package flashover.grid;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.SeededRandom;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SightTest {
    @Property(tries = 300, seed = "1")
    void theFieldIsEverySquareThatALineReachesPastTheVeil(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Board board = Jumble.board(random, 1 + random.below(random.below(4) == 0 ? 140 : 20), 1 + random.below(20));
        for (int look = 0; look < 3; look++) {
            Area obscured = look == 0 ? Area.NONE : Jumble.scatter(random, board.all());
            int radius = random.below(2) == 0 ? Board.LARGEST : random.below(12);
            agrees(board, Jumble.square(random, board), radius, obscured);
            board = Jumble.swung(random, board)
                    .edit()
                    .ground(Jumble.scatter(random, board.all()), look == 0 ? Ground.FLOOR : Ground.SOLID)
                    .build();
        }
    }

    @Test
    void slopesStayExactAcrossTheLargestMap() {
        SeededRandom random = new SeededRandom(1);
        Board board = open(Board.LARGEST)
                .ground(Area.parse("A1:SF500").filter(square -> random.below(700) == 0), Ground.SOLID)
                .build();
        Square eye = new Square(2, 498);
        Area farSides = board.all().border();
        Area seen = Sight.field(board, eye, Integer.MAX_VALUE, Area.NONE).within(farSides);
        assertThat(seen.size()).isBetween(500, farSides.size() - 500);
        Occluders occluders = new Occluders(board);
        assertThat(seen).isEqualTo(farSides.filter(to -> occluders.clear(eye, to)));
    }

    @Test
    void nothingIsSeenOutOfAWalledRoomNotEvenThroughItsCorners() {
        Area room = Area.parse("C3:G7 E8:F9");
        Board board = open(12).wall(room).build();
        for (Square eye : board.all()) {
            Area seen = Sight.field(board, eye, Board.LARGEST, Area.NONE);
            assertThat(room.contains(eye) ? seen.minus(room) : seen.within(room))
                    .isEmpty();
            assertThat(seen).contains(eye);
        }
    }

    @Test
    void rocksThatTouchAtACornerStopALineButWispsOfVeilDoNot() {
        Area pair = Area.parse("B1 A2");
        Square eye = Square.parse("A1");
        assertThat(Sight.field(open(3).ground(pair, Ground.SOLID).build(), eye, 9, Area.NONE))
                .hasToString("A1");
        assertThat(Sight.field(open(3).build(), eye, 9, pair)).hasToString("A1 B2 C3");
    }

    @Test
    void sightDoesNotSlipRoundACornerThoughAnArmDoes() {
        Board stairs = BoardBuilder.of(List.of("..##", "#..#", "##..", "###.")).build();
        assertThat(Sight.field(stairs, Square.parse("A1"), 9, Area.NONE)).hasToString("A1:B1 C2 D3");
        assertThat(Sight.line(stairs, Square.parse("A1"), Square.parse("B2"))).hasToString("A1 B2");
    }

    @Test
    void anEyeThatIsVeiledOrOffTheMapSeesNothing() {
        assertThat(Sight.field(open(3).build(), Square.parse("B2"), 9, Area.parse("B2")))
                .isEmpty();
        assertThat(Sight.field(open(3).build(), Square.parse("D2"), 9, Area.NONE))
                .isEmpty();
    }

    private static void agrees(Board board, Square eye, int radius, Area obscured) {
        Occluders occluders = new Occluders(board);
        Area expected = board.all().filter(to -> {
            Area line = Sight.line(board, eye, to);
            return eye.stepsTo(to) <= radius
                    && !board.solid(eye)
                    && occluders.clear(eye, to)
                    && !line.overlaps(obscured);
        });
        assertThat((Object) Sight.field(board, eye, radius, obscured)).isEqualTo(expected);
    }

    private static BoardBuilder open(int side) {
        return BoardBuilder.of(Collections.nCopies(side, ".".repeat(side)));
    }
}
