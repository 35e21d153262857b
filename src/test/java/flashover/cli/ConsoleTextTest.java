package flashover.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.OperatingSystem;
import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class ConsoleTextTest {
    private static final Charset CONSOLE = Charset.forName("cp437");

    private static Charset charset(OperatingSystem system, String property, String value) {
        Properties java = new Properties();
        java.setProperty("native.encoding", "Cp1252");
        java.setProperty(property, value);
        return ConsoleText.charset("stdout", system, java);
    }

    @Test
    void aWindowsConsoleGetsItsOwnCodePage() {
        assertThat(charset(OperatingSystem.WINDOWS, "sun.stdout.encoding", "cp437"))
                .isEqualTo(CONSOLE);
        assertThat(charset(OperatingSystem.WINDOWS, "stdout.encoding", "cp437")).isEqualTo(CONSOLE);
    }

    @Test
    void filesPipesAndOtherSystemsGetUtf8() {
        assertThat(charset(OperatingSystem.WINDOWS, "stdout.encoding", "Cp1252"))
                .isEqualTo(UTF_8);
        assertThat(charset(OperatingSystem.WINDOWS, "sun.stderr.encoding", "cp437"))
                .isEqualTo(UTF_8);
        assertThat(charset(OperatingSystem.WINDOWS, "sun.stdout.encoding", "cp65001"))
                .isEqualTo(UTF_8);
        assertThat(charset(OperatingSystem.LINUX, "stdout.encoding", "ANSI_X3.4-1968"))
                .isEqualTo(UTF_8);
    }

    @Test
    void signsThatTheCodePageLacksArePlain() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (PrintWriter out = ConsoleText.writer(bytes, CONSOLE)) {
            out.printf("%s · 2 × “Bite” −1", "José");
        }
        assertThat(bytes.toString(CONSOLE)).isEqualTo("José · 2 x 'Bite' -1");
    }
}
