package flashover.storage;

import flashover.encounter.Encounter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One encounter's folder: its save, its restore points, and the lock that keeps a second window from writing there. */
public final class Slot {
    private final Path folder;
    private final LogText log = new LogText();
    private @Nullable FileChannel lock;

    Slot(Path folder) {
        this.folder = folder;
    }

    public Path folder() {
        return folder;
    }

    public Encounter read() {
        return SaveFile.read(save());
    }

    public Instant lastPlayed() {
        return changed(Files.exists(save()) ? save() : folder);
    }

    /** A file that has just gone counts as very old. */
    static Instant changed(Path file) {
        try {
            return Files.getLastModifiedTime(file).toInstant();
        } catch (IOException gone) {
            return Instant.EPOCH;
        }
    }

    /** Changes the saved encounter while no window has it open. */
    public void change(UnaryOperator<Encounter> change) {
        alone(() -> write(change.apply(read())));
    }

    /** Newest first, ending as a rule with the scene as it was prepared. */
    public List<RestorePoint> history() {
        return restorePoints().newestFirst();
    }

    /** The state that it leaves becomes a restore point itself, so nothing is lost. The encounter keeps its name. */
    public void goBackTo(RestorePoint point) {
        alone(() -> {
            Encounter earlier = SaveFile.read(point.file());
            Encounter now = read();
            restorePoints().add(now);
            write(earlier.named(now.name()));
        });
    }

    @FunctionalInterface
    interface Work {
        void run() throws IOException;
    }

    /** Does something under the lock, and lets go again. */
    void alone(Work work) {
        try {
            Files.createDirectories(folder);
            if (!lock()) {
                throw new BadFile("That encounter is open in another window.");
            }
            work.run();
        } catch (IOException failure) {
            throw BadFile.of(folder, failure);
        } finally {
            release();
        }
    }

    boolean used() {
        return Files.exists(save()) || !restorePoints().newestFirst().isEmpty();
    }

    RestorePoints restorePoints() {
        return new RestorePoints(folder.resolve("restore"), log);
    }

    void write(Encounter encounter) throws IOException {
        Files.createDirectories(folder);
        if (!lock()) {
            throw new IOException("another window has this encounter open");
        }
        SaveFile.write(save(), encounter, log);
    }

    /** False if another window has it. A folder that can't be locked at all is left for the first save to report. */
    boolean claim() {
        try {
            return lock();
        } catch (IOException readOnly) {
            return true;
        }
    }

    synchronized void release() {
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
        if (!Files.exists(save())) {
            return "";
        }
        Path aside = Files.move(save(), folder.resolve("damaged-" + System.currentTimeMillis() + ".json"));
        return " The damaged file is kept as " + aside + ".";
    }

    private synchronized boolean lock() throws IOException {
        Path file = folder.resolve("lock");
        if (!Files.exists(file)) {
            // The folder has been removed under us, and a lock on what was in it keeps nobody out.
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

    private Path save() {
        return folder.resolve("encounter.json");
    }
}
