package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.storage.Table;
import java.util.Collections;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CastingTest {
    private final Table table = Table.on(
                    "", Collections.nCopies(12, ".".repeat(16)).toArray(String[]::new))
            .play("draw-room", "'squares': 'K1:P12'");

    @Test
    void aFireballIsOneRollForEveryoneOnItsSideOfTheWall() {
        table.add("Ayla", "H6", 1, "'hp': 50").add("Bram", "I7", 1, "'hp': 50").add("Cora", "K6", 1, "'hp': 50");
        table.play(
                "cast",
                "'from': 'fireball', 'at': 'I6', 'save': {'dc': 17}, 'dice': {'spell-save:Ayla': [16], 'spell-save:Bram': [17], 'spell-damage': [29]}");
        assertThat(Stream.of("Ayla", "Bram", "Cora").map(table::hp)).containsExactly(21, 36, 50);
        assertThat(table.encounter().fire().burning()).hasSize(42).allMatch(square -> square.x() < 10);
    }

    @Test
    void createWaterDousesItsCubeAndRaisesPlumes() {
        table.play("engulf").play("cast", "'from': 'create-water', 'at': 'E5'");
        assertThat(table.encounter().fire().scorched()).hasToString("B2:G7");
        assertThat(table.encounter().smoke().plume()).hasToString("A1:H8");
    }

    @Test
    void aGustClearsTheRoomsThatItsLineReaches() {
        table.play("engulf").play("cast", "'from': 'gust-of-wind', 'at': 'C3', 'degrees': 90");
        assertThat(table.smoke()).isEqualTo("K1:P12");
    }
}
