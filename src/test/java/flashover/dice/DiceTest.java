package flashover.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiceTest {
    @ParameterizedTest
    @CsvSource({"2D6 + 1, 2d6+1", "d20, 1d20", "' 1d4+2d8 -3', 1d4+2d8-3", "7, 7"})
    void expressionsAreReadAsPeopleTypeThem(String typed, String tidy) {
        assertThat(Dice.parse(typed)).hasToString(tidy);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0d6", "2d", "1d1", "1000000d6", "600d6+600d6", "2d6 3", "1d6-1d4", "two"})
    void nonsenseIsRefused(String typed) {
        assertThatThrownBy(() -> Dice.parse(typed)).isExactlyInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void neighbouringKeysGiveFairDice() {
        int[] faces = new int[20];
        for (int key = 0; key < 40_000; key++) {
            faces[new Luck(1).keyed(key).keyed("fire-save").below(20)]++;
        }
        assertThat(Arrays.stream(faces)).allSatisfy(count -> assertThat(count).isBetween(1830, 2170));
    }
}
