package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.audience.PlayersViewFilter;
import flashover.building.Rescue;
import flashover.encounter.Creature;
import flashover.encounter.OutCount;
import flashover.grid.Square;
import flashover.storage.Table;
import org.junit.jupiter.api.Test;

class GettingOutTest {
    private final Table table = Table.room("'exits': 'C1'")
            .add("Ayla", "A1", 20, "'hp': 30, 'level': 9")
            .add("Bram", "A2", 10, "'hp': 30, 'level': 1")
            .play("start");

    private void runOut() {
        table.play("move", "'who': 'Ayla', 'path': ['B1', 'C1', 'D1']");
    }

    @Test
    void aMoveEndsOnTheExitAndItsTurnsAreSkippedFromThen() {
        runOut();

        assertThat(table.encounter().findEscaped("Ayla").at()).hasToString("C1");
        assertThat(table.said()).contains("Ayla is out", "1 of 2 out");
        assertThat(table.turn()).isEqualTo("Ayla");
        assertThat(table.play("next").play("next").turn()).isEqualTo("Bram");
        assertThat(table.encounter().partyLevel()).isEqualTo(5);
    }

    @Test
    void nothingTouchesOneWhoIsOut() {
        runOut();

        table.play("cast", "'from': 'fireball', 'at': 'C1'");

        assertThat(table.rolled()).containsKey("spell-save:Bram").doesNotContainKey("spell-save:Ayla");
        assertThat(table.refusal("damage", "'who': 'Ayla', 'amount': 3")).contains("has got out");
    }

    @Test
    void onlyAMoveOnItsOwnTurnGetsOut() {
        table.play("move", "'who': 'Bram', 'path': ['B2', 'C1']");

        assertThat(table.encounter().escaped()).isEmpty();
    }

    @Test
    void whoeverIsCarriedOrLedGoesToo() {
        table.add("Miller", "B2", 1, "'side': 'bystander'")
                .play("damage", "'who': 'Bram', 'amount': 30")
                .play("carry", "'who': 'Ayla', 'whom': 'Bram'")
                .play("lead", "'who': 'Ayla', 'whom': 'Miller'");
        assertThat(OutCount.of(table.encounter()).over()).isFalse();

        runOut();

        assertThat(OutCount.of(table.encounter())).isEqualTo(new OutCount(2, 0, 2));
        assertThat(Rescue.tally(table.encounter())).hasToString("Saved 1 of 1");
        assertThat(table.rounds(3).rolled()).isEmpty();
    }

    @Test
    void oneWhoseExitHasBeenCutOffTheMapStillRestsAndComesBack() {
        runOut();
        table.play("resize", "'east': " + (2 - table.encounter().board().width()));
        assertThat(PlayersViewFilter.of(Table.RULES, table.encounter()).tokens())
                .hasSize(1);

        table.play("end").play("rest", "'length': 'long'").play("condition", "'who': 'Ayla', 'remove': 'escaped'");

        assertThat(table.encounter().board().contains(table.creature("Ayla").at()))
                .isTrue();
    }

    @Test
    void oneWhoIsBroughtBackGoesOnWithItsTurnAndHasNoSecond() {
        runOut();

        table.play("condition", "'who': 'Ayla', 'remove': 'escaped'");

        assertThat(table.encounter().active()).containsExactly(table.creature("Ayla"));
        assertThat(table.feetMoved("Ayla")).isEqualTo(10);
        assertThat(table.play("next").turn()).isEqualTo("Bram");
    }

    @Test
    void aNewcomerTakesNeitherTheNameNorTheSquareOfOneWhoComesBack() {
        runOut();

        table.add("Ayla", "C1", 5, "'hp': 3").play("condition", "'who': 'Ayla', 'remove': 'escaped'");

        assertThat(table.encounter().creatures()).extracting(Creature::name).doesNotHaveDuplicates();
        assertThat(table.encounter().creatures()).extracting(Creature::at).doesNotHaveDuplicates();
    }

    @Test
    void aRouteGoesRoundAnExit() {
        assertThat(new MovementCost(Table.RULES, table.encounter(), table.creature("Ayla"))
                        .routesFrom(Square.parse("A1"), false)
                        .to(Square.parse("E1")))
                .doesNotContain(Square.parse("C1"));
    }

    @Test
    void thoseWhoAreOutRestWithTheOthers() {
        table.play("damage", "'who': 'Ayla', 'amount': 9");
        runOut();

        table.play("end").play("rest", "'length': 'long'");

        assertThat(table.encounter().findEscaped("Ayla").health().hp()).isEqualTo(30);
    }
}
