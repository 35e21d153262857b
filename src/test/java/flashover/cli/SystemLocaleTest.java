package flashover.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A shell makes the names, since the tests may themselves be running in a locale that can't. */
@EnabledOnOs(OS.LINUX)
class SystemLocaleTest {
    private static final String UTF_8_NAME = "Jos\\303\\251";
    private static final String LATIN_1_NAME = "Jos\\351";

    @TempDir
    Path folder;

    /** Runs shell commands with {@code LC_ALL=C}, beside a home folder {@code $name} that has a script and a bad house rule. */
    private String run(String name, String commands) throws IOException {
        Files.writeString(folder.resolve("script.json"), """
                {"map": ["..."], "steps": [{"do": "add", "name": "Ayla", "at": "A1"}]}""");
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", """
                name=$(printf '%s')
                mkdir -p "$name/Flashover/rules" && cp script.json "$name/$name.json" && cp script.json "$name"
                echo '{"fyre": {}}' > "$name/Flashover/rules/house.json"
                app() { home=$1; shift; "$JAVA" -XX:TieredStopAtLevel=1 -Duser.home="$home" flashover.Main "$@"; echo "exit $?"; }
                %s""".formatted(name, commands));
        String classes = Stream.of(System.getProperty("java.class.path").split(":"))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(joining(":"));
        shell.environment()
                .putAll(Map.of(
                        "LC_ALL", "C", "JAVA", System.getProperty("java.home") + "/bin/java", "CLASSPATH", classes));
        Process process =
                shell.directory(folder.toFile()).redirectErrorStream(true).start();
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }

    @Test
    void theHomeFolderIsFound() throws IOException {
        assertThat(run(UTF_8_NAME, "app \"$PWD/$name\" play script.json"))
                .contains("José/Flashover/rules/house.json, line 1", "exit 2");
    }

    @Test
    void soAreFileArgumentsAndTheWorkingFolder() throws IOException {
        assertThat(run(UTF_8_NAME, "app /none play \"$name/$name.json\"")).contains("Ayla", "exit 0");
        assertThat(run(UTF_8_NAME, "cd \"$name\"; app /none play script.json")).contains("Ayla", "exit 0");
    }

    @Test
    void aNameThatMavenLostIsRefused() throws IOException {
        assertThat(run(UTF_8_NAME, "app \"$PWD/Jos??\" play script.json"))
                .contains("Java can't read this name", "exit 2");
    }

    @Test
    void aNameThatIsNotUtf8EitherIsRefusedAndNoOtherFolderIsMade() throws IOException {
        String said = run(LATIN_1_NAME, "app \"$PWD/$name\"; app /none --home \"$name\"; ls | wc -l");
        assertThat(said.lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("Java can't read this name"),
                        line -> assertThat(line).isEqualTo("exit 2"),
                        line -> assertThat(line)
                                .contains("Java can't read this name")
                                .doesNotContain("Exception"),
                        line -> assertThat(line).isEqualTo("exit 2"),
                        line -> assertThat(line).isEqualTo("2"));
    }
}
