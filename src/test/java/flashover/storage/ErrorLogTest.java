package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ErrorLogTest {
    @TempDir
    Path folder;

    private ErrorLog log() {
        return new Home(folder.resolve("Flashover")).errorLog();
    }

    @Test
    void anErrorThatTheAppLogsIsKeptWithTheVersionTheSystemAndItsCauses() {
        ErrorLog log = log();
        System.Logger logger = System.getLogger(Autosave.class.getName());
        log.listen();
        try {
            logger.log(System.Logger.Level.DEBUG, "Harmless", new IOException("a held file"));
            assertThat(log.file()).doesNotExist();
            logger.log(System.Logger.Level.ERROR, "Planted", new IllegalStateException("outer", new Error("inner")));
        } finally {
            log.close();
        }
        assertThat(log().text())
                .contains("Flashover " + Version.number(), System.getProperty("os.name"))
                .contains("IllegalStateException: outer", "Caused by: java.lang.Error: inner", "ErrorLogTest.java:");
    }

    @Test
    void theNewestFaultComesFirstAndTheOldestAreDropped() {
        ErrorLog log = log();
        for (int i = 0; i < 10; i++) {
            log.add(new IllegalStateException("fault " + i + "x".repeat(2 * ErrorLog.LONGEST_ENTRY)));
        }
        assertThat(log.file())
                .content()
                .hasSize(ErrorLog.LONGEST_LOG)
                .containsSubsequence("fault 9", "fault 8", "fault 7")
                .doesNotContain("fault 0");
    }

    @Test
    void aFaultThatKeepsComingIsWrittenOnce() {
        ErrorLog log = log();
        for (int frame = 0; frame < 3; frame++) {
            log.add(new IllegalStateException("every frame"));
        }
        assertThat(log.text()).containsOnlyOnce("every frame");
    }

    @Test
    void aHomeThatCannotBeWrittenIsNoSecondFault() throws IOException {
        Files.writeString(folder.resolve("Flashover"), "a file where the folder should be");
        assertThat(log().add(new IllegalStateException())).isFalse();
        assertThat(log().text()).isEmpty();
    }
}
