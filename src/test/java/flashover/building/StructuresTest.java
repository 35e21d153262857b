package flashover.building;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Structure;
import flashover.storage.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

class StructuresTest {
    private static final String STILL = "'off': ['spread', 'smoke', 'events']";

    private static Table street() {
        return Table.on(STILL, "..,,..,,..");
    }

    private static List<String> squares(Table table) {
        return table.encounter().structures().stream()
                .map(it -> it.squares().toString())
                .toList();
    }

    @Test
    void roomsThatShareAnEdgeOrAThinWallOrStairsAreOneStructure() {
        Table table = Table.on("'edges': {'A1|B1': 'wall'}, 'stairs': [['A1', 'I1']]", "..#.##.,.");
        assertThat(squares(table)).containsExactly("A1:B1 D1 I1", "G1");
    }

    @Test
    void aStructureThatComesApartLeavesItsNameToOnePiece() {
        Table table = street().play("group-rooms", "'squares': 'A1 E1 I1'")
                .play("name-structure", "'at': 'A1', 'name': 'The mill'")
                .play("group-rooms", "'squares': 'I1'");
        assertThat(table.encounter().structures())
                .extracting(Structure::title)
                .containsExactly("The mill", "The building at E1", "The building at I1");
    }

    @Test
    void aStructureThatTakesRoomsFromAnotherKeepsItsName() {
        Table table = street().play("group-rooms", "'squares': 'A1 E1'")
                .play("name-structure", "'at': 'I1', 'name': 'The mill'")
                .play("group-rooms", "'squares': 'E1 I1'");
        assertThat(table.encounter().structures())
                .extracting(Structure::title)
                .containsExactly("The building at A1", "The mill");
    }

    @Test
    void aNameThatStartsWithAnArticleIsInLowerCaseInsideASentence() {
        Table table = street().play("name-structure", "'at': 'A1', 'name': 'A cottage on Rush Lane'")
                .play("wet-wall", "'at': 'A1'");
        assertThat(table.said()).contains("soaks a cottage on Rush Lane");
    }

    @Test
    void eachStructureRunsItsOwnClocksFromWhenItCaught() {
        Table table = street().play("set-clocks", "'engulfIn': 2, 'collapseIn': 4")
                .play("ignite", "'at': 'A1'")
                .play("start")
                .rounds(1);
        table.play("ignite", "'at': 'E1'").rounds(1);
        assertThat(table.fire()).isEqualTo("A1:B1 E1");
        assertThat(table.said()).contains("The building at A1 is engulfed");
        assertThat(table.rounds(2).encounter().structures())
                .extracting(Structure::stage)
                .containsExactly(Structure.Stage.COLLAPSED, Structure.Stage.ENGULFED, Structure.Stage.STANDING);
    }

    @Test
    void onlyTheEngulfedStructureHasTheLargerDice() {
        Table table = street().add("Ayla", "E1", 25, "'hp': 30")
                .play("ignite", "'at': 'E1'")
                .play("engulf", "'at': 'A1'")
                .play("start");
        assertThat(table.rolled())
                .hasEntrySatisfying("fire-damage", it -> assertThat(it.dice()).hasToString("1d4"));
        assertThat(table.fire()).isEqualTo("A1:B1 E1");
        assertThat(table.refusal("collapse", "'at': 'C1'")).contains("no building");
    }

    @Test
    void atTheTableClocksStartAsAStructureCatchesAndStayStoppedOnceStopped() {
        Table table = street().play("configure", "'clocksByThemselves': true")
                .play("ignite", "'at': 'E1', 'dice': {'engulf': [3]}");
        assertThat(table.encounter().structures())
                .extracting(Structure::size)
                .containsExactly(null, "small-house", null);
        assertThat(table.encounter().structures().get(1).roundsToEngulf()).isEqualTo(30);
        assertThat(table.play("set-clocks").encounter().structures().get(1).roundsToEngulf())
                .isNull();
    }

    @Test
    void theGmSplitsATerraceAndJoinsItAgain() {
        Table table = Table.on(STILL, ".#.#.").play("group-rooms", "'squares': 'C1'");
        assertThat(squares(table)).containsExactly("A1", "C1", "E1");
        assertThat(table.play("engulf", "'at': 'C1'").fire()).isEqualTo("C1");
        assertThat(squares(table.play("group-rooms", "'squares': 'A1 E1'"))).containsExactly("A1 E1", "C1");
    }

    @Test
    void aStructureKeepsItsClocksWhenTheMapGrows() {
        Table table = street().play("set-clocks", "'engulfIn': 7, 'at': 'E1'").play("resize", "'west': 2");
        assertThat(table.encounter().structures())
                .extracting(Structure::roundsToEngulf)
                .containsExactly(null, 7, null);
    }

    @Test
    void aHouseThatIsSplitOffTakesItsUpstairsWithIt() {
        Table table = Table.on(STILL + ", 'stairs': [['A1', 'F1']]", ".#.##.#.")
                .play("room", "'at': 'F1', 'height': 10")
                .play("room", "'at': 'H1', 'height': 10");
        assertThat(squares(table.play("group-rooms", "'squares': 'A1'"))).containsExactly("A1 F1 H1", "C1");
    }
}
