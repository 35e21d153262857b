package flashover.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays each script in {@code cases/}, and compares each step's report with its {@code expect}. */
class CasesTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    static List<Path> cases() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/cases"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachStepGivesWhatTheRulesSay(Path file, @TempDir Path home) throws IOException {
        JsonNode script = JSON.readTree(file.toFile());
        List<JsonNode> expected = new ArrayList<>();
        for (JsonNode step : script.get("steps")) {
            ObjectNode expect = JSON.createObjectNode().putNull("refused");
            expected.add(
                    step.has("expect") ? expect.setAll((ObjectNode) ((ObjectNode) step).remove("expect")) : expect);
        }
        Run run = Run.of(home, "play", Files.writeString(home.resolve("script.json"), script.toString()), "--json");
        assertThat(run.err()).isEmpty();
        List<JsonNode> reports =
                JSON.readerFor(JsonNode.class).<JsonNode>readValues(run.out()).readAll();
        assertThat(reports).hasSameSizeAs(expected);
        Expectation expectation = new Expectation(reports);
        for (int step = 1; step <= reports.size(); step++) {
            expectation.check(step, expected.get(step - 1));
        }
    }
}
