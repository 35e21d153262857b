package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.grid.Square;
import flashover.storage.Table;
import org.junit.jupiter.api.Test;

class MovementTest {
    private static Table walker(Table table, String fields) {
        return table.add("Ayla", "A1", 25, fields).play("start");
    }

    private static int cost(Table table, String path) {
        return table.play("move", "'who': 'Ayla', 'path': [" + path + "]").feetMoved("Ayla");
    }

    private static MovementCost.Route route(Table table, String goal) {
        MovementCost movement = new MovementCost(Table.RULES, table.encounter(), table.creature("Ayla"));
        return movement.measure(
                movement.routesFrom(table.creature("Ayla").at(), true).to(Square.parse(goal)));
    }

    @Test
    void eachHindranceAddsFiveFeet() {
        Table table =
                walker(Table.room("'terrain': {'table': 'B1', 'water': 'C1'}").add("Bram", "B1", 1, ""), "");
        assertThat(cost(table, "'B1'")).isEqualTo(10);
        assertThat(cost(table.play("condition", "'who': 'Ayla', 'add': 'prone'"), "'C1'"))
                .isEqualTo(25);
        assertThat(table.play("stand", "'who': 'Ayla'").feetMoved("Ayla")).isEqualTo(40);
        assertThat(table.said()).contains("beyond their speed");
    }

    @Test
    void everySecondDiagonalOfATurnCanCostTen() {
        Table table = walker(Table.room("").play("configure", "'alternateDiagonals': true"), "");
        assertThat(cost(table, "'B2'")).isEqualTo(5);
        assertThat(cost(table, "'C3', 'D4'")).isEqualTo(20);
    }

    @Test
    void stairsCostFiveFeetAndAPitSixtyToLeave() {
        assertThat(cost(walker(Table.on("'stairs': [['A1', 'E1']]", ".###."), ""), "'E1'"))
                .isEqualTo(5);
        assertThat(cost(walker(Table.room("'terrain': {'pit': 'A1'}"), ""), "'B1'"))
                .isEqualTo(60);
    }

    @Test
    void aPathThroughAnObstacleIsRefusedWhole() {
        Table table = walker(Table.on("'edges': {'B1|C1': 'door'}, 'terrain': {'rubble': 'A2'}", "...", ".#."), "");
        assertThat(table.refusal("move", "'who': 'Ayla', 'path': ['B1', 'C1']")).contains("a door is in the way");
        assertThat(table.refusal("move", "'who': 'Ayla', 'path': ['B1', 'C2']")).contains("a corner");
        assertThat(table.refusal("move", "'who': 'Ayla', 'path': ['B2']")).contains("solid");
        assertThat(table.refusal("move", "'who': 'Ayla', 'path': ['A2']")).contains("rubble");
        assertThat(table.refusal("move", "'who': 'Ayla', 'path': ['C1']")).contains("not neighbours");
    }

    @Test
    void aLargeCreatureSqueezesThroughOneSquareButAHugeOneCannot() {
        String[] map = {"........", "...##...", "...##..."};
        assertThat(cost(walker(Table.on("", map), "'size': 'large'"), "'B1', 'C1', 'D1', 'E1', 'F1'"))
                .isEqualTo(40);
        assertThat(walker(Table.on("", map), "'size': 'huge'").refusal("move", "'who': 'Ayla', 'path': ['B1', 'C1']"))
                .contains("too narrow");
    }

    @Test
    void aCreatureStopsWhereItGoesDown() {
        Table table = walker(Table.room("'off': ['smoke']").play("ignite", "'at': 'C1'"), "'hp': 2");
        table.play(
                "move",
                "'who': 'Ayla', 'path': ['B1', 'C1', 'D1'], 'dice': {'fire-save:Ayla': [1], 'fire-damage': [2]}");
        assertThat(table.creature("Ayla").at()).hasToString("C1");
    }

    @Test
    void onlyTheActiveCreaturesMoveTriggersRules() {
        Table table = walker(
                Table.room("'off': ['smoke']").play("ignite", "'at': 'C3'").add("Bram", "C2", 1, ""), "");
        assertThat(table.play("move", "'who': 'Bram', 'path': ['C3']").rolled()).isEmpty();
        assertThat(table.play("place", "'who': 'Ayla', 'at': 'C3'").rolled()).isEmpty();
    }

    @Test
    void aRouteAvoidsFireWhenItCanAndOnlyWhileItMatters() {
        Table table = walker(Table.room("'off': ['smoke']").play("ignite", "'at': 'B1', 'size': 'huge'"), "");
        assertThat(route(table, "E1").fire()).isEmpty();
        assertThat(route(table, "E1").feet()).isEqualTo(40);
        assertThat(route(table, "C1").fire()).isNotEmpty();
        table.play("move", "'who': 'Ayla', 'path': ['B1']");
        assertThat(route(table, "E1").feet()).isEqualTo(15);
    }
}
