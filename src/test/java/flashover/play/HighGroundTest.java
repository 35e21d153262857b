package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.SeededRandom;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Square;
import flashover.storage.Table;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HighGroundTest {
    /** Floor from A1 to G7, with everything from column D on raised. */
    private static Table ledge(int feet, String more) {
        return Table.room("").play("floor", "'squares': 'D1:G7', 'feet': " + feet + more);
    }

    private static Table running(Table table, String at, String sheet) {
        return table.add("Ayla", at, 10, "'hp': 50" + sheet).play("start");
    }

    private static Table move(Table table, String path, String more) {
        return table.play("move", "'who': 'Ayla', 'path': ['" + path.replace(" ", "', '") + "']" + more);
    }

    private static String place(Table table, String name) {
        return table.creature(name).at() + " " + table.creature(name).elevation();
    }

    @Test
    void aStepOfFiveFeetIsFreeAndAHigherOneCostsTwiceItsRise() {
        assertThat(move(running(ledge(5, ""), "C1", ""), "D1", "").feetMoved("Ayla"))
                .isEqualTo(5);
        assertThat(move(running(ledge(6, ""), "C1", ""), "D1", "").feetMoved("Ayla"))
                .isEqualTo(17);
        assertThat(move(running(ledge(30, ""), "C1", ""), "D1", "").feetMoved("Ayla"))
                .isEqualTo(65);
    }

    @Test
    void aClimbSpeedPaysTheRiseAloneNeedsNoCheckAndNeverFalls() {
        Table table = move(running(ledge(10, ", 'dc': 30"), "C1", ", 'speeds': {'climb': 30}"), "D1 C1", "");

        assertThat(table.feetMoved("Ayla")).isEqualTo(30);
        assertThat(table.rolled()).isEmpty();
    }

    @Test
    void steppingOffALedgeIsAFallThatEndsTheMove() {
        Table table = move(running(ledge(25, ""), "D1", ""), "C1 B1", ", 'dice': {'fall-damage': [9]}");

        assertThat(table.rolled().get("fall-damage").dice()).hasToString("2d6");
        assertThat(table.hp("Ayla")).isEqualTo(41);
        assertThat(table.conditions("Ayla")).containsExactly("prone");
        assertThat(place(table, "Ayla")).isEqualTo("C1 0");
        assertThat(table.feetMoved("Ayla")).isEqualTo(5);
        assertThat(move(running(ledge(9, ""), "D1", ""), "C1", "").conditions("Ayla"))
                .isEmpty();
    }

    @Test
    void climbingDownCostsAsMuchAsClimbingUp() {
        Table table = move(running(ledge(10, ""), "D1", ""), "C1", ", 'climbs': true");

        assertThat(table.feetMoved("Ayla")).isEqualTo(25);
        assertThat(table.hp("Ayla")).isEqualTo(50);
    }

    @Test
    void aFailedCheckGainsNothingOnTheWayUpAndFallsOnTheWayDown() {
        Table up = move(running(ledge(10, ", 'dc': 12"), "C1", ""), "D1", ", 'dice': {'climb:Ayla': [11]}");
        assertThat(place(up, "Ayla")).isEqualTo("C1 0");
        assertThat(up.feetMoved("Ayla")).isEqualTo(20);

        move(up.rounds(1), "D1", ", 'dice': {'climb:Ayla': [12]}");
        assertThat(place(up, "Ayla")).isEqualTo("D1 0");

        move(up.rounds(1), "C1", ", 'climbs': true, 'dice': {'climb:Ayla': [2], 'fall-damage': [4]}");
        assertThat(up.hp("Ayla")).isEqualTo(46);
    }

    @Test
    void aTallFaceIsClimbedOverSeveralTurnsForTheSameFeet() {
        Table table = move(running(ledge(25, ""), "C1", ""), "D1", ", 'climbs': true");
        assertThat(place(table, "Ayla")).isEqualTo("C1 15");
        assertThat(table.feetMoved("Ayla")).isEqualTo(30);

        move(table.rounds(1), "D1", ", 'climbs': true");
        assertThat(place(table, "Ayla")).isEqualTo("D1 0");
        assertThat(table.feetMoved("Ayla")).isEqualTo(25);

        move(table.rounds(1), "C1", ", 'climbs': true");
        assertThat(place(table, "Ayla")).isEqualTo("C1 15");
    }

    @Test
    void oneWhoIsKnockedOutOnAFaceFallsFromIt() {
        Table table = move(running(ledge(30, ""), "C1", ""), "D1", ", 'climbs': true")
                .play("condition", "'who': 'Ayla', 'add': 'unconscious', 'dice': {'fall-damage': [5]}");

        assertThat(place(table, "Ayla")).isEqualTo("C1 0");
        assertThat(table.hp("Ayla")).isEqualTo(45);
    }

    @Test
    void aRouteFromAFaceKeepsOutOfWhatIsBelow() {
        Table table =
                move(running(ledge(30, ""), "C1", ""), "D1", ", 'climbs': true").play("ignite", "'at': 'C2'");
        MovementCost cost = new MovementCost(Table.RULES, table.encounter(), table.creature("Ayla"));

        assertThat(cost.measure(List.of(Square.parse("C2"))).fire()).hasToString("C2");
    }

    @Test
    void aFlierKeepsItsHeightOverChangingGround() {
        Table table = running(ledge(20, ""), "C1", ", 'speeds': {'fly': 30}, 'elevation': 30");

        assertThat(place(move(table, "D1", ""), "Ayla")).isEqualTo("D1 10");
        assertThat(place(move(table, "C1", ""), "Ayla")).isEqualTo("C1 30");
        assertThat(table.feetMoved("Ayla")).isEqualTo(10);
    }

    @Test
    void aSwimmerPassesOverADrownedLedge() {
        Table table = running(ledge(10, ""), "D1", "")
                .play("hazard", "'kind': 'rising-water', 'origin': 'A1', 'initiative': 1")
                .rounds(14);

        move(table, "C1 D1", "");

        assertThat(table.hp("Ayla")).isEqualTo(50);
        assertThat(place(table, "Ayla")).isEqualTo("D1 0");
        assertThat(table.feetMoved("Ayla")).isLessThanOrEqualTo(20);
    }

    /** Whatever the ground, the feet that a route is measured at are the feet that walking it costs, and it comes to no harm. */
    @Property(tries = 40)
    void aRouteOverAnyGroundCostsWhatItWasMeasuredAt(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        BoardBuilder ground = Table.room("").encounter().board().edit();
        Area.parse("A1:G7").forEach(square -> ground.floor(Area.of(square), 5 * random.below(7) - 10));
        Encounter scene =
                running(Table.room(""), "A1", ", 'speed': 500").encounter().with(ground.build());
        MovementCost cost = new MovementCost(Table.RULES, scene, scene.find("Ayla"));
        MovementCost.Route route =
                cost.measure(cost.routesFrom(Square.parse("A1"), true).to(Square.parse("G7")));

        Game game = new Game(Table.RULES, scene);
        game.play(new ActionCommand.Move("Ayla", route.path()), Map.of());

        Creature after = game.encounter().find("Ayla");
        assertThat(after).isEqualTo(scene.find("Ayla").withAt(Square.parse("G7")));
        assertThat(game.encounter().turn().spending(after.id()).feet())
                .isEqualTo(route.feet())
                .isEqualTo(5 * route.path().size() + 2 * (route.up() + route.down()));
    }

    @Test
    void aRouteTakesTheRampWhenThatIsCheaper() {
        Table table = running(ledge(10, "").play("floor", "'squares': 'C3', 'feet': 5"), "C1", "");
        MovementCost cost = new MovementCost(Table.RULES, table.encounter(), table.creature("Ayla"));

        MovementCost.Route route =
                cost.measure(cost.routesFrom(table.creature("Ayla").at(), true).to(Square.parse("D1")));

        assertThat(route.path()).contains(Square.parse("C3"));
        assertThat(route.feet()).isEqualTo(20);
    }

    @Test
    void aShoveStopsAtAFaceAndFallsOverAnEdge() {
        String wave =
                "'from': 'thunderwave', 'who': 'Mage', 'at': '%s', 'dice': {'spell-save:Ayla': [1], 'spell-damage': [2]%s}";
        Table below = running(ledge(20, "").add("Mage", "A3", 20, "'hp': 9"), "B3", "")
                .play("cast", wave.formatted("B3", ""));
        assertThat(place(below, "Ayla")).isEqualTo("C3 0");

        Table above = running(ledge(20, "").add("Mage", "E3", 20, "'hp': 9"), "D3", "")
                .play("cast", wave.formatted("D3", ", 'fall-damage': [7]"));
        assertThat(place(above, "Ayla")).isEqualTo("B3 0");
        assertThat(above.hp("Ayla")).isEqualTo(41);
    }

    @Test
    void reachAndAreasCountTheHeightBetweenFloors() {
        Table table = running(ledge(30, "").add("Bram", "C2", 5, "'hp': 50"), "D2", "");
        assertThat(table.creature("Bram").feetTo(Table.RULES, table.encounter().board(), table.creature("Ayla")))
                .isEqualTo(25);

        table.play("cast", "'from': 'fireball', 'at': 'B2'");
        assertThat(table.rolled()).containsKey("spell-save:Bram").doesNotContainKey("spell-save:Ayla");
        table.play("cast", "'from': 'fireball', 'at': 'F2'");
        assertThat(table.rolled()).containsKey("spell-save:Ayla").doesNotContainKey("spell-save:Bram");
    }

    @Test
    void aMonsterClimbsAfterAFoeThatItCannotReach() {
        Table table = ledge(40, "")
                .add("Ayla", "D2", 1, "'hp': 50")
                .add("Wolf", "C2", 10, "'from': 'wolf', 'side': 'enemy'")
                .play("start")
                .play("play-turn");
        assertThat(table.hp("Ayla")).isEqualTo(50);
        assertThat(table.creature("Wolf").elevation()).isPositive();

        table.rounds(1).play("play-turn");
        assertThat(table.creature("Wolf").altitude(table.encounter().board())).isEqualTo(40);
    }

    @Test
    void heightsMoveWithAResizeAndGoWithTheirFloor() {
        Board board = ledge(10, ", 'dc': 12")
                .play("resize", "'west': 1")
                .play("ground", "'squares': 'H1:H7', 'kind': 'solid'")
                .encounter()
                .board();

        assertThat(board.relief().floors().areas()).hasToString("{10=E1:G7}");
        assertThat(board.relief().climbDcs().areas()).hasToString("{12=E1:G7}");
    }
}
