package flashover.storage;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Checksum;
import org.jspecify.annotations.Nullable;

/** Replaces a file so that a crash at any moment leaves either the old one or the new one, whole. */
final class SafeWrite {
    private static final Pattern TEMP_FILE = Pattern.compile("\\.flashover-(\\d{1,18})-\\d+\\.tmp");
    /** A usual save fits, and so takes one synchronous write. A larger one is written in pieces, to spare memory. */
    static final int BUFFER_BYTES = 256 * 1024;

    private static final int MOVE_ATTEMPTS = 5;
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(40);

    private SafeWrite() {}

    @FunctionalInterface
    interface Source {
        void writeTo(OutputStream out) throws IOException;
    }

    static void replace(Path file, byte[] bytes) throws IOException {
        replace(file, out -> out.write(bytes));
    }

    /** Replaces it only if it still has the {@link #checksum} that was last seen, or is not there. Returns its new one. */
    static long replaceUnchanged(Path file, @Nullable Long lastChecksum, Source contents) throws IOException {
        Checksum sum = new CRC32C();
        replace(file, out -> {
            contents.writeTo(new CheckedOutputStream(out, sum));
            // It is checked just before the move, since a long game takes a while to write.
            if (changed(file, lastChecksum)) {
                throw new IOException("something else has just changed it");
            }
        });
        return sum.getValue();
    }

    static boolean changed(Path file, @Nullable Long lastChecksum) throws IOException {
        Long now = checksum(file);
        return now != null && !now.equals(lastChecksum);
    }

    /** Null if there is no such file. Dates are no guide: syncing and copying keep them or change them at will. */
    static @Nullable Long checksum(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return null;
        }
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
            in.transferTo(OutputStream.nullOutputStream());
            return in.getChecksum().getValue();
        }
    }

    static void replace(Path file, Source contents) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("a folder is where the file should be");
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("it is a device or a pipe, not a file");
        }
        Path tempFile = file.resolveSibling(".flashover-"
                + ProcessHandle.current().pid() + "-" + Thread.currentThread().getId() + ".tmp");
        deleteStaleTempFiles(requireNonNull(tempFile.toAbsolutePath().getParent()));
        try {
            try (OutputStream out = new BufferedOutputStream(
                    Files.newOutputStream(tempFile, CREATE, TRUNCATE_EXISTING, WRITE, SYNC), BUFFER_BYTES)) {
                contents.writeTo(out);
            }
            move(tempFile, file);
        } catch (IOException | RuntimeException failure) {
            discard(tempFile);
            throw failure;
        }
    }

    /** Deletes a file that is no longer needed. A failure is ignored, since it only wastes space. */
    static void discard(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException held) {
            System.getLogger(SafeWrite.class.getName())
                    .log(System.Logger.Level.DEBUG, "It is left for next time", held);
        }
    }

    /** Deletes the temporary files of processes that were killed while writing. */
    private static void deleteStaleTempFiles(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Matcher name = TEMP_FILE.matcher(file.getFileName().toString());
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    discard(file);
                }
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            System.getLogger(SafeWrite.class.getName())
                    .log(System.Logger.Level.DEBUG, "The write may still work", unlisted);
        }
    }

    /** Writes a small value, such as the preferences, as readable JSON. Throws BadFile. */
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
