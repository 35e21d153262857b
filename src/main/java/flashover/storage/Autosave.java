package flashover.storage;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import flashover.common.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Writes one encounter in the background after every change. The newest state wins, and a failed write is tried again. */
public final class Autosave implements AutoCloseable {
    private static final long RETRY_SECONDS = 2;

    /** The longest that the window should take to draw a change, which writing would slow on a laptop with few cores. */
    private static final long WRITE_DELAY_MILLIS = 50;

    /** After a write the writer rests this many times as long as it took, which can put the next one off by the longest rest. */
    private static final int REST_FACTOR = 3;

    private static final long LONGEST_REST_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    /** It is called on the writer's thread. */
    @FunctionalInterface
    public interface Listener {
        /** Why a write failed, or nothing if it worked. */
        void wrote(Optional<String> problem);

        /** Something else has changed the save, so the game has moved to a conflict copy in a new folder. */
        default void movedToConflictCopy() {}
    }

    /**
     * The game at one moment. {@code undo} and {@code redo} are the ids of the states around it, and {@code inMemory} is
     * the unbroken run of them, itself included, that has been played or read since it was opened.
     */
    record Snapshot(SavedState state, List<String> undo, List<String> redo, List<SavedState> inMemory) {
        /** Of every state in the history, oldest first. */
        List<String> ids() {
            return Lists.concat(Lists.plus(undo, state.id()), redo);
        }

        /** The restore points of the present state, and of the last state in memory of each play-through. */
        Set<String> pointsInMemory() {
            Set<String> points = new HashSet<>(state.restorePoints());
            for (int i = 0; i < inMemory.size(); i++) {
                if (i + 1 == inMemory.size() || !inMemory.get(i).samePlayThrough(inMemory.get(i + 1))) {
                    points.addAll(inMemory.get(i).restorePoints());
                }
            }
            return points;
        }
    }

    private final ArtStore artStore;
    private final Listener listener;
    private final ScheduledExecutorService writer = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "autosave");
        thread.setDaemon(true);
        return thread;
    });
    private final HistoryWriter historyWriter;
    private volatile EncounterFolder folder;
    private volatile Snapshot newest;
    private @Nullable Snapshot onDisk;
    /** The latest snapshot whose save, history and picture have all been written. */
    private @Nullable Snapshot fullyWritten;

    private @Nullable EncounterFolder conflictFolder;
    private Instant lastWrite;
    private boolean markedOpened;
    private boolean closed;

    /** A second window's copy is not written until it is changed. */
    Autosave(Library.Opened opened, Snapshot start, ArtStore artStore, Listener listener) {
        this.artStore = artStore;
        this.listener = listener;
        folder = opened.folder();
        newest = start;
        lastWrite = opened.history().time();
        onDisk = opened.copy() || Files.exists(folder.save()) ? start : null;
        fullyWritten = opened.copy() ? start : null;
        historyWriter = new HistoryWriter(start, onDisk != null && !opened.copy(), this::now);
        // What is on disk already waits for the timer, so that the window is drawn first.
        var unused = writer.scheduleWithFixedDelay(
                this::flush, onDisk == null ? 0 : RETRY_SECONDS, RETRY_SECONDS, TimeUnit.SECONDS);
    }

    public EncounterFolder folder() {
        return folder;
    }

    /** {@code tasks} are the restore points and left games to write or delete for this change. */
    void offer(Snapshot snapshot, List<HistoryWriter.Task> tasks) {
        // Both are set under one lock, or the writer could see a state without its restore points.
        synchronized (historyWriter) {
            historyWriter.add(tasks);
            newest = snapshot;
        }
        var unused = writer.schedule(this::flushAndRest, WRITE_DELAY_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Without a rest, a run of commands in a very long game would keep a core and the disk busy all the time. */
    private void flushAndRest() {
        long start = System.nanoTime();
        flush();
        LockSupport.parkNanos(Math.min(REST_FACTOR * (System.nanoTime() - start), LONGEST_REST_NANOS));
    }

    /** Writes whatever is waiting, on this thread. Returns whether the newest state and its picture are now on disk. */
    @SuppressWarnings("ReferenceEquality") // Each change is a new snapshot
    public synchronized boolean flush() {
        Snapshot snapshot;
        synchronized (historyWriter) {
            snapshot = newest;
            historyWriter.takeTasks();
        }
        if (closed || snapshot == fullyWritten) {
            return true;
        }
        Optional<String> problem;
        try {
            problem = write(snapshot, snapshot != onDisk);
        } catch (IOException | RuntimeException failure) {
            listener.wrote(Optional.of(describe("", failure)));
            return snapshot == onDisk;
        }
        try {
            artStore.writePending(snapshot.state().encounter());
        } catch (IOException failure) {
            listener.wrote(Optional.of(describe("The game is safe, but not the picture under its map. ", failure)));
            return false;
        }
        fullyWritten = problem.isEmpty() ? snapshot : null;
        listener.wrote(problem);
        return true;
    }

    /**
     * All that the save refers to is written before it, and what it no longer needs is deleted after it, so a crash at any
     * moment leaves a whole history. Returns what went wrong without endangering the game.
     */
    private Optional<String> write(Snapshot snapshot, boolean changed) throws IOException {
        if (changed && folder.changedElsewhere()) {
            moveToConflictCopy();
        }
        folder.lockOrThrow();
        historyWriter.writeLeftGames(folder);
        Optional<String> problem = Optional.empty();
        try {
            historyWriter.writeStepsAndPoints(folder, snapshot);
        } catch (IOException | RuntimeException failure) {
            problem = Optional.of(describe("The game is safe, but not its undo history and restore points. ", failure));
        }
        if (changed) {
            folder.write(snapshot.state().contents(now(), snapshot.undo(), snapshot.redo()));
            onDisk = snapshot;
        }
        historyWriter.deleteUnused(folder, snapshot);
        if (!markedOpened) {
            folder.markOpened(now());
            markedOpened = true;
        }
        return problem;
    }

    /** The other version keeps the folder, since the computer that wrote it will go on writing there. */
    private void moveToConflictCopy() throws IOException {
        // A second try goes on in the same folder, so that no half-made one is left in the library.
        EncounterFolder own = requireNonNullElseGet(
                conflictFolder, new Library(requireNonNull(folder.path().getParent()))::newFolder);
        conflictFolder = own;
        folder.copyAsConflict(own);
        conflictFolder = null;
        folder.release();
        folder = own;
        historyWriter.expectMissingFiles();
        listener.movedToConflictCopy();
    }

    /** Each time is later than the one before, even if the clock goes back, since restore points are ordered by it. */
    private Instant now() {
        lastWrite = Collections.max(List.of(Instant.now(), lastWrite.plusNanos(1)));
        return lastWrite;
    }

    private String describe(String preface, Exception failure) {
        if (!(failure instanceof IOException || failure instanceof BadFile)) {
            System.getLogger(Autosave.class.getName()).log(System.Logger.Level.ERROR, "Saving failed", failure);
        }
        return preface + folder.path() + ": " + (failure instanceof IOException io ? BadFile.reason(io) : failure);
    }

    /** If the save has been replaced by a game that did not go on from this one, this one is now only in memory. */
    private void keepIfReplaced() throws IOException {
        if (folder.changedElsewhere()) {
            SaveSummary theirs = SaveSummary.of(folder.save());
            SaveHistory history = theirs == null ? null : theirs.history();
            String ours = newest.state().id();
            if (history == null
                    || !(history.id().equals(ours) || history.undoIds().contains(ours))) {
                // Dated before the other, which is the one that the GM will expect at the next launch.
                Instant earlier = lastWrite.minusSeconds(1);
                moveToConflictCopy();
                try {
                    historyWriter.writeStepsAndPoints(folder, newest);
                } finally {
                    folder.write(newest.state().contents(earlier, newest.undo(), newest.redo()));
                }
            }
        }
    }

    @Override
    public synchronized void close() {
        try {
            if (!closed && flush()) {
                keepIfReplaced();
            }
        } catch (IOException failure) {
            listener.wrote(Optional.of(describe("", failure)));
        } finally {
            closed = true;
            writer.shutdown();
            folder.release();
        }
    }
}
