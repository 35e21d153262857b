package flashover.forecast;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.grid.Area;
import flashover.grid.Square;
import flashover.storage.Table;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against answers that are known exactly. The margin is about four standard errors. */
class CoverageForecastTest {
    private static final int FUTURES = 4000;
    private static final Offset<Double> SAMPLING = Offset.offset(0.03);
    private static final String RIVER = "'kind': 'raging-river', 'origin': 'A1', 'heading': 'east', 'speed': 10, ";

    private static CoverageForecast after(Table table, int turns) {
        return CoverageForecast.after(Table.RULES, table.encounter(), turns, FUTURES);
    }

    private static double at(SquareChances chances, String square) {
        return chances.at(Square.parse(square));
    }

    private static Table tunnel() {
        return Table.on("'seed': 1", ".".repeat(20));
    }

    /** However far the round has got, and even before it has begun. */
    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 1, 2})
    void aLoneFireGivesEachNeighbourAnEighth(int nexts) {
        Table table = Table.room("'off': ['fumes']").add("Early", "A1", 25, "").add("Late", "G7", 5, "");
        if (nexts >= 0) {
            table.play("start");
            IntStream.range(0, nexts).forEach(turn -> table.play("next"));
        }
        SquareChances fire = after(table.play("ignite", "'at': 'D4'"), 1).fire();

        assertThat(fire.above(0)).hasToString("C3:E5");
        assertThat(at(fire, "D4")).isEqualTo(1);
        assertThat(Area.parse("C3:E5").minus(Area.parse("D4")))
                .allSatisfy(square -> assertThat(fire.at(square)).isCloseTo(1 / 8.0, Offset.offset(0.021)));
    }

    @Test
    void aFireThatHasJustHadItsTurnHasOneMore() {
        Table table = Table.room("'seed': 1").play("ignite", "'at': 'D4'").play("start", "'dice': {'spread': [3]}");
        SquareChances fire = after(table, 1).fire();

        assertThat(fire.above(0).squares().stream().mapToDouble(fire::at).sum()).isCloseTo(3, Offset.offset(1e-9));
    }

    @Test
    void aRiversSurgeReachIsAThird() {
        SquareChances river = after(tunnel().play("hazard", RIVER + "'initiative': 10"), 1)
                .hazards()
                .get("Raging River");

        assertThat(river.above(0)).hasToString("A1:E1");
        assertThat(at(river, "C1")).isEqualTo(1);
        assertThat(at(river, "E1")).isCloseTo(1 / 3.0, SAMPLING);
    }

    @Test
    void overTwoTurnsItSurgesOnceInFiveNinthsAndTwiceInOne() {
        SquareChances river = after(tunnel().play("hazard", RIVER + "'initiative': 10"), 2)
                .hazards()
                .get("Raging River");

        assertThat(at(river, "G1")).isCloseTo(5 / 9.0, SAMPLING);
        assertThat(at(river, "I1")).isCloseTo(1 / 9.0, SAMPLING);
        assertThat(at(river, "J1")).isZero();
    }

    @Test
    void theFireAndAHazardEachHaveTheirTurnsThoughOnlyOneHasMovedThisRound() {
        Table table = tunnel().play("hazard", RIVER + "'initiative': 25")
                .play("ignite", "'at': 'P1'")
                .play("start", "'dice': {'surge:Raging River': [1]}");
        CoverageForecast cover = after(table, 1);

        assertThat(cover.hazards().get("Raging River").above(0.5)).hasToString("A1:E1");
        assertThat(cover.fire().above(0)).hasToString("O1:Q1");
        assertThat(at(cover.fire(), "Q1")).isCloseTo(1 / 8.0, SAMPLING);
    }

    @Test
    void anArmedHazardCountsAsSetOffOnlyInPrep() {
        Table table = tunnel().play("hazard", RIVER + "'trigger': {'kind': 'button'}");
        assertThat(after(table, 1).hazards().get("Raging River").above(0.5)).hasToString("A1:C1");
        assertThat(after(table.play("start"), 1).hazards().get("Raging River").above(0))
                .isEmpty();
    }

    @Test
    void aHeadStartIsCountedDownFirst() {
        Table table = tunnel().play("hazard", RIVER + "'delay': 1");
        assertThat(after(table, 1).hazards().get("Raging River").above(0)).isEmpty();
        assertThat(after(table, 2).hazards().get("Raging River").above(0.5)).hasToString("A1:C1");
    }

    @Test
    void anExplosionThatHasEndedCoversNothingButTheHeatMapRemembersIt() {
        Table table = tunnel().play("hazard", "'kind': 'fiery-explosion', 'origin': 'A1'");

        assertThat(after(table, 3).hazards().get("Fiery Explosion").above(0)).hasSize(20);
        assertThat(after(table, 4).hazards().get("Fiery Explosion").above(0)).isEmpty();
        assertThat(at(
                        new HeatMapSampler(Table.RULES, table.encounter(), () -> false)
                                .refinedTo(10)
                                .by(10),
                        "T1"))
                .isEqualTo(1);
    }

    @Test
    void theHeatMapAgreesWithTheCoverWhileNothingEnds() {
        Table table = Table.room("'seed': 1").play("ignite", "'at': 'D4'");
        HeatMapSampler survey = new HeatMapSampler(Table.RULES, table.encounter(), () -> false);
        survey.refinedTo(30);
        SquareChances heat = survey.refinedTo(200).by(4);
        SquareChances fire =
                CoverageForecast.after(Table.RULES, table.encounter(), 4, 200).fire();

        assertThat(table.encounter().board().all())
                .allSatisfy(square -> assertThat(heat.at(square)).isEqualTo(fire.at(square)));
    }

    @Test
    void theBuildingsClockRuns() {
        Table table = Table.room("'off': ['spread']")
                .play("configure", "'pace': 'cinematic'")
                .play("ignite", "'at': 'D4'")
                .play("building", "'structure': 'small-house', 'dice': {'engulf': [1], 'collapse': [4]}");

        assertThat(after(table, 5).fire().above(0)).hasToString("D4");
        assertThat(after(table, 6).fire().above(0.999)).hasSize(49);
    }
}
