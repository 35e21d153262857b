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
    private static final Pattern DRAFT = Pattern.compile("\\.flashover-(\\d{1,18})-\\d+\\.tmp");
    /** A usual save fits, and so waits for the disk once. A long game's is never held whole, which would keep the collector busy. */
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
    static long replaceUnchanged(Path file, @Nullable Long seen, Source contents) throws IOException {
        Checksum sum = new CRC32C();
        replace(file, out -> {
            contents.writeTo(new CheckedOutputStream(out, sum));
            // As late as can be, since a long game takes a while to write.
            if (changed(file, seen)) {
                throw new IOException("something else has just changed it");
            }
        });
        return sum.getValue();
    }

    static boolean changed(Path file, @Nullable Long seen) throws IOException {
        Long now = checksum(file);
        return now != null && !now.equals(seen);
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
        Path beside = file.resolveSibling(".flashover-"
                + ProcessHandle.current().pid() + "-" + Thread.currentThread().getId() + ".tmp");
        sweep(requireNonNull(beside.toAbsolutePath().getParent()));
        try {
            try (OutputStream out = new BufferedOutputStream(
                    Files.newOutputStream(beside, CREATE, TRUNCATE_EXISTING, WRITE, SYNC), BUFFER_BYTES)) {
                contents.writeTo(out);
            }
            move(beside, file);
        } catch (IOException | RuntimeException failure) {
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
