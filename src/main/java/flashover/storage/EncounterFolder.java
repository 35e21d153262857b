package flashover.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import flashover.encounter.Encounter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One encounter's folder: its save, restore points and undo history, and the lock that keeps a second window from
 * writing there. A conflict copy that a syncing service left beside the save is also one of these, and shares the path until it is moved.
 */
public final class EncounterFolder {
    private static final String SAVE = "encounter.json";
    /** Holds when it was last opened. The save doesn't, since rewriting that for nothing would make syncing conflict. */
    private static final String OPENED = "opened";
    /** An empty file that marks the second version of an encounter, until the GM renames it. */
    private static final String CONFLICT = "conflict";

    private final Path path;
    private final Path save;
    private final LogText log = new LogText();
    private @Nullable FileChannel lock;
    /** The checksum of the save as this window last read or wrote it. */
    private @Nullable Long lastChecksum;

    EncounterFolder(Path path) {
        this(path, path.resolve(SAVE));
    }

    private EncounterFolder(Path path, Path save) {
        this.path = path;
        this.save = save;
    }

    public Path path() {
        return path;
    }

    public Path save() {
        return save;
    }

    public Encounter read() {
        return SaveFile.read(save);
    }

    /** The encounter for drawing, which may lack its log. */
    public Encounter scene() {
        return SaveFile.scene(save);
    }

    public boolean isConflictCopy() {
        return !hasOwnFolder() || Files.exists(path.resolve(CONFLICT));
    }

    /** Renames it while no window has it open. Its history stays as it is. */
    public void rename(String name) {
        withLock(() -> {
            write(named(readToChange(), name));
            if (hasOwnFolder()) {
                SafeWrite.discard(path.resolve(CONFLICT));
            }
        });
    }

    static SaveFile.Contents named(SaveFile.Contents saved, String name) {
        return new SaveFile.Contents(
                SaveFile.FORMAT, saved.history(), saved.encounter().named(name), saved.houseRules(), null, List.of());
    }

    boolean hasOwnFolder() {
        return save.equals(path.resolve(SAVE));
    }

    List<EncounterFolder> conflictCopies() {
        return ConflictCopies.of(save).stream()
                .map(file -> new EncounterFolder(path, file))
                .toList();
    }

    /** Reads the save and notes its checksum, so that a later write can tell whether something else has changed it. */
    SaveFile.Contents readToChange() {
        try {
            lastChecksum = SafeWrite.checksum(save);
        } catch (IOException failure) {
            throw BadFile.of(save, failure);
        }
        return SaveFile.contents(save);
    }

    boolean changedElsewhere() throws IOException {
        return SafeWrite.changed(save, lastChecksum);
    }

    void write(SaveFile.Contents contents) throws IOException {
        lockOrThrow();
        lastChecksum = SafeWrite.replaceUnchanged(save, lastChecksum, Json.readable(contents, log));
    }

    void writeRestorePoint(String name, SaveFile.Contents contents) throws IOException {
        restorePoints().write(name, contents, log);
    }

    void markOpened(Instant now) throws IOException {
        SafeWrite.replace(path.resolve(OPENED), now.toString().getBytes(UTF_8));
    }

    /** The start of 1970 if it has never been opened. */
    Instant opened() {
        try {
            return hasOwnFolder()
                    ? Instant.parse(Files.readString(path.resolve(OPENED)).strip())
                    : Instant.EPOCH;
        } catch (IOException | DateTimeParseException unknown) {
            return Instant.EPOCH;
        }
    }

    /** Copies the history into an empty folder, and marks that as a conflict copy. */
    void copyAsConflict(EncounterFolder other) throws IOException {
        copyHistoryInto(other);
        SafeWrite.replace(other.path.resolve(CONFLICT), new byte[0]);
    }

    /** Copies its restore points and its undo history. */
    void copyHistoryInto(EncounterFolder other) throws IOException {
        Files.createDirectories(other.path);
        for (Path part : List.of(restorePoints().folder(), undoFiles().folder())) {
            if (Files.isDirectory(part)) {
                Path there = Files.createDirectories(other.path.resolve(part.getFileName()));
                try (DirectoryStream<Path> files =
                        Files.newDirectoryStream(part, file -> file.toString().endsWith(".json"))) {
                    for (Path file : files) {
                        SafeWrite.replace(there.resolve(file.getFileName()), out -> Files.copy(file, out));
                    }
                }
            }
        }
    }

    @FunctionalInterface
    interface Work {
        void run() throws IOException;
    }

    /** Takes the lock, does the work, and releases the lock. */
    void withLock(Work work) {
        try {
            Files.createDirectories(path);
            if (!lock()) {
                throw new BadFile("That encounter is open in another window.");
            }
            work.run();
        } catch (IOException failure) {
            throw BadFile.of(path, failure);
        } finally {
            release();
        }
    }

    boolean hasSave() {
        return Files.exists(save) || !restorePoints().names().isEmpty();
    }

    RestorePoints restorePoints() {
        return new RestorePoints(path.resolve("restore"));
    }

    UndoFiles undoFiles() {
        return new UndoFiles(path.resolve("undo"));
    }

    /** Makes the folder if need be, and locks it. */
    void lockOrThrow() throws IOException {
        Files.createDirectories(path);
        if (!lock()) {
            throw new IOException("another window has this encounter open");
        }
    }

    /** False if another window has it. A folder that can't be locked at all is left for the first save to report. */
    boolean tryLock() {
        try {
            return lock();
        } catch (IOException readOnly) {
            return true;
        }
    }

    public synchronized void release() {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            lock = null;
        }
    }

    /** Moves a damaged save out of the way, and returns a sentence that says where to. */
    String setAside() throws IOException {
        if (!Files.exists(save)) {
            return "";
        }
        Path aside = Files.move(save, path.resolve("damaged-" + System.currentTimeMillis() + ".json"));
        return " The damaged file is kept as " + aside + ".";
    }

    private synchronized boolean lock() throws IOException {
        Path file = path.resolve("lock");
        if (!Files.exists(file)) {
            // The folder has been deleted, and a lock on a deleted file stops no other window.
            release();
        }
        if (lock == null) {
            lock = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            try {
                if (lock.tryLock() == null) {
                    release();
                }
            } catch (OverlappingFileLockException heldInThisProcess) {
                release();
            }
        }
        return lock != null;
    }
}
