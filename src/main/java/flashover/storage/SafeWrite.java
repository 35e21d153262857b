package flashover.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces a file so that a crash at any moment leaves either the old one or the new one, whole. */
final class SafeWrite {
    private static final Pattern DRAFT = Pattern.compile("\\.flashover-(\\d{1,18})-\\d+\\.tmp");
    private static final int MOVE_ATTEMPTS = 5;
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(40);

    private SafeWrite() {}

    static void replace(Path file, byte[] bytes) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("a folder is where the file should be");
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("it is a device or a pipe, not a file");
        }
        Path beside = file.resolveSibling(".flashover-"
                + ProcessHandle.current().pid() + "-" + Thread.currentThread().getId() + ".tmp");
        sweep(requireNonNull(beside.toAbsolutePath().getParent()));
        try {
            Files.write(
                    beside,
                    bytes,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.SYNC);
            move(beside, file);
        } catch (IOException failure) {
            discard(beside);
            throw failure;
        }
    }

    /** For a file that only takes up room, and so is not worth failing over. */
    static void discard(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException held) {
            System.getLogger(SafeWrite.class.getName())
                    .log(System.Logger.Level.DEBUG, "It is left for next time", held);
        }
    }

    /** Clears away what processes were writing when they were killed. */
    private static void sweep(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Matcher draft = DRAFT.matcher(file.getFileName().toString());
                if (draft.matches()
                        && ProcessHandle.of(Long.parseLong(draft.group(1))).isEmpty()) {
                    discard(file);
                }
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            System.getLogger(SafeWrite.class.getName())
                    .log(System.Logger.Level.DEBUG, "The write may still work", unlisted);
        }
    }

    /** For one of the user's own small files. Throws BadFile. */
    static void json(Path file, Object contents) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            replace(file, Json.readable(contents));
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    /** On Windows a virus scanner can hold either file for a moment. */
    private static void move(Path from, Path to) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException held) {
                if (attempt == MOVE_ATTEMPTS) {
                    throw held;
                }
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
    }
}
