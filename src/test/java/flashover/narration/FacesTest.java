package flashover.narration;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.Dice;
import java.util.List;
import org.junit.jupiter.api.Test;

class FacesTest {
    @Test
    void facesReadAsTheSumThatTheyMake() {
        assertThat(Faces.sum(Dice.parse("1d20-1d4"), List.of(14, 3))).isEqualTo("14 − 3");
        assertThat(Faces.sum(Dice.parse("1d20-2d4"), List.of(14, 3, 1))).isEqualTo("14 − (3 + 1)");
        assertThat(Faces.sum(Dice.parse("2d6*2"), List.of(2, 5))).isEqualTo("(2 + 5) × 2");
        assertThat(Faces.sum(Dice.parse("3d6dl1"), List.of(2, 6, 5))).isEqualTo("6 + 5 (of 2, 6, 5)");
        assertThat(Faces.needsTotal(Dice.parse("d4*10"), List.of(3))).isTrue();
        assertThat(Faces.needsTotal(Dice.parse("2d20kh1"), List.of(3, 9))).isFalse();
    }
}
