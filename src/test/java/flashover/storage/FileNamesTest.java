package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileNamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            The Weaver's House   | The Weaver's House.json
            ../Inn: "cellar"?    | Inn cellar.json
            C:\\temp\\*          | C temp.json
            con                  | _con.json
            NUL.txt              | _NUL.txt.json
            Café 🔥...           | Café 🔥.json
            ???                  | encounter.json
            """)
    void aNameIsSafeOnEverySystem(String title, String file) {
        assertThat(FileNames.json(title)).isEqualTo(file);
    }

    @Test
    void aLongNameIsCutBetweenCharacters() {
        assertThat(FileNames.json("a" + "🔥".repeat(100))).isEqualTo("a" + "🔥".repeat(39) + ".json");
    }

    @Test
    void theExtensionIsAddedWithoutTakingAnotherFilesName(@TempDir Path folder) throws IOException {
        assertThat(FileNames.withJson(folder.resolve("v1.2"))).hasFileName("v1.2.json");
        Path there = Files.createFile(folder.resolve("inn.json"));
        assertThat(FileNames.withJson(folder.resolve("inn"))).hasFileName("inn 2.json");
        assertThat(FileNames.withJson(there)).isEqualTo(there);
        assertThat(FileNames.withJson(folder.resolve("INN.JSON"))).hasFileName("INN.JSON");
    }
}
