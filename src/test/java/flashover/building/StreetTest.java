package flashover.building;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.forecast.HeatMapSampler;
import flashover.grid.Area;
import flashover.grid.Terrain;
import flashover.storage.Table;
import org.junit.jupiter.api.Test;

class StreetTest {
    private static final String CLEAR_AIR = "'off': ['smoke', 'events']";

    /** Houses 15 ft apart, and a third 30 ft from the first. */
    private static Table lane() {
        return Table.on(CLEAR_AIR, ".,,.,,.", ",,,,,,,").play("engulf", "'at': 'A1'");
    }

    private static Table field(String fuel, String squares) {
        return Table.on(CLEAR_AIR, ",".repeat(20))
                .play("terrain", "'squares': '%s', 'kind': '%s'".formatted(squares, fuel));
    }

    private static String ash(Table table) {
        return table.encounter().board().where(Terrain.ASH::equals).toString();
    }

    @Test
    void downwindTheFireLeapsFurtherAndOnAFiveNearestFirst() {
        assertThat(lane().play("start", "'dice': {'leap': [5]}").fire()).isEqualTo("A1");
        Table east = lane().play("set-wind", "'towards': 'east', 'strength': 'moderate'");
        assertThat(east.play("start", "'dice': {'leap': [4, 5]}").fire()).isEqualTo("A1 G1");
        Table west = lane().play("set-wind", "'towards': 'west', 'strength': 'strong'");
        assertThat(west.play("start", "'dice': {'leap': [6]}").fire()).isEqualTo("A1 D1");
    }

    @Test
    void tenGallonsSpareAHouseForAMinute() {
        Table table = lane().play("wet-wall", "'at': 'D1', 'gallons': 9").play("start", "'dice': {'leap': [1]}");
        table.play("wet-wall", "'at': 'D1', 'gallons': 1");
        for (int round = 2; round <= 10; round++) {
            assertThat(table.rounds(1).rolled()).doesNotContainKey("leap");
        }
        assertThat(table.play("next", "'dice': {'leap': [6]}").fire()).isEqualTo("A1 D1");
    }

    @Test
    void outdoorsAFireTakesTheDieNearerAStrongWindAndGainsDouble() {
        Table table = Table.on(CLEAR_AIR, ",,,,,,,")
                .play("room", "'at': 'A1', 'burns': true")
                .play("ignite", "'at': 'D1'")
                .play("set-wind", "'towards': 'east', 'strength': 'strong'");
        assertThat(table.play("start", "'dice': {'spread': [7, 3]}").fire()).isEqualTo("D1:F1");
        assertThat(table.said()).contains("gains 2 squares");
    }

    @Test
    void smokeTrailsDownwindButChokesNobody() {
        Table table = Table.on("'off': ['events']", ",,.,,,,,,")
                .add("Ayla", "E1", 25, "'hp': 9")
                .play("engulf");
        assertThat(table.smoke()).isEqualTo("C1");
        assertThat(table.play("set-wind", "'towards': 'east', 'strength': 'moderate'")
                        .smoke())
                .isEqualTo("C1:G1");
        assertThat(table.play("start").rolled()).doesNotContainKey("fumes-save:Ayla");
    }

    @Test
    void aPlumeGoesThroughAnOpenDoorButNotRoundIt() {
        Table table =
                Table.on("'edges': {'B1|C1': 'wall', 'B2|C2': 'open-door', 'B3|C3': 'wall'}", "....", "....", "....");
        table.play("ignite", "'at': 'B2'").play("douse", "'at': 'B2'");
        assertThat(table.encounter().smoke().plume()).isEqualTo(Area.parse("A1:B3 C2"));
    }

    @Test
    void aGrassFireRunsAsAFrontStopsAtARoadAndBurnsOut() {
        Table table = field("grass", "A1:T1")
                .play("terrain", "'squares': 'M1', 'kind': 'road'")
                .play("ignite", "'at': 'H1'");
        assertThat(table.play("start").fire()).isEqualTo("E1:K1");
        assertThat(table.rounds(1).fire()).isEqualTo("B1:G1 I1:L1");
        assertThat(table.rounds(3).fire()).isEmpty();
        assertThat(ash(table)).isEqualTo("A1:L1");
        assertThat(table.refusal("ignite", "'at': 'H1'")).contains("can't catch again");
    }

    @Test
    void aStrongWindDrivesAFrontAndHoldsItBack() {
        Table table = field("brush", "A1:T1")
                .play("ignite", "'at': 'H1'")
                .play("set-wind", "'towards': 'east', 'strength': 'strong'");
        assertThat(table.play("start", "'dice': {'spread': [3, 1]}").fire()).isEqualTo("G1:L1");
    }

    @Test
    void oilGoesUpAtOnceAndLeavesAWoodenFloorBurning() {
        assertThat(field("oil", "B1:R1").play("ignite", "'at': 'C1'").fire()).isEqualTo("B1:R1");
        Table indoors = Table.on(CLEAR_AIR, "....")
                .play("terrain", "'squares': 'A1:D1', 'kind': 'oil'")
                .play("ignite", "'at': 'A1'");
        assertThat(indoors.play("start").rounds(3).fire()).isEqualTo("A1:D1");
        assertThat(indoors.encounter().board().fuel()).isEmpty();
    }

    @Test
    void fuelThatBurnsAgainstAWallThreatensTheHouse() {
        Table table = Table.on(CLEAR_AIR + ", 'edges': {'A1|B1': 'wall'}", ",..")
                .play("terrain", "'squares': 'A1', 'kind': 'timber'")
                .play("ignite", "'at': 'A1'");
        assertThat(table.play("start", "'dice': {'leap': [6]}").fire()).isEqualTo("A1:B1");
    }

    @Test
    void eachSummonedCreatureInsideTakesARoundOffBothClocksEvenInSkippedTime() {
        Table table = Table.on("'off': ['spread', 'events']", "...,")
                .add("Imp", "B1", 5, "'summoned': true")
                .add("Ember", "C1", 4, "'summoned': true")
                .add("Stray", "D1", 3, "'summoned': true")
                .play("ignite", "'at': 'A1'")
                .play("set-clocks", "'engulfIn': 300, 'collapseIn': 600")
                .play("start");
        assertThat(table.rounds(1).encounter().structures().get(0).roundsToCollapse())
                .isEqualTo(597);
        assertThat(table.play("skip", "'minutes': 60").encounter().round()).isEqualTo(101);
        assertThat(table.said()).contains("engulfed");
    }

    @Test
    void aSummonedCreatureLightsTheSquareWhereItEndsItsTurn() {
        Table table = Table.on(CLEAR_AIR, "...")
                .add("Imp", "B1", 25, "'summoned': true")
                .add("Ayla", "C1", 22, "'hp': 5")
                .play("start");
        assertThat(table.play("next").fire()).isEqualTo("B1");
        assertThat(table.said()).contains("Imp lights B1");
    }

    @Test
    void aBlowDropsAsManyOfACrowdAsItCovers() {
        Table table = Table.room(CLEAR_AIR).add("Folk", "A1", 5, "'hp': 4, 'crowd': 10, 'side': 'bystander'");
        assertThat(table.play("damage", "'who': 'Folk', 'amount': 9")
                        .creature("Folk")
                        .heads())
                .isEqualTo(8);
        assertThat(table.hp("Folk")).isEqualTo(3);
        assertThat(table.play("damage", "'who': 'Folk', 'amount': 31").conditions("Folk"))
                .contains("dying");
    }

    @Test
    void anAreaCatchesHalfACrowdHoweverHardItHits() {
        Table table = Table.room(CLEAR_AIR + ", 'partyLevel': 20")
                .add("Folk", "A1", 25, "'hp': 4, 'crowd': 10")
                .play("ignite", "'at': 'A1'");
        assertThat(table.play("start", "'dice': {'fire-save:Folk': [1], 'fire-damage': [30]}")
                        .creature("Folk")
                        .heads())
                .isEqualTo(5);
    }

    @Test
    void aBucketLineDousesASquareForEveryFiveAndWetsAWallWithTheRest() {
        Table table = Table.on(CLEAR_AIR, ".,,..", ",,,,,")
                .play("engulf", "'at': 'A1'")
                .play("ignite", "'at': 'D1'")
                .play("ignite", "'at': 'E1'")
                .add("Folk", "C2", 25, "'hp': 4, 'crowd': 19")
                .play("bucket-line", "'who': 'Folk'");
        assertThat(table.play("start").fire()).isEqualTo("A1");
        assertThat(table.play("next", "'dice': {'leap': [1]}").play("next").said())
                .contains("Folk wet the building at D1: 4 of 10 gallons");
        assertThat(table.add("Ayla", "A2", 1, "'hp': 4").refusal("bucket-line", "'who': 'Ayla'"))
                .contains("at least 5");
    }

    @Test
    void theForecastGivesTheChanceThatTheNextHouseCatches() {
        Encounter lane = lane().encounter();
        assertThat(new HeatMapSampler(Table.RULES, lane, () -> false)
                        .refinedTo(300)
                        .catching(lane, 2))
                .singleElement()
                .satisfies(it -> assertThat(it.chance()).isBetween(0.22, 0.39));
    }
}
