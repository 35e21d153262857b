package flashover.forecast;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.floorplan.Floorplan;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.rules.Site;
import flashover.storage.Scenes;
import flashover.storage.Table;
import java.util.Collections;
import java.util.function.IntFunction;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EscapeTest {
    private static final Offset<Double> SAMPLING = Offset.offset(0.06);
    private static final String CALM = "'off': ['spread', 'smoke'], 'partyLevel': 1";

    private static EscapeOdds odds(Table table, int futures) {
        HeatMap heat = new HeatMapSampler(Table.RULES, table.encounter(), () -> false).refinedTo(40);
        return new EscapeSampler(Table.RULES, table.encounter(), heat, () -> false)
                .tryingHighGround()
                .refinedTo(futures);
    }

    private static Escape first(Table table) {
        return odds(table, 100).escapes().get(0);
    }

    private static Escape closely(Table table) {
        return odds(table, 1000).escapes().get(0);
    }

    /** Floor for so many squares, and then the outdoors. */
    private static Table corridor(String more, int length) {
        return Table.on(CALM + more, ".".repeat(length) + ",");
    }

    @Test
    void aShipsDeckIsNoWayOutButTheQuayIs() {
        Floorplan ship = Floorplan.draw(Table.RULES, Names.pick("ship", "site", Table.RULES.sites(), Site::id), 1);
        Encounter scene = corridor("", 1).encounter().with(ship.board());
        Area out = Exits.of(ship.board(), new HeatMapSampler(Table.RULES, scene, () -> false).refinedTo(1))
                .any();

        assertThat(out.contains(ship.doorstep().plus(0, -2))).isFalse();
        assertThat(out.contains(ship.doorstep())).isTrue();
    }

    @Test
    void aDashIsTwiceItsSpeed() {
        assertThat(first(corridor("", 12).add("Ayla", "A1", 10, "'hp': 9")).turns())
                .isEqualTo(1);
        assertThat(first(corridor("", 13).add("Ayla", "A1", 10, "'hp': 9")).turns())
                .isEqualTo(2);
    }

    @Test
    void withNoStairsItJumpsFromAWindow() {
        Table table = Table.on(
                        CALM
                                + ", 'storeys': [{'squares': 'F1:H1', 'height': 10, 'over': 'A1'}], 'edges': {'H1|I1': 'window'}",
                        "...,#...#")
                .add("Ayla", "F1", 10, "'hp': 9");
        Escape escape = closely(table);
        assertThat(escape.chance()).isEqualTo(1);
        assertThat(escape.damage()).isCloseTo(3.5, Offset.offset(0.2));
    }

    @Test
    void whatIsSpentOfThisTurnStaysSpent() {
        Table table = corridor("", 13).add("Ayla", "B1", 10, "'hp': 9").play("start");
        assertThat(first(table).turns()).isEqualTo(1);
        assertThat(first(table.play("move", "'who': 'Ayla', 'path': ['A1', 'B1']"))
                        .turns())
                .isEqualTo(2);
    }

    @Test
    void standingUpCostsHalfItsSpeed() {
        Table table =
                corridor("", 10).add("Ayla", "A1", 10, "'hp': 9").play("condition", "'who': 'Ayla', 'add': 'prone'");
        assertThat(first(table).turns()).isEqualTo(2);
        assertThat(first(table.play("place", "'who': 'Ayla', 'at': 'B1'")).turns())
                .isEqualTo(1);
    }

    /** A save fails on 12 of 20 and deals 1d4, of mean 2.5; a success deals half, of mean 1. With 3 hit points, a failed 3 or 4 drops it. */
    @Test
    void throughOneFireTheChanceAndTheDamageAreExact() {
        Escape escape = closely(corridor("", 4).add("Ayla", "A1", 10, "'hp': 3").play("ignite", "'at': 'C1'"));

        assertThat(escape.chance()).isCloseTo(1 - 0.6 * 0.5, SAMPLING);
        assertThat(escape.damage()).isCloseTo(0.6 * 2.5 + 0.4 * 1, Offset.offset(0.15));
    }

    @Test
    void withNoHitPointsTheDamageIsStillCounted() {
        Escape escape = closely(corridor("", 4).add("Ayla", "A1", 10, "").play("ignite", "'at': 'C1'"));

        assertThat(escape.chance()).isEqualTo(1);
        assertThat(escape.damage()).isCloseTo(1.9, Offset.offset(0.15));
    }

    @Test
    void theDangerStaysAsItWasWhenAPartyMemberLeaves() {
        Table table = Table.on("'off': ['spread', 'smoke']", "....,");
        table.play("configure", "'partyLevel': null")
                .add("Low", "A1", 1, "'hp': 99, 'level': 1")
                .add("High", "D1", 30, "'hp': 99, 'level': 19")
                .play("ignite", "'at': 'C1'");

        assertThat(table.encounter().partyLevel()).isEqualTo(10);
        assertThat(closely(table).damage()).as("2d6").isCloseTo(0.6 * 7 + 0.4 * 3.25, Offset.offset(0.4));
    }

    @Test
    void theSafestRouteGoesRoundFire() {
        Escape escape = first(Table.on(CALM, ".....,", ".###.#", ".....#")
                .add("Ayla", "A1", 10, "'hp': 3")
                .play("ignite", "'at': 'C1'"));

        assertThat(escape.route()).contains(Square.parse("C3")).endsWith(Square.parse("F1"));
        assertThat(escape.damage()).isZero();
    }

    @Test
    void oneDoorIsFreeAndASecondTakesTheAction() {
        assertThat(first(corridor(", 'edges': {'B1|C1': 'door'}", 12).add("Ayla", "A1", 10, ""))
                        .turns())
                .isEqualTo(1);
        assertThat(first(corridor(", 'edges': {'B1|C1': 'door', 'D1|E1': 'door'}", 12)
                                .add("Ayla", "A1", 10, ""))
                        .turns())
                .isEqualTo(2);
        assertThat(first(corridor(", 'edges': {'B1|C1': 'door', 'D1|E1': 'door'}", 6)
                                .add("Ayla", "A1", 10, ""))
                        .turns())
                .isEqualTo(1);
    }

    @Test
    void aLargeCreatureSqueezesThroughADoorThatItOpens() {
        Table table = Table.on(CALM + ", 'edges': {'C1|D1': 'door', 'C2|D2': 'wall'}", "......,,", "......,,");
        assertThat(first(table.add("Ogre", "A1", 10, "'size': 'large'")).chance())
                .isEqualTo(1);
    }

    /** Half of all tries succeed, so it takes two turns on average. */
    @Test
    void aStuckDoorHasToBeForced() {
        Table table = corridor(", 'edges': {'A1|B1': 'door'}", 3)
                .play("jam-door", "'edge': 'A1|B1', 'how': 'stuck', 'dc': 11");
        assertThat(closely(table.add("Ayla", "A1", 10, "")).turns()).isCloseTo(2, Offset.offset(0.2));
    }

    /** DC 15 is met three times in ten, and it has ten turns. */
    @Test
    void thePinnedHaveToBreakFree() {
        Escape escape = closely(corridor("", 3).add("Ayla", "A1", 10, "'hp': 9").play("pin", "'who': 'Ayla'"));

        assertThat(escape.chance()).isCloseTo(1 - Math.pow(0.7, 10), Offset.offset(0.025));
        assertThat(escape.turns()).isGreaterThan(2.5);
    }

    @Test
    void aBearerIsSlowedByTheFallenFriendThatItCarries() {
        Table table = corridor("", 12)
                .add("Ayla", "A1", 10, "'hp': 9")
                .add("Bram", "B1", 5, "'hp': 9")
                .play("damage", "'who': 'Bram', 'amount': 9")
                .play("carry", "'who': 'Ayla', 'whom': 'Bram'");

        assertThat(first(table).turns()).isEqualTo(2);
        assertThat(odds(table, 10).escapes().get(1).prospect()).isEqualTo(Escape.Prospect.DOWN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wall", "window"})
    void withNoWayOutNobodyLeavesUntilAnExitIsMarked(String barrier) {
        Table table = corridor(", 'edges': {'D1|E1': '" + barrier + "'}", 4).add("Ayla", "A1", 10, "'hp': 9");
        assertThat(first(table).prospect()).isEqualTo(Escape.Prospect.NO_WAY_OUT);
        assertThat(first(table).chance()).isZero();

        table.play("exits", "'squares': 'C1'");
        assertThat(first(table).route()).endsWith(Square.parse("C1"));
        assertThat(first(table).chance()).isEqualTo(1);
    }

    @Test
    void whereThereIsAnExitTheOutdoorsIsNotOut() {
        Table table = Table.on(CALM + ", 'exits': 'N1'", ".." + ",".repeat(12)).add("Ayla", "A1", 10, "'hp': 9");
        assertThat(first(table).route()).endsWith(Square.parse("N1"));
        assertThat(first(table).turns()).isEqualTo(2);

        table.play("start").play("condition", "'who': 'Ayla', 'add': 'escaped'");
        assertThat(first(table).prospect()).isEqualTo(Escape.Prospect.ALREADY_OUT);
    }

    /** 10 ft to its foot, and 85 ft for the climb with its step. */
    @Test
    void aClimbTooTallForOneTurnTakesSeveral() {
        Table table = Table.on(CALM + ", 'exits': 'D1', 'floors': {'40': 'D1'}", "....")
                .add("Ayla", "A1", 10, "'hp': 9");
        assertThat(first(table).chance()).isEqualTo(1);
        assertThat(first(table).turns()).isEqualTo(2);

        Table cliff = Table.on(CALM + ", 'exits': 'D1', 'floors': {'100': 'A1'}", "....")
                .add("Ayla", "A1", 10, "'hp': 9");
        assertThat(first(cliff).chance()).isEqualTo(1);
        assertThat(first(cliff).damage()).isZero();
    }

    @Test
    void aRunnerTakesToHighGroundOnlyWhenThatSavesIt() {
        IntFunction<Escape> atSpeed = feet -> first(Table.on(
                        CALM + ", 'exits': 'AN1', 'floors': {'20': 'J2'}",
                        ".".repeat(40),
                        "#".repeat(9) + "." + "#".repeat(30))
                .add("Ayla", "H1", 10, "'hp': 1")
                .play(
                        "hazard",
                        "'kind': 'acid-river', 'origin': 'A1', 'heading': 'east', 'height': 10, 'initiative': 1, 'speed': "
                                + feet));

        assertThat(atSpeed.apply(20).refuge()).isNull();
        Escape climbing = atSpeed.apply(120);
        assertThat(climbing.chance()).isZero();
        assertThat(climbing.refuge().route()).endsWith(Square.parse("J2"));
        assertThat(climbing.refuge().chance()).isEqualTo(1);
    }

    /** The blast moves first, and catches her only if it surges, on a 6. */
    @Test
    void beingOutdoorsIsNoShelterFromAHazardThatGetsThere() {
        String[] field = Collections.nCopies(3, ",".repeat(12)).toArray(String[]::new);
        Table table = Table.on(CALM, field).add("Ayla", "G2", 1, "'hp': 1");
        assertThat(closely(table).prospect()).isEqualTo(Escape.Prospect.ALREADY_CLEAR);

        table.play("hazard", "'kind': 'fiery-explosion', 'origin': 'A2', 'speed': 20, 'initiative': 20");
        assertThat(closely(table).chance()).isCloseTo(5 / 6.0, SAMPLING);
    }

    @Test
    void aWalledCourtyardThatTheHazardFillsIsSaidToBeExposed() {
        Table table = Table.on(CALM, "#######", "#...,,#", "#######")
                .add("Ayla", "D2", 30, "'hp': 9")
                .play("hazard", "'kind': 'fiery-explosion', 'origin': 'B2'");
        assertThat(first(table).prospect()).isEqualTo(Escape.Prospect.RUNS_TO_EXPOSED_GROUND);
    }

    @Test
    void theOddsFollowAHazardsSpeed() {
        IntFunction<Double> atSpeed = feet -> odds(
                        corridor("", 40)
                                .add("Ayla", "H1", 10, "'hp': 9")
                                .play(
                                        "hazard",
                                        "'kind': 'lava-river', 'origin': 'A1', 'heading': 'east', 'initiative': 5, 'speed': "
                                                + feet),
                        100)
                .everyone();

        assertThat(atSpeed.apply(30)).isEqualTo(1);
        assertThat(atSpeed.apply(50)).isStrictlyBetween(0.2, 0.8);
        assertThat(atSpeed.apply(100)).isLessThan(0.01);
    }

    @Test
    void oneThatIsSweptAwayFindsItsWayFromWhereItIsCarried() {
        Table table = Table.on(CALM, ".".repeat(30), ".".repeat(30))
                .play("exits", "'squares': 'AD1:AD2'")
                .add("Ayla", "C1", 10, "'hp': 500")
                .play(
                        "hazard",
                        "'kind': 'raging-river', 'origin': 'A1:A2', 'heading': 'east', 'initiative': 15, 'speed': 30");

        assertThat(first(table).damage()).as("carried").isGreaterThan(5);
        assertThat(first(table).chance()).isGreaterThan(0.9);
    }

    @Test
    void aCollapseTrapsWhoeverIsStillInside() {
        Table table = Table.on(CALM, ".".repeat(100) + ",")
                .play("configure", "'pace': 'cinematic'")
                .add("Ayla", "B1", 10, "'hp': 999, 'speed': 20")
                .play("ignite", "'at': 'A1'")
                .play("building", "'structure': 'small-house', 'dice': {'engulf': [1], 'collapse': [1]}");

        assertThat(first(table).chance()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"river", "explosion", "mist"})
    void aReadyMadeChaseIsTenseButFair(String scene) {
        Encounter encounter = Scenes.readyMade(scene, Table.RULES, 1);
        HeatMap heat = new HeatMapSampler(Table.RULES, encounter, () -> false).refinedTo(100);
        EscapeOdds odds = new EscapeSampler(Table.RULES, encounter, heat, () -> false).refinedTo(300);

        assertThat(odds.everyone()).isBetween(0.7, 0.92);
        assertThat(odds.escapes()).allSatisfy(it -> assertThat(it.chance()).isGreaterThan(0.8));
    }
}
