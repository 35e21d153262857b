package flashover.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import flashover.common.Version;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** The app's own faults, newest first, in a file that a user can send. The packaged app has no console to show them. */
public final class ErrorLog extends Handler {
    static final int LONGEST_ENTRY = 20_000;
    static final int LONGEST_LOG = 100_000;

    /** Held so that its handler is not forgotten. */
    private static final Logger APP = Logger.getLogger("flashover");

    private final Path file;
    private String lastTrace = "";

    ErrorLog(Path file) {
        this.file = file;
    }

    public Path file() {
        return file;
    }

    /** From now until it is closed, it keeps whatever the app logs as an error. */
    public void listen() {
        APP.addHandler(this);
    }

    /** Empty if there has been no fault, or the file can't be read. */
    public String text() {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(LONGEST_LOG), UTF_8);
        } catch (IOException unreadable) {
            return "";
        }
    }

    @Override
    public void publish(LogRecord entry) {
        if (entry.getLevel().equals(Level.SEVERE) && entry.getThrown() != null) {
            add(entry.getThrown());
        }
    }

    /** Returns whether the fault is now in the file. One that comes again at every frame is written once. */
    public synchronized boolean add(Throwable fault) {
        String trace = StringUtils.abbreviateMiddle(ExceptionUtils.getStackTrace(fault), "\n...\n", LONGEST_ENTRY);
        if (trace.equals(lastTrace)) {
            return true;
        }
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            SafeWrite.replace(
                    file,
                    StringUtils.left(heading() + trace + "\n" + text(), LONGEST_LOG)
                            .getBytes(UTF_8));
            lastTrace = trace;
            return true;
        } catch (IOException unwritable) {
            return false;
        }
    }

    private static String heading() {
        return """
                %s, on the thread "%s"
                Flashover %s, Java %s (%s), JavaFX %s, %s %s (%s)
                """.formatted(
                        Instant.now().truncatedTo(ChronoUnit.SECONDS),
                        Thread.currentThread().getName(),
                        Version.number(),
                        Runtime.version(),
                        System.getProperty("java.vendor"),
                        System.getProperty("javafx.version", "not started"),
                        System.getProperty("os.name"),
                        System.getProperty("os.version"),
                        System.getProperty("os.arch"));
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        APP.removeHandler(this);
    }
}
