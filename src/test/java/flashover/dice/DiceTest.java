package flashover.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
        "2d6kl2, 2d6",
        "1d20-1d4, 1d20-1d4",
        "1d20+-5, 1d20-5",
        "1d20 - -5, 1d20+5",
        "1d20 + (-1d4), 1d20-1d4",
        "10 - d4, -1d4+10",
        "d%, 1d100",
        "2D% + 1, 2d100+1",
        "4d6dl1, 4d6kh3",
        "4d6 DL, 4d6kh3",
        "4d6dh1, 4d6kl3",
        "2d6*2, 2d6*2",
        "2d6 X 2, 2d6*2",
        "10×1d4, 1d4*10",
        "2d6+1*2, 2d6+2",
        "(2d6+1)*2, 2d6*2+2",
        "1d20-(1d4-1)x3, 1d20-1d4*3+3",
        "1d20 − 1, 1d20-1",
        "1d20–1d4, 1d20-1d4",
        "1d20\u00a0—\u202f2, 1d20-2",
        "+3, 3"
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
                "1d6*1d4",
                "1d6*0",
                "1d6*",
                "1d6-",
                "1d6+--1",
                "(1d6",
                "1d6)",
                "2(1d6)",
                "4d6dl4",
                "8d6 d4",
                "d%5",
                "2d6 fire",
                "1000d1000*2",
                "65536*65536",
                "d6*65536*65536",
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
            faces[new SeededRandom(1).keyed(key).keyed("fire-save").below(20)]++;
        }
        assertThat(Arrays.stream(faces)).allSatisfy(count -> assertThat(count).isBetween(1830, 2170));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2d6+1", "1d20-1d4", "4d6dl1", "4d6dh2-3", "2d6*2", "5-2d4kh1*3+d6", "-3d4*2+d4*6", "7"})
    void theRangeAndTheAverageAreThoseOfEveryPossibleThrow(String typed) {
        Dice dice = Dice.parse(typed);
        List<List<Integer>> all = List.of(List.of());
        for (DicePool pool : dice.pools()) {
            for (int i = 0; i < pool.count(); i++) {
                all = all.stream()
                        .flatMap(faces -> IntStream.rangeClosed(1, pool.sides())
                                .mapToObj(face -> Stream.concat(faces.stream(), Stream.of(face))
                                        .toList()))
                        .toList();
            }
        }
        IntSummaryStatistics values = all.stream().mapToInt(dice::value).summaryStatistics();
        assertThat(dice.lowest()).isEqualTo(values.getMin());
        assertThat(dice.highest()).isEqualTo(values.getMax());
        assertThat(dice.average()).isCloseTo(values.getAverage() + dice.constant(), within(1e-9));
        assertThat(all).allMatch(faces -> (dice.value(faces) - dice.lowest()) % dice.step() == 0);
        assertThat(Dice.parse(dice.toString())).isEqualTo(dice);
    }

    @Test
    void facesAreSubtractedMultipliedAndDropped() {
        assertThat(Dice.parse("1d20-1d4+9").value(List.of(14, 3))).isEqualTo(11);
        assertThat(Dice.parse("2d6*2").value(List.of(2, 5))).isEqualTo(14);
        assertThat(Dice.parse("4d6dl1").value(List.of(2, 5, 1, 6))).isEqualTo(13);
        assertThat(Dice.parse("4d6dh1").value(List.of(2, 5, 1, 6))).isEqualTo(8);
    }

    @Test
    void diceAreAddedNegatedAndDoubled() {
        assertThat(Dice.D20.plus(Dice.parse("1d4+1").negated())).hasToString("1d20-1d4-1");
        assertThat(Dice.parse("2d6-1d4+2d8kh1+3").doubledDice()).hasToString("4d6-2d4+2d8kh1+2d8kh1+3");
        assertThat(Dice.parse("1d1000*10").times(3000)).hasToString("100d1000*10");
        assertThat(Dice.parse("1000d1000dl1").average()).isCloseTo(500_498.4, within(0.1));
    }

    @Test
    void eachPoolKeepsItsOwnHighestOrLowest() {
        Dice dice = Dice.parse("3d6kh2 + 1d4 + 2d20kl1");
        assertThat(dice.kept(List.of(2, 6, 5, 3, 17, 9))).containsExactly(List.of(6, 5), List.of(3), List.of(9));
        assertThat(List.of(dice.lowest(), dice.highest())).containsExactly(4, 36);
    }
}
