package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.grid.Board;
import flashover.grid.Room;
import flashover.storage.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

class MapEditingTest {
    private final Table table = Table.room("'off': ['spread']")
            .play("room", "'at': 'A1', 'name': 'Hall'")
            .add("Ayla", "B2", 5, "")
            .play("ignite", "'at': 'C3', 'size': 'large'");

    private List<String> names() {
        return table.encounter().board().rooms().all().stream().map(Room::name).toList();
    }

    @Test
    void solidGroundPutsOutFireAndMovesTokensAside() {
        table.play("ground", "'squares': 'A1:C3', 'kind': 'solid'");
        assertThat(table.fire()).isEqualTo("D3:D4 C4");
        assertThat(table.creature("Ayla").at().toString()).isIn("D2", "B4");
        assertThat(names()).containsExactly("Hall");
    }

    @Test
    void waterPutsOutFireAndOutdoorsIsNeverSmoky() {
        table.play("terrain", "'squares': 'C3:D3', 'kind': 'water'")
                .play("ground", "'squares': 'A6:G7', 'kind': 'outdoors'");
        assertThat(table.fire()).isEqualTo("C4:D4");
        assertThat(table.smoke()).isEqualTo("A1:G5");
    }

    @Test
    void theLargerPartOfADividedRoomKeepsItsName() {
        assertThat(table.play("draw-room", "'squares': 'A1:B2'"))
                .satisfies(it -> assertThat(names()).containsExactly("Room at A1", "Hall"));
    }

    @Test
    void resizingKeepsEverythingWhereItStoodOnTheGround() {
        table.play("draw-edges", "'edges': ['A1|B1'], 'kind': 'door'")
                .play("jam-door", "'edge': 'A1|B1', 'how': 'stuck'");
        Encounter before = table.encounter();
        table.play("resize", "'west': 2, 'north': 1");
        assertThat(table.fire() + " " + table.creature("Ayla").at() + " "
                        + table.encounter().building().jams().get(0).edge())
                .isEqualTo("E4:F5 D3 C2|D2");
        table.play("resize", "'west': -2, 'north': -1");
        assertThat(table.encounter())
                .usingRecursiveComparison()
                .withEqualsForType(Board::equals, Board.class)
                .ignoringFields("steps")
                .isEqualTo(before);
        assertThat(table.refusal("resize", "'west': -3")).contains("cut Ayla off the map");
        assertThat(table.refusal("resize", "'east': 500")).contains("500 squares a side");
    }

    @Test
    void bothPartsOfADividedRoomKeepItsStoreyAndStone() {
        Table table = Table.on("'name': 'Loft'", "....")
                .play("room", "'at': 'A1', 'name': 'Loft', 'height': 10, 'stone': true")
                .play("draw-edges", "'edges': ['C1|D1'], 'kind': 'door'");
        assertThat(table.encounter().board().rooms().all())
                .map(room ->
                        room.name() + " " + room.height() + " " + room.label().stone())
                .containsExactly("Loft 10 true", "Room at D1 10 true");
    }
}
