package flashover.prep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.course.Course;
import flashover.course.Place;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Settings;
import flashover.forecast.EscapeSampler;
import flashover.forecast.HeadStartSearch;
import flashover.forecast.HeatMap;
import flashover.forecast.HeatMapSampler;
import flashover.forecast.OtherFutures;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.rules.Sheet;
import flashover.rules.Size;
import flashover.storage.Table;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChasePlanTest {
    private static final List<Sheet> PARTY = List.of(
            Sheet.of("Ayla").withHp(36),
            Sheet.of("Bram").withHp(49).withSpeed(25),
            Sheet.of("Cora").withHp(27),
            Sheet.of("Horse").withHp(30).withSize(Size.LARGE));

    private static ChasePlan plan(String hazard, Place place, long seed) {
        return new ChasePlan(Table.RULES.hazard(hazard), place, seed, seed, PARTY, Settings.FOR_THE_TABLE);
    }

    @Property(tries = 60, seed = "1")
    void withTheHazardGoneEveryoneFinishesEveryCourseUnhurt(@ForAll long seed, @ForAll Place place) {
        Encounter chase = plan("raging-river", place, seed).make(Table.RULES).withHazards(List.of());
        HeatMap heat = new HeatMapSampler(Table.RULES, chase, () -> false).refinedTo(1);

        assertThat(new EscapeSampler(Table.RULES, chase, heat, () -> false)
                        .refinedTo(2)
                        .escapes())
                .hasSize(PARTY.size())
                .allSatisfy(escape -> {
                    assertThat(escape.chance()).isEqualTo(1);
                    assertThat(escape.damage()).isZero();
                    Square end = escape.route().get(escape.route().size() - 1);
                    assertThat(escape.creature()
                                    .squaresAt(chase.board(), end)
                                    .overlaps(chase.board().extras().exits()))
                            .isTrue();
                });
    }

    @Property(tries = 200, seed = "1")
    void everyCourseHasObstaclesHighGroundAndAnExitAtItsEdge(@ForAll long seed, @ForAll Place place) {
        Board board = Course.draw(place, seed).board();

        assertThat(board.extras().exits()).isNotEmpty().allMatch(board.all().border()::contains);
        assertThat(board.open()).anyMatch(square -> board.terrain(square).difficult());
        assertThat(board.open()).anyMatch(square -> board.floor(square) >= 10);
    }

    @Test
    void theSamePlanMakesTheSameChase() {
        assertThat(plan("acid-river", Place.STREETS, 4).make(Table.RULES))
                .isEqualTo(plan("acid-river", Place.STREETS, 4).make(Table.RULES));
    }

    @Property(tries = 20, seed = "1")
    void theHazardIsAlreadyComingSoThatItsOddsHoldWithoutTheGmsWord(@ForAll long seed, @ForAll Place place) {
        assertThat(plan("acid-river", place, seed).make(Table.RULES).hazards())
                .map(Hazard::stage)
                .containsExactly(Hazard.Stage.COMING);
    }

    @Test
    void aMistIsRefusedOutOfDoors() {
        assertThatThrownBy(() -> plan("poison-mist", Place.CANYON, 1).make(Table.RULES))
                .hasMessageContaining("doesn't spread out of doors");
    }

    @Test
    void missingHitPointsAreGuessedFromTheLevel() {
        List<Sheet> party = List.of(
                Sheet.of("Ayla").withLevel(3),
                Sheet.of("Bram"),
                Sheet.of("Cora").withHp(9));
        ChasePlan plan =
                new ChasePlan(Table.RULES.hazard("acid-river"), Place.CAVES, 1, 1, party, Settings.FOR_THE_TABLE);

        assertThat(plan.withTypicalHitPoints(5).party()).extracting(Sheet::hp).containsExactly(24, 38, 9);
    }

    @ParameterizedTest
    @CsvSource({"acid-river, DUNGEON, 0.8", "fiery-explosion, CANYON, 0.5"})
    void theHeadStartGivesTheOddsAskedForWithOtherDice(String hazard, Place place, double wanted) {
        Encounter chase = plan(hazard, place, 7).make(Table.RULES);
        Hazard tuned = new HeadStartSearch(Table.RULES, chase, () -> false)
                .find(chase.hazards().get(0), wanted)
                .hazard();

        assertThat(tuned.traits()).isEqualTo(Table.RULES.hazard(hazard));
        assertThat(OtherFutures.share(Table.RULES, chase.withHazards(List.of(tuned))))
                .isBetween(wanted - 0.05, wanted + 0.05);
    }
}
