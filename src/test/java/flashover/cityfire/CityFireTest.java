package flashover.cityfire;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.storage.Table;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CityFireTest {
    private static CityFire.Odds odds(int modifier, boolean onlyEscalates) {
        return new CityFire(Table.RULES, modifier, onlyEscalates).odds();
    }

    @Test
    void whenTheLastDieStandsTheOddsAreTheRulebooks() {
        assertThat(odds(0, false).outOf()).isEqualTo(1728);
        assertThat(odds(0, false).ways())
                .map(BigInteger::intValueExact)
                .containsExactly(249, 249, 249, 249, 249, 105, 93, 81, 69, 57, 45, 33);
        assertThat(odds(-3, false).outOf()).isEqualTo(1728);
        assertThat(odds(-3, false).ways())
                .map(BigInteger::intValueExact)
                .containsExactly(642, 210, 210, 210, 210, 66, 54, 42, 30, 18, 18, 18);
    }

    /** A first hour of k from 6 to 11 climbs to 12 with a chance of (13/12)^(11 - k) / 12. At -3, k is at most 9. */
    @ParameterizedTest
    @CsvSource({"0, 4826809", "-3, 1322425"})
    void whenItOnlyEscalatesTheCityIsEngulfedThisOften(int modifier, long ways) {
        CityFire.Odds odds = odds(modifier, true);
        assertThat(odds.ways().get(11).multiply(BigInteger.valueOf(35_831_808)))
                .isEqualTo(odds.outOf().multiply(BigInteger.valueOf(ways)));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, -1, -2, -3, -4, -5, -6})
    void theOddsAddUpToOne(int modifier) {
        assertThat(List.of(odds(modifier, false), odds(modifier, true)))
                .allSatisfy(odds -> assertThat(odds.ways().stream().reduce(BigInteger.ZERO, BigInteger::add))
                        .isEqualTo(odds.outOf()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
             0 | false | 5            | 5
            -3 | false | 2            | 1
            -3 | false | 8            | 5
             0 | false | 6, 6         | 6
             0 | false | 12, 2        | 2
             0 | false | 8, 9, 4      | 4
             0 | false | 6, 7, 8      | 8
            -3 | false | 9, 7, 11     | 11
             0 | true  | 12, 2        | 12
            -3 | true  | 12, 2        | 9
             0 | true  | 6, 7, 8, 9, 3 | 9
            """)
    void theResultGoesToTheLog(int modifier, boolean onlyEscalates, String dice, int result) {
        Table table = Table.room("")
                .play(
                        "city-fire",
                        "'modifier': %d, 'onlyEscalates': %b, 'dice': {'city-fire': [%s]}"
                                .formatted(modifier, onlyEscalates, dice));
        assertThat(table.said())
                .contains("City fire " + result + ":", "over " + result + " hour")
                .containsIgnoringCase(Table.RULES.cityResults().get(result - 1).name());
        assertThat(table.encounter()
                        .log()
                        .ofStep(table.encounter().steps())
                        .get(0)
                        .rolls())
                .map(roll -> String.valueOf(roll.natural()))
                .containsExactly(dice.split(", ", -1));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, -7})
    void aModifierOutOfRangeIsRefused(int modifier) {
        assertThat(Table.room("").refusal("city-fire", "'modifier': " + modifier))
                .contains("from -6 to 0");
    }
}
