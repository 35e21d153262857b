package flashover.storage;

import flashover.encounter.Encounter;
import flashover.encounter.Turn;
import java.io.IOException;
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
    private final Consumer<Optional<String>> listener;
    private final ScheduledExecutorService writer = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "autosave");
        thread.setDaemon(true);
        return thread;
    });
    private final AtomicReference<@Nullable Encounter> unsaved = new AtomicReference<>();
    private final Queue<Encounter> points = new ConcurrentLinkedQueue<>();
    private @Nullable Encounter previous;

    /** The listener hears, on the writer's thread, why each write failed, or nothing if it worked. */
    public Autosave(Slot slot, Consumer<Optional<String>> listener) {
        this.slot = slot;
        this.listener = listener;
        var unused = writer.scheduleWithFixedDelay(this::flush, RETRY_SECONDS, RETRY_SECONDS, TimeUnit.SECONDS);
    }

    /** Saving on opening makes this the encounter played last. A second window's copy waits for its first change. */
    public void begin(Library.Opened opened) {
        previous = opened.encounter();
        if (opened.notice() == null || slot.used()) {
            offer(opened.encounter());
        }
    }

    public void offer(Encounter encounter) {
        if (previous != null && encounter.round() != previous.round()) {
            if (previous.turn().phase() == Turn.Phase.PREP) {
                points.add(previous);
            }
            points.add(encounter);
        }
        previous = encounter;
        unsaved.set(encounter);
        writer.execute(this::flush);
    }

    /** Writes whatever is waiting, on this thread. Returns whether the newest state is now on disk. */
    public synchronized boolean flush() {
        Encounter newest = unsaved.get();
        if (newest == null) {
            return true;
        }
        try {
            slot.write(newest);
        } catch (IOException | RuntimeException failure) {
            report("", failure);
            return false;
        }
        try {
            while (!points.isEmpty()) {
                slot.restorePoints().add(points.element());
                points.remove();
            }
            if (newest.turn().phase() == Turn.Phase.PREP) {
                slot.restorePoints().add(newest);
            }
            unsaved.compareAndSet(newest, null);
            listener.accept(Optional.empty());
        } catch (IOException | RuntimeException failure) {
            report("The game is safe, but not its restore points. ", failure);
        }
        return true;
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
