package flashover.building;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.grid.Storeys;
import flashover.grid.Terrain;
import flashover.storage.Table;
import org.junit.jupiter.api.Test;

class StoreysTest {
    /** The ground storey is B2:D3, and then come the first floor, the second and the cellar. */
    private static final String[] MAP = {
        ",,,,,###############", ",...,#...##...##...#", ",...,#...##...##...#", ",,,,,###############"
    };

    private static Table tower(String header) {
        return Table.on(
                        header + "'stairs': [['L2', 'G2'], ['B2', 'G2'], ['B3', 'Q3']], 'edges': {'N3|O3': 'window'}",
                        MAP)
                .play("room", "'at': 'G2', 'height': 10")
                .play("room", "'at': 'L2', 'height': 20")
                .play("room", "'at': 'Q2', 'height': -10");
    }

    private static Table quietTower() {
        return tower("'off': ['smoke', 'spread'], ");
    }

    private static Square below(Board board, String square) {
        return board.storeys().below(Square.parse(square));
    }

    @Test
    void stairsLineUpAnyNumberOfStoreysAndACellar() {
        Board board = quietTower().encounter().board();
        assertThat(board.storeys().levels()).map(Storeys.Level::height).containsExactly(-10, 0, 10, 20);
        assertThat(below(board, "N3")).hasToString("I3");
        assertThat(below(board, "I3")).hasToString("D3");
        assertThat(below(board, "D3")).hasToString("S3");
        assertThat(below(board, "S3")).isNull();
        assertThat(below(board, "A1")).isNull();
    }

    @Test
    void storeysStayInLineWhenTheMapGrows() {
        Board board = Table.on("'storeys': [{'squares': 'G2:I3', 'height': 10, 'over': 'B2'}]", MAP)
                .encounter()
                .board();
        assertThat(below(board.resized(1, 1, 0, 0, Ground.SOLID), "J4")).hasToString("E4");
    }

    @Test
    void aScriptCanLineUpAStoreyThatHasNoStairs() {
        Table table = Table.on("'storeys': [{'squares': 'G2:I3', 'height': 15, 'over': 'B2'}]", MAP)
                .add("Ayla", "H3", 1, "'hp': 20")
                .play("terrain", "'squares': 'H3', 'kind': 'pit', 'dice': {'fall-damage': [4]}");
        assertThat(table.creature("Ayla").at()).hasToString("C3");
        assertThat(table.hp("Ayla")).isEqualTo(16);
    }

    @Test
    void holesInLineMakeOneFall() {
        Table table = quietTower()
                .add("Ayla", "M2", 1, "'hp': 20")
                .play("terrain", "'squares': 'N2 I2 D2', 'kind': 'pit'")
                .play("start")
                .play("move", "'who': 'Ayla', 'path': ['N2', 'N3'], 'dice': {'fall-damage': [17]}");
        assertThat(table.creature("Ayla").at()).hasToString("S2");
        assertThat(table.hp("Ayla")).isEqualTo(3);
        assertThat(table.conditions("Ayla")).containsExactly("prone");
    }

    @Test
    void aFlierAndACreatureLargerThanTheHoleStayUp() {
        Table table = quietTower()
                .add("Bat", "M2", 1, "'from': 'bat'")
                .add("Ogre", "H2", 2, "'size': 'large'")
                .play("terrain", "'squares': 'M2 H2', 'kind': 'pit'");
        assertThat(table.creature("Bat").at()).hasToString("M2");
        assertThat(table.creature("Ogre").at()).hasToString("H2");
    }

    @Test
    void thePitEventUpstairsDealsItsOwnDamageAndDropsWhoeverFails() {
        Table table = quietTower()
                .add("Ayla", "N3", 1, "'hp': 30")
                .play("event", "'number': 9, 'at': 'N3', 'dice': {'event-save:Ayla': [1], 'event-damage': [9]}");
        assertThat(table.creature("Ayla").at()).hasToString("I3");
        assertThat(table.hp("Ayla")).isEqualTo(21);
    }

    @Test
    void fireAndSmokeRiseThroughAHole() {
        Table table = Table.on("'storeys': [{'squares': 'G2:I3', 'height': 10, 'over': 'B2'}]", MAP)
                .play("terrain", "'squares': 'I3', 'kind': 'pit'")
                .play("ignite", "'at': 'D3'")
                .play("start", "'dice': {'spread': [3]}");
        assertThat(table.fire()).isEqualTo("D3 I3");
        assertThat(table.encounter().smoke().rooms()).isEqualTo(Area.parse("B2:D3 G2:I3"));
    }

    @Test
    void smokeClimbsOneStoreyAboveTheFire() {
        Table table = tower("'off': ['spread'], ").play("ignite", "'at': 'S2'").play("start");
        assertThat(table.encounter().smoke().rooms()).isEqualTo(Area.parse("B2:D3 Q2:S3"));
    }

    @Test
    void aJumpFromTheTopStoreyFallsItsWholeHeight() {
        Table table = quietTower()
                .add("Ayla", "N3", 1, "'hp': 20")
                .play("jump", "'who': 'Ayla', 'dice': {'fall-damage': [12]}");
        assertThat(table.creature("Ayla").at()).hasToString("E3");
        assertThat(table.hp("Ayla")).isEqualTo(8);
    }

    @Test
    void aCollapseBringsEveryStoreyDownAndBuriesTheCellar() {
        Table table =
                quietTower().add("Ayla", "N2", 1, "").add("Bram", "S3", 2, "").play("collapse");
        Board board = table.encounter().board();
        assertThat(table.creature("Ayla").at()).hasToString("D2");
        assertThat(table.creature("Bram").at()).hasToString("S3");
        assertThat(board.storeys().levels()).map(Storeys.Level::height).containsExactly(-10, 0);
        assertThat(board.where(Terrain.RUBBLE::equals)).isEqualTo(Area.parse("B2:D3 Q2:S3"));
        assertThat(board.stairsFrom(Square.parse("Q3"))).containsExactly(Square.parse("B3"));
    }

    @Test
    void addingAStoreyCopiesTheOutlineAndAddsStairs() {
        Table table = Table.on("'edges': {'B2|C2': 'door'}", ",,,,", ",..,", ",,,,")
                .play("add-storey", "'at': 'B2'")
                .play("add-storey", "'at': 'H2'")
                .play("add-storey", "'at': 'C2', 'cellar': true")
                .play("add-storey", "'at': 'C2'");
        Board board = table.encounter().board();
        assertThat(board.storeys().levels())
                .map(level -> level.height() + " " + level.squares())
                .containsSubsequence("-10 S2:T2", "10 G2:H2", "20 M2:N2");
        assertThat(board.stairsFrom(Square.parse("C2"))).map(Square::toString).containsExactly("T2", "H2");
        assertThat(table.encounter().structures()).hasSize(1);
        assertThat(table.refusal("add-storey", "'at': 'A1'")).contains("outdoors");
    }
}
