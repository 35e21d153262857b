package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Creature;
import flashover.grid.Square;
import flashover.storage.Table;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpportunityAttacksTest {
    private final Table table = Table.on(
                    "'off': ['spread', 'smoke', 'fumes', 'clocks']", "........", "........", "........")
            .add("Ayla", "B2", 20, "'hp': 200, 'ac': 10")
            .add("Bram", "A1", 15, "'hp': 30");

    private List<String> provoked(String... path) {
        return OpportunityAttacks.along(
                        Table.RULES,
                        table.encounter(),
                        table.creature("Ayla"),
                        Stream.of(path).map(Square::parse).toList())
                .stream()
                .map(Creature::name)
                .toList();
    }

    @Test
    void onlyLeavingAFoesReachCountsEvenInPassing() {
        table.add("Orc", "A2", 10, "'from': 'orc'")
                .add("Wolf", "E1", 5, "'from': 'wolf'")
                .play("start");
        assertThat(provoked("B3")).isEmpty();
        assertThat(provoked("C2", "D2")).containsExactly("Orc");
        assertThat(provoked("C2", "D2", "E2", "F2", "G2")).containsExactlyInAnyOrder("Orc", "Wolf");
    }

    @Test
    void aLongReachIsLeftLater() {
        table.add("Devil", "A2", 10, "'from': 'bearded-devil'").play("start");
        assertThat(provoked("C2")).isEmpty();
        assertThat(provoked("C2", "D2")).containsExactly("Devil");
    }

    @Test
    void aFoeThatHasReactedOrCannotSeeOrActIsLeftOut() {
        table.add("Orc", "A2", 10, "'from': 'orc'")
                .add("Blind", "A3", 9, "'from': 'orc'")
                .add("Stunned", "B1", 8, "'from': 'orc'")
                .play("start")
                .play("condition", "'who': 'Blind', 'add': 'blinded'")
                .play("condition", "'who': 'Stunned', 'add': 'stunned'");
        assertThat(provoked("C2", "D2")).containsExactly("Orc");
        table.play("use", "'who': 'Orc', 'action': 'Greataxe', 'targets': ['Ayla'], 'dice': {'attack:Orc': [1]}");
        assertThat(provoked("C2", "D2")).isEmpty();
    }
}
