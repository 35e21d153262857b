package flashover.outrun;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.play.CarryOver;
import flashover.rules.RollTable;
import flashover.storage.Table;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DashesAndComplicationsTest {
    private static Table chase(String header) {
        return Table.room(header)
                .add("Ayla", "A1", 10, "'hp': 50, 'abilities': {'con': 12}")
                .play("start");
    }

    private static Table afterFourDashes(String header) {
        Table table = chase(header);
        for (int i = 0; i < 4; i++) {
            assertThat(table.play("dash", "'who': 'Ayla'").rolled()).isEmpty();
            table.play("next");
        }
        return table;
    }

    private static Table tired() {
        return afterFourDashes("'chase': {}, 'exits': 'B1'")
                .play("condition", "'who': 'Ayla', 'add': 'exhaustion'")
                .play("dash", "'who': 'Ayla', 'dice': {'dash:Ayla': [8]}");
    }

    @Test
    void dashesAreFreeWithoutTheSwitch() {
        assertThat(afterFourDashes("").play("dash", "'who': 'Ayla'").rolled()).isEmpty();
    }

    @Test
    void eachDashBeyondTheFreeOnesIsACheck() {
        Table table = afterFourDashes("'chase': {}").play("dash", "'who': 'Ayla', 'dice': {'dash:Ayla': [9]}");
        assertThat(table.creature("Ayla").exhaustion()).isZero();

        table.play("next").play("dash", "'who': 'Ayla', 'dice': {'dash:Ayla': [8]}");
        assertThat(table.creature("Ayla").exhaustion()).isOne();
    }

    @Test
    void onlyTheExhaustionOfDashingGoesWhenTheSceneEndsEvenForOneWhoIsOut() {
        assertThat(tired().creature("Ayla").exhaustion()).isEqualTo(2);
        assertThat(tired().play("end").creature("Ayla").exhaustion()).isOne();

        Encounter ended = tired().play("move", "'who': 'Ayla', 'path': ['B1']")
                .play("end")
                .encounter();
        assertThat(ended.findEscaped("Ayla").exhaustion()).isOne();
    }

    @Test
    void aPartyThatIsCarriedOverLeavesItsDashingBehind() {
        Table next = Table.room("'chase': {}");
        Encounter left = tired().play("move", "'who': 'Ayla', 'path': ['B1']").encounter();

        next.game().play(new CarryOver(left, List.of()), Map.of());

        assertThat(next.conditions("Ayla")).containsExactly("exhaustion");
        assertThat(next.creature("Ayla").exhaustion()).isOne();
        assertThat(ChaseDashes.freeLeft(Table.RULES, next.encounter(), next.creature("Ayla")))
                .isEqualTo(4);
    }

    @Test
    void aComplicationComesOnlyToOneWhoMovedAndSlowsItsNextTurn() {
        Table table = chase("'chase': {'complications': 'dungeon'}");
        assertThat(table.play("next").rolled()).isEmpty();

        table.play("move", "'who': 'Ayla', 'path': ['B1']")
                .play("next", "'dice': {'chase:Ayla': [3], 'check:Ayla': [11]}");

        assertThat(table.creature("Ayla").speed(Table.RULES)).isEqualTo(20);
        assertThat(table.play("next").creature("Ayla").speed(Table.RULES)).isEqualTo(30);
    }

    @Test
    void thereAreNoComplicationsBeforeTheHazardIsSetOff() {
        Table table = chase("'chase': {'complications': 'wilds'}")
                .play("hazard", "'kind': 'poison-mist', 'origin': 'G7', 'trigger': {'kind': 'lever', 'lever': 'G1'}")
                .play("move", "'who': 'Ayla', 'path': ['B1']");

        assertThat(table.play("next").rolled()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"dungeon", "streets", "wilds"})
    void everyComplicationRollsItsCheck(String id) {
        for (RollTable.Result row : Table.RULES.table(id).rows()) {
            Table table = chase("'chase': {'complications': '" + id + "'}")
                    .play("move", "'who': 'Ayla', 'path': ['B1']")
                    .play("next", "'dice': {'chase:Ayla': [" + row.from() + "]}");

            assertThat(table.said()).contains(row.text());
            assertThat(table.rolled().values().stream().anyMatch(roll -> roll.dc() != null))
                    .isEqualTo(row.name() != null);
        }
    }
}
