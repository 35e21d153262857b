package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.storage.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

class InitiativeOrderTest {
    private final Table table = Table.room("'off': ['smoke', 'spread']")
            .add("Ayla", "A1", 15, "")
            .add("Bram", "B1", 10, "")
            .add("Cora", "C1", 10, "");

    @Test
    void editingTheActiveCreaturesInitiativeSkipsNobody() {
        table.play("start").play("initiative", "'who': 'Ayla', 'count': 1");
        assertThat(table.turn()).isEqualTo("Ayla");
        assertThat(table.play("next").turn()).isEqualTo("Bram");
    }

    @Test
    void nobodyActsTwiceInARoundOrLosesATurnToADrag() {
        table.play("start").play("initiative", "'who': 'Ayla', 'count': 12").play("next");
        table.play("reorder", "'who': 'Bram', 'beside': 'Cora', 'after': true");
        assertThat(List.of(
                        table.turn(),
                        table.play("next").turn(),
                        table.play("next").turn()))
                .containsExactly("Bram", "Cora", "Ayla");
    }

    @Test
    void anEffectTimedByTheDeadStillEndsAsPlayPassesThem() {
        table.play("start")
                .play("condition", "'who': 'Bram', 'add': 'stunned', 'rounds': 1")
                .play("condition", "'who': 'Ayla', 'add': 'dead'");
        assertThat(table.rounds(1).conditions("Bram")).isEmpty();
    }

    @Test
    void draggingAmongTiesKeepsTheTurnWhereItIs() {
        table.add("Dain", "D1", 2, "")
                .play("start")
                .play("next")
                .play("reorder", "'who': 'Dain', 'beside': 'Bram', 'after': true");
        assertThat(table.order()).containsExactly("Ayla", "Bram", "Dain", "Cora");
        assertThat(List.of(
                        table.turn(),
                        table.play("next").turn(),
                        table.play("next").turn()))
                .containsExactly("Bram", "Dain", "Cora");
    }

    @Test
    void enemiesOnOneCountCanShareATurn() {
        table.play("configure", "'sharedRows': true")
                .play("add", "'name': 'Orc', 'side': 'enemy', 'count': 2, 'initiative': 12");
        assertThat(table.play("start").play("next").turn()).isEqualTo("Orc 1, Orc 2");
        assertThat(table.play("remove", "'who': 'Orc 1'").turn()).isEqualTo("Orc 2");
        assertThat(table.play("next").turn()).isEqualTo("Bram");
    }

    @Test
    void missingInitiativeIsRolledAtTheStartOrOnArrival() {
        table.play("add", "'name': 'Dain', 'abilities': {'dex': 14}")
                .play("start", "'dice': {'initiative:Dain': [18]}");
        assertThat(table.creature("Dain").initiative()).isEqualTo(20);
        assertThat(table.play("add", "'name': 'dain'").rolled()).containsOnlyKeys("initiative:dain 2");
    }

    @Test
    void withNoCreaturesEachTurnIsARound() {
        Table mat = Table.room("")
                .play("start")
                .play("next")
                .play("ignite", "'at': 'D4'")
                .play("next");
        assertThat(mat.turn()).isEqualTo("Fire");
        assertThat(mat.play("next").encounter().round())
                .isEqualTo(mat.play("undo").encounter().round() + 1);
    }

    @Test
    void whatMakesNoSenseIsRefusedWithItsReason() {
        assertThat(table.refusal("next", "")).contains("not started");
        assertThat(table.refusal("place", "'who': 'Ayla', 'at': 'Z9'")).contains("off the map");
        assertThat(table.refusal("remove", "'who': 'Alya'")).contains("did you mean \"Ayla\"");
        assertThat(table.refusal("edit", "'who': 'Ayla', 'name': 'bram'")).contains("already");
        assertThat(table.refusal("add", "'name': 'Rat', 'count': 999")).contains("at most 1000");
    }
}
