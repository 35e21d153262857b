package flashover.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.grid.Area;
import flashover.grid.Square;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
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
        List<String> reports = run.out().lines().toList();
        assertThat(run.err()).isEmpty();
        assertThat(reports).hasSameSizeAs(expected);
        for (int i = 0; i < reports.size(); i++) {
            compare(expected.get(i), JSON.readTree(reports.get(i)), "step " + (i + 1));
        }
    }

    private static void compare(JsonNode want, JsonNode got, String where) {
        if (want.isNull() || where.endsWith(".refused")) {
            assertThat(got.isNull() || got.isMissingNode())
                    .as(where + ": " + got)
                    .isEqualTo(want.isNull());
        } else if (want.isObject()) {
            want.properties().forEach(field -> {
                switch (field.getKey()) {
                    case "count" ->
                        assertThat(got.size())
                                .as(where)
                                .isEqualTo(field.getValue().intValue());
                    case "has" -> assertThat(members(got)).as(where).containsAll(members(field.getValue()));
                    case "lacks" ->
                        assertThat(members(got)).as(where).doesNotContainAnyElementsOf(members(field.getValue()));
                    case "picture" -> comparePicture(field.getValue(), got.path("squares"), where);
                    default -> compare(field.getValue(), got.path(field.getKey()), where + "." + field.getKey());
                }
            });
        } else if (want.isArray() && got.isArray() && !where.endsWith(".order")) {
            assertThat(members(got)).as(where).isEqualTo(members(want));
        } else {
            assertThat((Object) got).as(where).isEqualTo(want);
        }
    }

    private static Set<String> members(JsonNode list) {
        Set<String> members = new TreeSet<>();
        list.fieldNames().forEachRemaining(members::add);
        for (JsonNode item : list.isArray() ? list : List.<JsonNode>of()) {
            if (item.asText().contains(":")) {
                Area.parse(item.asText()).forEach(square -> members.add(square.toString()));
            } else {
                members.add(item.asText());
            }
        }
        return members;
    }

    /** Each covered square is drawn as its height in base 36, or as * for any height. */
    private static void comparePicture(JsonNode rows, JsonNode squares, String where) {
        Set<String> drawn = new TreeSet<>();
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y).asText();
            for (int x = 0; x < row.length(); x++) {
                String square = new Square(x, y).toString();
                if ("#.,".indexOf(row.charAt(x)) < 0) {
                    drawn.add(square);
                }
                if (Character.isLetterOrDigit(row.charAt(x))) {
                    assertThat(squares.path(square).intValue())
                            .as(where + " " + square)
                            .isEqualTo(Character.digit(row.charAt(x), 36));
                }
            }
        }
        assertThat(members(squares)).as(where).isEqualTo(drawn);
    }
}
