package flashover.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForecastCommandTest {
    @TempDir
    Path home;

    private Path save;

    @BeforeEach
    void playAndSave() throws IOException {
        Path script = Files.writeString(home.resolve("script.json"), """
                {"map": [".....", ".....", ".....", "#####", "....."], "steps": [
                  {"do": "ignite", "at": "C2"},
                  {"do": "hazard", "kind": "raging-river", "name": "Flood", "origin": "A5", "heading": "east", "speed": 5}]}""");
        save = home.resolve("save.json");
        assertThat(Run.of(home, "play", script, "--save", save).status()).isZero();
    }

    @Test
    void jsonGivesTheChanceOfEachSquareAndLeavesTheSaveAlone() throws IOException {
        String before = Files.readString(save);
        JsonNode report = new ObjectMapper()
                .readTree(Run.of(home, "forecast", save, "--json").out());

        assertThat(report.fieldNames()).toIterable().containsExactly("fire", "hazards");
        assertThat(report.get("fire")).hasSize(9);
        assertThat(report.at("/fire/B1").asDouble()).isCloseTo(1 / 8.0, Offset.offset(0.021));
        assertThat(report.at("/hazards/Flood/B5").asDouble()).isEqualTo(1);
        assertThat(report.at("/hazards/Flood/C5").asDouble()).isCloseTo(1 / 3.0, Offset.offset(0.03));
        assertThat(save).hasContent(before);
    }

    @Test
    void textIsATableOfPercentages() {
        assertThat(Run.of(home, "forecast", save, "--rounds", 4, "--runs", 50).out())
                .containsIgnoringNewLines(
                        "after 4 more rounds, from 50 futures",
                        "Flood, %      A   B   C   D   E  5 100 100 100 100 100");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--rounds=0", "--rounds=101", "--rounds=soon", "--runs=0", "--runs=-1", "--runs=1000001"})
    void aBadOptionIsOneMessageThatNamesIt(String option) {
        Run run = Run.of(home, "forecast", save, option);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(option.substring(0, option.indexOf('=')));
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aFileThatIsNoSaveIsRefused() {
        Run run = Run.of(home, "forecast", home.resolve("script.json"));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("script.json: not a saved encounter");
    }
}
