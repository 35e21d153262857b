package flashover.outrun;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Hazard;
import flashover.forecast.HeatMapSampler;
import flashover.forecast.SquareChances;
import flashover.grid.Area;
import flashover.grid.Ground;
import flashover.grid.Terrain;
import flashover.storage.Table;
import java.util.Collections;
import org.junit.jupiter.api.Test;

/** The boulder, the stampede, the avalanche and the crumbling ceiling. */
class SolidHazardsTest {
    private static Table hall(int width, int depth) {
        return Table.on("", Collections.nCopies(depth, ".".repeat(width)).toArray(String[]::new));
    }

    private static Table release(Table table, String kind, String more) {
        return table.play(
                "hazard",
                "'kind': '%s', 'name': 'Flow', 'initiative': 20, 'heading': 'east', 'surge': 7, %s"
                        .formatted(kind, more));
    }

    private static Area solid(Table table) {
        return table.encounter().board().all(Ground.SOLID);
    }

    private static Area lying(Table table, Terrain terrain) {
        return table.encounter().board().where(terrain::equals);
    }

    @Test
    void aBoulderSparesWhoeverDivesClearAndFlattensTheRest() {
        Table table = hall(30, 2).add("Ayla", "E1", 2, "'hp': 90").add("Bram", "F2", 1, "'hp': 90");
        release(table, "rolling-boulder", "'origin': 'A1:B2'")
                .play("start", "'dice': {'hazard-save:Ayla': [15], 'hazard-save:Bram': [14], 'hazard-damage': [55]}");
        assertThat(table.hp("Ayla")).isEqualTo(90);
        assertThat(table.conditions("Ayla")).isEmpty();
        assertThat(table.hp("Bram")).isEqualTo(35);
        assertThat(table.conditions("Bram")).containsExactly("prone");
        assertThat(table.play("next").rolled()).as("it has gone by").isEmpty();
    }

    @Test
    void theHeatMapAndThePreviewShowAllThatABoulderWillRollOver() {
        Table table =
                release(hall(20, 2), "rolling-boulder", "'origin': 'A1:B2'").play("start");
        assertThat(HazardPaths.reach(Table.RULES, table.encounter().board(), table.hazard())
                        .plain())
                .hasToString("O1:T2");
        SquareChances next = new HeatMapSampler(Table.RULES, table.encounter(), () -> false)
                .refinedTo(5)
                .rounds()
                .get(0);
        assertThat(table.encounter().board().open().filter(square -> next.at(square) > 0))
                .hasToString("M1:T2");
    }

    @Test
    void aBoulderKeepsItsShapeRoundACorner() {
        Table table = Table.on("", "......#", "......#", "####..#", "####..#", "####..#", "####..#");
        release(table, "rolling-boulder", "'origin': 'A1:B2', 'speed': 25").play("start");
        assertThat(table.hazard().covered()).hasToString("E2:F3");
    }

    @Test
    void aBoulderStopsAtAForkAsSolidGroundAndWhoeverIsThereIsMovedAside() {
        Table table = Table.on("", "####..#", "####..#", "......#", "......#", "####..#", "####..#")
                .add("Ayla", "F3", 1, "");
        Area before = solid(table);
        release(table, "rolling-boulder", "'origin': 'A3:B4'").play("start");
        assertThat(table.hazard().stage()).isEqualTo(Hazard.Stage.ENDED);
        assertThat(solid(table).minus(before)).hasToString("E3:F4");
        assertThat(table.creature("Ayla").at()).hasToString("F2");
        assertThat(table.turn()).isEqualTo("Ayla");
    }

    @Test
    void aBoulderJamsInAGapThatAHerdSqueezesThrough() {
        String[] map = {"....#.......", "............", "....#......."};
        Table boulder = release(Table.on("", map), "rolling-boulder", "'origin': 'A1:B3'")
                .play("start");
        assertThat(solid(boulder).minus(Area.parse("E1 E3"))).hasToString("C1:D3");
        Table herd = release(Table.on("", map), "stampede", "'origin': 'A1:A3', 'speed': 30")
                .play("start");
        assertThat(herd.hazard().covered()).isEqualTo(Area.parse("A1:D3 E2 F1:G3"));
    }

    @Test
    void aBoulderThatWouldLeaveSomeoneNoRoomLeavesNothing() {
        Table table = Table.on("", "..").add("Ayla", "B1", 1, "");
        release(table, "rolling-boulder", "'origin': 'A1:B1'").play("start");
        assertThat(table.hazard().stage()).isEqualTo(Hazard.Stage.ENDED);
        assertThat(solid(table)).isEmpty();
    }

    @Test
    void aStampedeIsSixtyFeetLongAndEndsOnceItsTailHasLeftTheMap() {
        Table table = hall(25, 6).add("Ayla", "K3", 1, "'hp': 50");
        release(table, "stampede", "'origin': 'A3:A4'")
                .play("start", "'dice': {'hazard-save:Ayla': [13], 'hazard-damage': [21]}");
        assertThat(table.hp("Ayla")).isEqualTo(40);
        assertThat(table.play("remove", "'who': 'Ayla'").rounds(1).hazard().covered())
                .hasToString("J3:U4");
        assertThat(table.rounds(1).hazard().covered()).hasToString("T3:Y4");
        assertThat(table.rounds(1).hazard().stage()).isEqualTo(Hazard.Stage.ENDED);
    }

    @Test
    void aStampedeTakesBothWaysAtAFork() {
        Table table = Table.on("", "###..#", "###..#", ".....#", ".....#", "###..#", "###..#");
        assertThat(release(table, "stampede", "'origin': 'A3:A4'")
                        .play("start")
                        .hazard()
                        .covered())
                .isEqualTo(table.encounter().board().open());
    }

    @Test
    void aRiverWithALengthLeavesDryGroundBehindIt() {
        Table table = release(hall(30, 2), "raging-river", "'origin': 'A1:A2', 'length': 15")
                .play("start");
        assertThat(table.hazard().covered()).hasToString("M1:O2");
        assertThat(table.rounds(2).hazard().stage()).isEqualTo(Hazard.Stage.ENDED);
    }

    @Test
    void aCeilingHurtsOnlyAsItComesDownAndLeavesDifficultTerrain() {
        Table table = hall(12, 1).add("Ayla", "C1", 1, "'hp': 50");
        release(table, "crumbling-ceiling", "'origin': 'A1'")
                .play("start", "'dice': {'hazard-save:Ayla': [15], 'hazard-damage': [20]}");
        table.play("next").play("move", "'who': 'Ayla', 'path': ['D1']");
        assertThat(table.hp("Ayla")).isEqualTo(40);
        assertThat(table.feetMoved("Ayla")).isEqualTo(10);
        assertThat(table.play("next").hazard().stage()).isEqualTo(Hazard.Stage.ENDED);
        assertThat(lying(table, Terrain.DIFFICULT)).hasToString("A1:L1");
    }

    @Test
    void anAvalancheBuriesTheSweptAfterFiveRoundsAndAFriendDigsThemOut() {
        Table table = hall(30, 3).add("Ayla", "B1", 2, "'hp': 900").add("Bram", "K2", 1, "");
        release(table, "avalanche", "'origin': 'A1', 'speed': 10").play("start", "'dice': {'hazard-save:Ayla': [1]}");
        assertThat(table.rounds(4).hazard().running()).isTrue();
        table.rounds(1);
        assertThat(lying(table, Terrain.DIFFICULT)).hasToString("A1:K1");
        assertThat(table.creature("Ayla").at()).hasToString("K1");
        assertThat(table.conditions("Ayla")).containsExactlyInAnyOrder("grappled", "restrained");
        table.play("next")
                .play("dig", "'who': 'Bram', 'squares': ['K1'], 'dice': {'dig:Bram': [20]}")
                .rounds(3);
        assertThat(table.conditions("Ayla")).isEmpty();
        assertThat(lying(table, Terrain.RUBBLE)).isEmpty();
    }

    @Test
    void timeIsSkippedUntilAHazardEndsHoweverLongThatIs() {
        Table mist = hall(9, 1)
                .play("hazard", "'kind': 'poison-mist', 'origin': 'A1', 'dice': {'hazard-duration': [3]}")
                .play("start");
        assertThat(mist.play("wait-out", "'hazard': 'Poison Mist'").hazard().stage())
                .isEqualTo(Hazard.Stage.ENDED);
        assertThat(mist.encounter().round()).isEqualTo(3 * 14_400 + 2);
        Table herd = release(hall(25, 1), "stampede", "'origin': 'A1'").play("start");
        assertThat(herd.play("wait-out", "'hazard': 'Flow'").encounter().round())
                .isEqualTo(5);
        Table water = release(hall(3, 1), "rising-water", "'origin': 'A1'").play("start");
        assertThat(water.refusal("wait-out", "'hazard': 'Flow'")).contains("never ends by itself");
    }
}
