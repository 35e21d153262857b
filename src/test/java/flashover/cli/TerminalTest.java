package flashover.cli;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.storage.SaveFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
    private static final String STEPS = """
            {'do': 'add', 'name': 'Ayla', 'at': 'A1', 'hp': 20, 'initiative': 12},
            {'do': 'ignite', 'at': 'B1'},
            {'do': 'start', 'dice': {'spread': [7]}},
            {'do': 'next', 'dice': {'fire-save:Ayla': [4], 'fire-damage': [3]}},
            {'do': 'douse', 'at': 'C1'}""";

    @TempDir
    Path home;

    private Path script(String steps) throws IOException {
        String script = "{'map': ['...,'], 'edges': {'C1|D1': 'door'}, 'off': ['smoke'],\n'steps': [\n" + steps + "]}";
        return Files.writeString(home.resolve("script.json"), script.replace('\'', '"'));
    }

    @Test
    void playPrintsTheLogAndTheMapAndCanSaveTheResult() throws IOException {
        Run run = Run.of(home, "play", script(STEPS), "--save", home.resolve("saved.json"));
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .containsSubsequence(
                        "Round 1",
                        "The fire gains 1 square",
                        "Ayla is burned: 3 fire (Dex 4 against DC 13 · d4: 3)",
                        "Refused: C1 is not burning.",
                        "1 A * .+,",
                        "Ayla · A1 · 17/20 hp");
        assertThat(SaveFile.read(home.resolve("saved.json"))
                        .find("Ayla")
                        .health()
                        .hp())
                .isEqualTo(17);
    }

    @Test
    void aScriptAsPeopleTypeItGivesTheSameReports() throws IOException {
        String clean = Run.of(home, "play", script(STEPS), "--json").out();
        String typed = STEPS.replace("'do': 'add'", "'Do': 'Add '")
                .replace("'B1'", "' b1'")
                .replace("fire-save:Ayla", "Fire Save: ayla")
                .replace("\n", " // a note\r\n");
        assertThat(Run.of(home, "play", script(typed + ","), "--json").out())
                .isEqualTo(clean)
                .hasLineCount(5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `{'do': 'strat'}`                                   | unknown step "strat"; did you mean "start"?
            `{'do': 'ignite', 'att': 'A1'}`                     | unknown field "att"; did you mean "at"?
            `{'do': 'ignite'}`                                  | (steps #1, at): a value is missing
            `{'do': 'ignite', 'at': '1A'}`                      | "1A" is not a square
            `{'do': 'add', 'name': 'A', 'hp': -3}`              | hp must be from 1
            `{'do': 'add', 'name': 'A', 'hp': 2.5}`             | (steps #1, hp): expected a whole number
            `{'do': 'add', 'name': 'A', 'immune': ['fier']}`    | did you mean "fire"?
            `{'do': 'add', 'name': 'A', 'saves': {'dax': 1}}`   | did you mean "dex"?
            `{'do': 'condition', 'who': 'A', 'add': 'pron'}`    | did you mean "prone"?
            `{'do': 'wind', 'at': 'A1', 'dice': {'wind': [5]}}` | 1d4 can't show 5
            `{'do': 'start', 'dice': {'spread': [1]}}`          | left unused
            `{'do': 'heal', 'who': 'A', 'amount': ''}`          | expected a whole number
            `{'do': 'door', 'edge': 'C1-D1', 'open': true}`     | is not an edge like
            `{'do': 'add', 'from': 'Magmen'}`                   | did you mean "Magmin"?
            `{'do': 'building', 'structure': 'smal-shop'}`      | did you mean "small-shop"?
            `7`                                                 | expected fields
            """)
    void badInputGetsOneMessageThatNamesThePlace(String step, String message) throws IOException {
        Run run = Run.of(home, "play", script(step));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("script.json, line 3", message);
    }

    @Test
    void aRaggedMapOrAMissingFileIsBadInput() throws IOException {
        Path ragged = Files.writeString(home.resolve("ragged.json"), "{\"steps\": [],\n\"map\": [\"...\", \"..\"]}");
        assertThat(Run.of(home, "play", ragged).err()).contains("line 2 (map): row 2 has 2 squares, but row 1 has 3");
        assertThat(Run.of(home, "play", home.resolve("none.json")).err()).contains("none.json: no such file");
    }

    @Test
    void savingNeverOverwritesTheScript() throws IOException {
        Path script = script(STEPS);
        assertThat(Run.of(home, "play", script, "--save", script).status()).isEqualTo(2);
        assertThat(script).content().contains("steps");
    }

    @Test
    void checkAndPlayUseTheRulesInTheHomeFolder() throws IOException {
        assertThat(Run.of(home, "check").status()).isZero();
        Path house = Files.createDirectory(home.resolve("rules")).resolve("House.JSON");
        Files.writeString(house, "{\"fire\": {\"save\": {\"dc\": 4}}}");
        assertThat(Run.of(home, "check").out()).contains("House.JSON");
        assertThat(Run.of(home, "play", script(STEPS)).out()).contains("Ayla is singed: 1 fire");
        Files.writeString(house, "{\"fier\": {}}");
        assertThat(Run.of(home, "check")).satisfies(run -> {
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("did you mean \"fire\"?");
        });
    }
}
