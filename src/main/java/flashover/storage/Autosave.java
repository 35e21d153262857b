package flashover.storage;

import flashover.encounter.Encounter;
import flashover.encounter.Turn;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes one encounter in the background after every change. The newest state wins, and a failed write is tried again. */
public final class Autosave implements AutoCloseable {
    private static final long RETRY_SECONDS = 2;

    private final Slot slot;
    private final Gallery gallery;
    private final Consumer<Optional<String>> listener;
    private final ScheduledExecutorService writer = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "autosave");
        thread.setDaemon(true);
        return thread;
    });
    private final AtomicReference<@Nullable Encounter> unsaved = new AtomicReference<>();
    private final Queue<Encounter> points = new ConcurrentLinkedQueue<>();
    private @Nullable Encounter previous;
    private @Nullable Encounter latestStart;
    private volatile @Nullable Encounter onDisk;

    /** The listener hears, on the writer's thread, why each write failed, or nothing if it worked. */
    public Autosave(Slot slot, Gallery gallery, Consumer<Optional<String>> listener) {
        this.slot = slot;
        this.gallery = gallery;
        this.listener = listener;
        var unused = writer.scheduleWithFixedDelay(this::flush, RETRY_SECONDS, RETRY_SECONDS, TimeUnit.SECONDS);
    }

    /**
     * Saving on opening makes this the encounter played last. If it is on disk already, that waits for the timer, so
     * that the window is drawn first. A second window's copy waits for its first change.
     */
    public void begin(Library.Opened opened) {
        previous = opened.encounter();
        if (opened.copy()) {
            onDisk = opened.encounter();
        } else if (slot.used()) {
            onDisk = opened.encounter();
            queue(opened.encounter());
        } else {
            offer(opened.encounter());
        }
    }

    public void offer(Encounter encounter) {
        queue(encounter);
        writer.execute(this::flush);
    }

    private void queue(Encounter encounter) {
        boolean newRound = previous != null && encounter.round() > previous.round();
        if (previous != null && newRound && prepared(previous)) {
            points.add(previous);
        }
        // Redoing the start of a round comes back to the point that it made before.
        if (prepared(encounter) || (newRound && !encounter.equals(latestStart))) {
            points.add(encounter);
        }
        latestStart = newRound ? encounter : latestStart;
        previous = encounter;
        unsaved.set(encounter);
    }

    /** Writes whatever is waiting, on this thread. Returns whether the newest state and its picture are now on disk. */
    public synchronized boolean flush() {
        Encounter newest = unsaved.get();
        if (newest == null) {
            return true;
        }
        try {
            slot.write(newest);
            onDisk = newest;
        } catch (IOException | RuntimeException failure) {
            report("", failure);
            return newest.equals(onDisk);
        }
        try {
            gallery.catchUp(newest);
        } catch (IOException failure) {
            report("The game is safe, but not the picture under its map. ", failure);
            return false;
        }
        try {
            List<Encounter> due = List.copyOf(points);
            for (int i = 0; i < due.size(); i++) {
                boolean superseded = i + 1 < due.size() && prepared(due.get(i)) && prepared(due.get(i + 1));
                if (!superseded) {
                    slot.restorePoints().add(due.get(i));
                }
                points.remove();
            }
            unsaved.compareAndSet(newest, null);
            listener.accept(Optional.empty());
        } catch (IOException | RuntimeException failure) {
            report("The game is safe, but not its restore points. ", failure);
        }
        return true;
    }

    private static boolean prepared(Encounter encounter) {
        return encounter.turn().phase() == Turn.Phase.PREP;
    }

    private void report(String preface, Exception failure) {
        listener.accept(Optional.of(
                preface + slot.folder() + ": " + (failure instanceof IOException io ? BadFile.reason(io) : failure)));
    }

    @Override
    public synchronized void close() {
        flush();
        unsaved.set(null);
        writer.shutdown();
        slot.release();
    }
}
