package flashover.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonDocumentTest {
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"name\": \"José\"",
                "\"name\": \"Ayla’s\"",
                "\"é\": 1",
                "// café",
                "/* À€ */",
                "\"name\": \"À€\"",
                "é"
            })
    void otherEncodingsAreRefusedByTheirLine(String third) {
        for (String end : new String[] {"\n", "\r\n", "\r"}) {
            byte[] bytes = String.join(end, "{", "", third, "}").getBytes(WINDOWS);
            assertThatThrownBy(() -> JsonDocument.of("house.json", bytes))
                    .isInstanceOf(BadFile.class)
                    .hasMessageStartingWith("house.json, line 3: not UTF-8");
        }
    }

    @Test
    void houseRulesAndScriptsAreBothChecked(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), "\n".repeat(9000) + "{} // José", ISO_8859_1);
        assertThatThrownBy(() -> RulesFiles.with(folder)).hasMessageContaining("line 9001: not UTF-8");
        assertThatThrownBy(() -> Script.read(file, Table.RULES)).hasMessageContaining("line 9001: not UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkIsAccepted(String encoding) {
        byte[] bytes = "\uFEFF{\"name\": \"José 🔥\"}".getBytes(Charset.forName(encoding));
        assertThat(JsonDocument.of("a", bytes).root().path("name").asText()).isEqualTo("José 🔥");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `"a": 1, "a": 2}`       | "a" is given twice
            `"a": 1, "a": 2 "b"}`   | "a" is given twice
            `"a": 1 "b": 2}`        | near column 8, look for a missing or extra comma
            `"a": [1}`              | near column 8
            `"a": NaN}`             | near column
            `"a": fire}`            | text without straight double quotes
            `“a”: 1}`               | text without straight double quotes
            `"a": "C:\\maps"}`      | bracket or \\
            `"a": "one\ttwo"}`      | an invisible character
            `"a": 1} {}`            | there is more after the last closing bracket
            `"a": 1}}`              | near column 8
            `"a": [1,`              | it ends too soon
            `"a": "b`               | it ends too soon
            """)
    void badJsonIsToldInPlainWords(String second, String message) {
        assertThatThrownBy(() -> JsonDocument.of("a", ("{\n" + second).getBytes(UTF_8)))
                .hasMessageStartingWith("a, line 2: not valid JSON: ")
                .hasMessageContaining(message);
    }

    @Test
    void aLineEndIsBlamedOnlyInsideQuotes() {
        assertThatThrownBy(() -> JsonDocument.of("a", "{\"a\": \"b\n}".getBytes(UTF_8)))
                .hasMessageContainingAll("line 1", "a line break inside quotes");
        assertThatThrownBy(() -> JsonDocument.of("a", "{\"a\": fire\n}".getBytes(UTF_8)))
                .hasMessageContainingAll("line 1", "without straight double quotes");
        assertThatThrownBy(() -> JsonDocument.of("a", "{\"a\": NaN\n}".getBytes(UTF_8)))
                .hasMessageContaining("an unfinished value");
    }

    @Test
    void endlessNestingIsRefused() {
        assertThatThrownBy(() -> JsonDocument.of("a", "[".repeat(5000).getBytes(UTF_8)))
                .hasMessageContaining("nested too deeply");
    }
}
