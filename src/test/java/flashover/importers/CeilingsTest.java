package flashover.importers;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Settings;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.RoomLabel;
import flashover.grid.Square;
import flashover.storage.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

class CeilingsTest {
    @Test
    void passagesAndHallsGetTheirsAndTheRestIsLeftAlone() {
        Board drawn = BoardBuilder.of(List.of("..#...#...#,", "..#...#...#,", "..#...#...#,"))
                .label(RoomLabel.named(Square.parse("H1"), "Vault").withCeiling(7))
                .build();

        assertThat(Ceilings.guessed(Table.RULES, drawn).rooms().all())
                .extracting(room -> room.label().ceiling())
                .containsExactly(10, 20, 7, null);
    }

    @Test
    void aDungeonHasCeilingsAndItsStairsOutAreAnExit() {
        OnePageDungeon dungeon = new OnePageDungeon(
                null,
                null,
                List.of(new OnePageDungeon.Rect(0, 0, 3, 3, false), new OnePageDungeon.Rect(3, 1, 1, 1, false)),
                List.of(new OnePageDungeon.Door(3, 1, new Point(-1, 0), 3)),
                List.of(),
                List.of());

        Board board = dungeon.map()
                .encounter(Table.RULES, "Dungeon", 1, Settings.FOR_THE_TABLE)
                .board();

        assertThat(board.extras().exits()).hasToString("G4");
        assertThat(board.rooms().at(Square.parse("C3")).label().ceiling()).isEqualTo(20);
    }
}
