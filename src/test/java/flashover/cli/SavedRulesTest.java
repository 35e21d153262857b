package flashover.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedRulesTest {
    @TempDir
    Path folder;

    private Path write(String file, String json) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        return Files.writeString(folder.resolve(file), json.replace('\'', '"'));
    }

    @Test
    void aSavePlaysByItsOwnHouseRulesInAnyHome() throws IOException {
        Path rules = write(
                        "mine/rules/house.json",
                        "{'fire': {'save': {'dc': 19}}, 'hazards': [{'id': 'acid-river', 'traits': {'name': 'Vinegar'}}]}")
                .getParent();
        Path script =
                write("script.json", "{'map': ['.....'], 'steps': [{'do': 'ignite', 'at': 'C1'}, {'do': 'start'}]}");
        Path save = folder.resolve("save.json");
        Path other = folder.resolve("other");
        assertThat(Run.of(other, "play", script, "--rules", rules, "--save", save)
                        .status())
                .isZero();

        assertThat(Run.of(folder.resolve("mine"), "show", save).err()).isEmpty();
        for (String command : new String[] {"show", "forecast"}) {
            Run elsewhere = Run.of(other, command, save);
            assertThat(elsewhere.err()).contains("fire, save, dc: 19 in this encounter", "Vinegar");
            assertThat(elsewhere.out())
                    .isEqualTo(Run.of(folder.resolve("mine"), command, save).out());
        }
        write("other/rules/broken.json", "{");
        assertThat(Run.of(other, "show", save).status()).isZero();
    }

    @Test
    void checkNamesAConflictCopy() throws IOException {
        write("rules/house.sync-conflict-20270102-101500-ABCDEFG.json", "{}");
        assertThat(Run.of(folder, "check").err()).contains("sync-conflict", "left out");
    }
}
