package flashover.audience;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.grid.Edge;
import java.util.Collections;
import org.junit.jupiter.api.Test;

class GlimpsesTest {
    private final BoardBuilder draft = BoardBuilder.of(Collections.nCopies(12, ",".repeat(12)));

    @Test
    void scatteredSquaresAreLeftDarkButNotALineFromTheRoomOrWhereThePartyStands() {
        Area shown = Area.parse("A1:D4 E2:H2 F5 H6:I6 K9");
        assertThat(Glimpses.in(draft.build(), shown, Area.parse("K9"))).isEqualTo(Area.parse("F5 H6:I6"));
    }

    @Test
    void aWallPartsAGlimpseFromTheRoomButAPassageThatWasWalkedStays() {
        Area.parse("D1:D4").forEach(at -> draft.barrier(Edge.of(at, Direction.EAST), Barrier.WALL));
        Area.parse("B8:F9").forEach(at -> draft.barrier(Edge.of(at, Direction.SOUTH), Barrier.WALL));
        assertThat(Glimpses.in(draft.build(), Area.parse("A1:D4 E2 B9:F9"), Area.NONE))
                .hasToString("E2");
    }
}
