package flashover.building;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.encounter.Structure;
import flashover.forecast.CoverageForecast;
import flashover.forecast.SquareChances;
import flashover.grid.Area;
import flashover.play.Game;
import flashover.play.TurnCommand;
import flashover.prep.EncounterPlan;
import flashover.rules.BuildingRules;
import flashover.rules.Pace;
import flashover.rules.Rules;
import flashover.storage.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FireGrowthTest {
    private static final Pace CINEMATIC = Table.RULES.paces().get(1).pace();

    /** 100 squares, engulfed after eight of the fire's turns. */
    private static Table hall(String pace) {
        return Table.on("'seed': 3", Collections.nCopies(10, ".".repeat(10)).toArray(String[]::new))
                .play("configure", "'pace': {" + pace + "}")
                .play("ignite", "'at': 'E5'")
                .play("set-clocks", "'engulfIn': 8, 'collapseIn': 12");
    }

    private static int alight(Table table) {
        return table.encounter().fire().burning().size();
    }

    private static Structure structure(Encounter encounter) {
        return encounter.building().structures().get(0);
    }

    /** The share of a generated building that is alight after each of the fire's turns, until it is engulfed. */
    private static List<Double> shares(String size, long seed, Pace pace) {
        Game game = new Game(
                Table.RULES,
                Table.calm(new EncounterPlan(
                                size, seed, seed, List.of(), Settings.FOR_SCRIPTS.withPace(pace), null, null, 0, null)
                        .make(Table.RULES)));
        List<Double> shares = new ArrayList<>();
        game.play(new TurnCommand.Start(), Map.of());
        while (!structure(game.encounter()).engulfed()) {
            Area floor = structure(game.encounter())
                    .squares()
                    .within(game.encounter().board().flammable());
            shares.add((double) floor.within(game.encounter().fire().burning()).size() / floor.size());
            game.play(new TurnCommand.NextRound(), Map.of());
        }
        return shares;
    }

    /** With an odd number of turns, halfway falls between two. */
    private static double halfway(List<Double> shares) {
        return (shares.get(shares.size() / 2 - 1) + shares.get((shares.size() - 1) / 2)) / 2;
    }

    @Property(tries = 200, seed = "1")
    void aGeneratedBuildingBurnsAThirdHalfwayAndThreeQuartersTheRoundBefore(
            @ForAll long seed, @ForAll @IntRange(max = 4) int size) {
        List<Double> shares = shares(
                Table.RULES.structures().get(size).id(),
                seed,
                CINEMATIC.withFlashover(false).withFireEvents(false));

        assertThat(shares).isSorted();
        assertThat(halfway(shares)).isCloseTo(1.0 / 3, within(0.05));
        assertThat(shares.get(shares.size() - 1)).isCloseTo(0.75, within(0.02));
    }

    /** A flashover or a cask can put one fire ahead of the curve, but none is behind it. */
    @Test
    void withEveryPartOnEachSizeOfBuildingKeepsToTheCurveOnAverage() {
        for (BuildingRules.Structure size : Table.RULES.structures()) {
            List<List<Double>> fires = LongStream.range(0, 40)
                    .mapToObj(seed -> shares(size.id(), seed, CINEMATIC))
                    .toList();
            DoubleSummaryStatistics half =
                    fires.stream().mapToDouble(FireGrowthTest::halfway).summaryStatistics();
            DoubleSummaryStatistics last =
                    fires.stream().mapToDouble(it -> it.get(it.size() - 1)).summaryStatistics();
            assertThat(half.getMin()).as(size.id()).isGreaterThan(0.3);
            assertThat(half.getAverage()).as(size.id()).isLessThan(0.42);
            assertThat(last.getMin()).as(size.id()).isGreaterThan(0.73);
            assertThat(last.getAverage()).as(size.id()).isLessThan(0.82);
        }
    }

    @Test
    void itIsOffUnlessThePaceHasIt() {
        assertThat(alight(hall("").play("start").rounds(7))).isLessThanOrEqualTo(9);
        assertThat(alight(hall("'grows': true").play("start").rounds(7))).isEqualTo(75);
    }

    @Test
    void aHouseRuleOverTheCinematicPaceKeepsItsPartsAndOneOfItsOwnHasNone(@TempDir Path folder) {
        Rules rules = Table.houseRules(
                folder,
                "{'paces': [{'id': 'cinematic', 'pace': {'doorRounds': 5}},"
                        + " {'id': 'brisk', 'name': 'Brisk', 'pace': {'doorRounds': 2}}]}");

        assertThat(rules.paces())
                .extracting(Pace.Preset::pace)
                .containsExactly(Pace.PUBLISHED, CINEMATIC.withDoorRounds(5), Pace.PUBLISHED.withDoorRounds(2));
    }

    @Test
    void eachStructureFollowsItsOwnClock() {
        Table table = Table.on(
                        "'seed': 3",
                        Collections.nCopies(10, "..........,,,,,,,,,,..........")
                                .toArray(String[]::new))
                .play("configure", "'pace': {'grows': true}")
                .play("ignite", "'at': 'E5'")
                .play("ignite", "'at': 'Z5'")
                .play("set-clocks", "'engulfIn': 8, 'at': 'E5'")
                .play("set-clocks", "'engulfIn': 4, 'at': 'Z5'")
                .play("start")
                .rounds(3);

        assertThat(table.encounter().fire().burning().within(Area.parse("A1:J10")))
                .hasSize(33);
        assertThat(table.encounter().fire().burning().within(Area.parse("U1:AD10")))
                .hasSize(75);
    }

    @Test
    void itGoesThroughAWallOnlyWhenNoWayIsOpen() {
        Table table = hall("'grows': true")
                .play("draw-room", "'squares': 'C3:G7'")
                .play("start")
                .rounds(2);
        assertThat(table.encounter().fire().burning().minus(Area.parse("C3:G7")))
                .isEmpty();

        assertThat(table.rounds(1).said()).contains("gets through the walls", "33% of the building is alight");
    }

    @Test
    void aFireThatIsFoughtBackHasBothClocksPutBack() {
        Table table = hall("'grows': true").play("start").rounds(3);
        table.encounter()
                .fire()
                .burning()
                .squares()
                .subList(0, 18)
                .forEach(it -> table.play("douse", "'at': '" + it + "'"));
        table.rounds(1);

        assertThat(table.said())
                .contains("The fire is fought back: the clocks go back 2 rounds, and it engulfs in 6 rounds");
        assertThat(structure(table.encounter()).roundsToCollapse()).isEqualTo(10);
        assertThat(alight(table)).isEqualTo(23);
    }

    @Test
    void aLittleWaterLeavesTheClocksAndIsNotMadeUpFor() {
        Table table = hall("'grows': true")
                .play("start")
                .rounds(3)
                .play("douse", "'at': 'E5'")
                .rounds(1);

        assertThat(structure(table.encounter()).roundsToEngulf()).isEqualTo(4);
        assertThat(table.encounter().fire().burning().plus(Area.parse("E5"))).hasSize(44);
    }

    @Test
    void fightingItBackInTheLastRoundPutsOffTheEngulfment() {
        Table table = hall("'grows': true").play("start").rounds(7);
        table.encounter()
                .fire()
                .burning()
                .squares()
                .subList(0, 8)
                .forEach(it -> table.play("douse", "'at': '" + it + "'"));

        assertThat(structure(table.rounds(1).encounter()).engulfed()).isFalse();
        assertThat(structure(table.rounds(1).encounter()).engulfed()).isTrue();
    }

    @Test
    void theForecastGrowsItToo() {
        Encounter start = hall("'grows': true").encounter();
        SquareChances fire = CoverageForecast.after(Table.RULES, start, 4, 20).fire();

        assertThat(start.board().all().squares().stream().mapToDouble(fire::at).sum())
                .isCloseTo(33, within(0.01));
    }

    @Property(tries = 20, seed = "2")
    void theSquaresThatPutTheClocksBackAreNotWhatItBuildsOverNext(@ForAll @IntRange(max = 999) int seed) {
        Table table = Table.on(
                        "'seed': " + seed,
                        Collections.nCopies(30, ".".repeat(30)).toArray(String[]::new))
                .play("configure", "'pace': {'grows': true}")
                .play("ignite", "'at': 'O15'")
                .play("set-clocks", "'engulfIn': 8")
                .play("start");
        Area doused = Area.of(table.encounter().fire().burning().squares().subList(0, 20));
        doused.forEach(it -> table.play("douse", "'at': '" + it + "'"));

        assertThat(table.rounds(1).said()).contains("the clocks go back 1 round");
        // The published spread roll may still take its one square.
        assertThat(table.encounter().fire().burning().within(doused)).hasSizeLessThan(2);
        assertThat(table.rounds(3).encounter().fire().burning().within(doused)).hasSizeGreaterThan(2);
    }
}
