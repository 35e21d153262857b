package flashover.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"format": 3, "encounter": {}}          | saved by a newer Flashover, in format 3
            {"format": 1, "encounter": {"name": "A  | it ends too soon
            {"format": 1, "encounter": {}}          | a value is missing
            """)
    void aSaveThatCannotBeOpenedIsOneLineAndStatusTwo(String save, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("encounter.json"), save);
        Run run = Run.of(folder, "show", file);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).startsWith(file.toString()).contains(cause);
        assertThat(file).hasContent(save);
    }

    @Test
    void nothingNeedsAHomeButSavingThere() throws IOException {
        Path home = Files.createFile(folder.resolve("in the way")).resolve("Flashover");
        Path script = Files.writeString(folder.resolve("script.json"), "{\"map\": [\"...\"], \"steps\": []}");
        assertThat(Run.of(home, "check").status()).isZero();
        assertThat(Run.of(home, "show", "src/test/resources/maps/keep.dd2vtt").status())
                .isZero();
        Run saving = Run.of(home, "play", script, "--save", home.resolve("game.json"));
        assertThat(saving.status()).isEqualTo(2);
        assertThat(saving.err())
                .hasLineCount(1)
                .startsWith(home.resolve("game.json").toString());
    }
}
