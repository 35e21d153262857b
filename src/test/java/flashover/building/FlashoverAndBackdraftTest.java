package flashover.building;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.audience.PlayersView;
import flashover.audience.PlayersViewFilter;
import flashover.grid.Area;
import flashover.storage.Table;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class FlashoverAndBackdraftTest {
    private static final String NORTH = "'dice': {'spread': [1]}";
    private static final String BLAST = "'dice': {'event-save:Ayla': [2], 'event-damage': [7]}";

    /** A shut room, A1 to C6, whose door opens east on a hall. A fire at its north wall has nowhere to spread north to. */
    private static Table house(String pace, String off) {
        return Table.on(
                        "'partyLevel': 5, 'off': ['smoke'" + off + "]",
                        Collections.nCopies(6, ".........").toArray(String[]::new))
                .play("configure", "'pace': {" + pace + "}")
                .play("draw-room", "'squares': 'A1:C6'")
                .play("draw-edges", "'kind': 'door', 'edges': ['C3|D3']");
    }

    private static Table halfAlight() {
        return house("'flashover': true", "")
                .play("ignite", "'at': 'A1', 'size': 'huge'")
                .play("start", NORTH);
    }

    private static Table burnedShut(int rounds, String at) {
        return house("'backdraft': true", ", 'spread'")
                .add("Ayla", at, 25, "'hp': 40")
                .play("ignite", "'at': 'A1'")
                .play("start")
                .rounds(rounds);
    }

    private static List<String> shownToPlayers(Table table) {
        return PlayersViewFilter.of(Table.RULES, table.encounter()).warnings().stream()
                .map(PlayersView.Warning::label)
                .toList();
    }

    @Test
    void aRoomThatIsHalfAlightIsWarnedOfAndThenBurnsWhole() {
        Table table = halfAlight();
        assertThat(table.said()).contains("About to flash over");
        assertThat(table.fire()).isEqualTo("A1:C3");
        assertThat(shownToPlayers(table)).containsExactly("About to flash over");

        assertThat(table.rounds(1).said()).contains("Flashover in");
        assertThat(table.fire()).isEqualTo("A1:C6");
        assertThat(shownToPlayers(table)).isEmpty();
    }

    @Test
    void dousingItBelowHalfAvertsTheFlashover() {
        Table table = halfAlight().play("douse", "'at': 'C3'");
        assertThat(table.said()).contains("Too little fire is left");

        assertThat(table.play("next-round", NORTH).encounter().fire().burning()).hasSize(8);
    }

    @Test
    void aRoomThatHasBurnedShutForThreeRoundsBlastsAConeOfTwiceTheFiresDice() {
        Table table = burnedShut(3, "F3").play("door", "'edge': 'C3|D3', 'open': true, " + BLAST);

        assertThat(table.said()).contains("Event: Backdraft");
        assertThat(table.encounter()
                        .log()
                        .eventOfStep(table.encounter().steps())
                        .get(1)
                        .where())
                .isEqualTo(Area.parse("D3 E2:F4"));
        assertThat(table.rolled().get("event-damage").dice()).hasToString("4d4");
        assertThat(table.hp("Ayla")).isEqualTo(33);
        assertThat(shownToPlayers(table)).containsExactly("Backdraft");
    }

    @Test
    void twoRoundsAreTooFewAndOpeningItStartsTheCountAgain() {
        Table table = burnedShut(2, "D3").play("door", "'edge': 'C3|D3', 'open': true");
        table.play("door", "'edge': 'C3|D3', 'open': false").rounds(2).play("door", "'edge': 'C3|D3', 'open': true");

        assertThat(table.hp("Ayla")).isEqualTo(40);
    }

    @Test
    void forcingOrBreakingTheDoorBlastsToo() {
        assertThat(burnedShut(3, "D3")
                        .play("break", "'edge': 'C3|D3', " + BLAST)
                        .hp("Ayla"))
                .isEqualTo(33);
        assertThat(burnedShut(3, "D3")
                        .play("jam-door", "'edge': 'C3|D3', 'how': 'stuck'")
                        .play("force", "'who': 'Ayla', 'edge': 'C3|D3', 'dice': {'force:Ayla': [20]}")
                        .said())
                .contains("Backdraft");
    }

    @Test
    void aRoomWithAnotherWayOpenHasNoBackdraft() {
        Table table = burnedShut(3, "D3").play("draw-edges", "'kind': 'doorway', 'edges': ['C6|D6']");

        assertThat(table.play("door", "'edge': 'C3|D3', 'open': true").said()).doesNotContain("Backdraft");
    }

    @Test
    void aMoveStopsAtAHotDoorWhichThePlayersKnowOfOnlyThen() {
        Table table = burnedShut(3, "F3");
        assertThat(shownToPlayers(table)).isEmpty();

        table.play("move", "'who': 'Ayla', 'opensDoors': true, 'path': ['E3', 'D3', 'C3']");
        assertThat(table.creature("Ayla").at()).hasToString("D3");
        assertThat(table.said()).contains("feels the door: it is hot");
        assertThat(shownToPlayers(table)).containsExactly("Hot door");

        assertThat(table.play("move", "'who': 'Ayla', 'opensDoors': true, 'path': ['C3'], " + BLAST)
                        .hp("Ayla"))
                .isEqualTo(33);
    }
}
