package flashover.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CityFireCommandTest {
    @TempDir
    Path home;

    private Run run(String options) {
        return Run.of(home, (Object[]) ("city-fire " + options).split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --dice 8,9,4                  | {"result":4,"hours":4,"rolls":[8,9,4]}
            --dice 8,9,4 --only-escalates | {"result":9,"hours":9,"rolls":[8,9,4]}
            --dice 8 --modifier -3        | {"result":5,"hours":5,"rolls":[8]}
            """)
    void typedDiceGiveTheResult(String options, String json) {
        Run run = run(options + " --json");
        assertThat(run.status()).isZero();
        assertThat(run.out()).isEqualToIgnoringWhitespace(json);
    }

    @Test
    void diceThatAreNotGivenAreRolled() {
        assertThat(run("--dice 12 --json").out())
                .containsPattern("\"result\":(\\d+),\"hours\":\\1,\"rolls\":\\[12,\\1]");
    }

    @Test
    void inWordsItSaysWhatIsLeftAndTheSignsOfArson() {
        assertThat(run("--dice 1").out()).contains("1: A scare. It burns for 1 hour.", "signs of arson");
    }

    @Test
    void onAMapItListsWhatHasCaughtByEachHour() {
        assertThat(run("--map src/test/resources/maps/hamlet.json --at 2 --dice 7,7 --json")
                        .out())
                .containsPattern("\"buildings\":6,\"burnt\":\\[(\\[2],){5}\\[(2,0(,\\d)+)],\\[\\2,\\d]]");
    }

    @Test
    void theOddsAreListedForEachResult() {
        assertThat(run("--odds").out()).hasLineCount(12).containsSubsequence(" 1   14.41%", "12    1.91%");
        assertThat(run("--odds --modifier -3 --json").out())
                .matches("\\{\"odds\":\\[0\\.371527\\d+(,0\\.\\d+){10},0\\.010416\\d+]}\\s*");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --modifier 1    | from -6 to 0, not 1
            --modifier -7   | from -6 to 0, not -7
            --dice 13       | from 1 to 12, not 13
            --dice 3,4      | the 4 is left unused
            --at 3          | --at needs a --map
            --map src/test/resources/maps/hamlet.json --at 6 | from 0 to 5, not 6
            --map src/test/resources/maps/crypt.json         | not a town
            --odds --dice 3 | --odds takes no --dice
            """)
    void badInputGetsOnePlainMessage(String options, String message) {
        Run run = run(options);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message).doesNotContain("Exception");
    }
}
