package flashover.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiceTest {
    @ParameterizedTest
    @CsvSource({
        "2D6 + 1, 2d6+1",
        "d20, 1d20",
        "' 1d4+2d8 -3', 1d4+2d8-3",
        "7, 7",
        "2D20 KH + 3, 2d20kh1+3",
        "4d6k3, 4d6kh3",
        "2d20kl1, 2d20kl1",
        "2d6kl2, 2d6"
    })
    void expressionsAreReadAsPeopleTypeThem(String typed, String tidy) {
        assertThat(Dice.parse(typed)).hasToString(tidy);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "0d6",
                "2d",
                "1d1",
                "1000000d6",
                "600d6+600d6",
                "2d6 3",
                "1d6-1d4",
                "two",
                "2d20kh3",
                "2d20kl0",
                "5kh1"
            })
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

    @Test
    void eachPoolKeepsItsOwnHighestOrLowest() {
        Dice dice = Dice.parse("3d6kh2 + 1d4 + 2d20kl1");
        assertThat(dice.kept(List.of(2, 6, 5, 3, 17, 9))).containsExactly(6, 5, 3, 9);
        assertThat(List.of(dice.lowest(), dice.highest())).containsExactly(4, 36);
    }
}
