package flashover.bench;

import com.sun.javafx.tk.RenderJob;
import com.sun.javafx.tk.Toolkit;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;

/** Times some work on the UI thread and the next pulse's styling, layout and rendering, without the wait for that pulse. */
final class Pulses {
    static final int SHORTEST_PAUSE_MILLIS = 20;

    private final Random random = new Random(1);
    private final int longestPauseMillis;
    private long workNanos;
    private long pulseStart;
    private CompletableFuture<Long> waiting;

    Pulses(Scene scene) {
        this(scene, SHORTEST_PAUSE_MILLIS);
    }

    /** Pauses of uneven length let the work come at any point of an animation. */
    Pulses(Scene scene, int longestPauseMillis) {
        this.longestPauseMillis = longestPauseMillis;
        scene.addPreLayoutPulseListener(() -> pulseStart = System.nanoTime());
        scene.addPostLayoutPulseListener(this::pulsed);
    }

    static <T> T onUiThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    static double quantile(double[] times, double part) {
        return Arrays.stream(times).sorted().toArray()[(int) (times.length * part)];
    }

    double millis(Runnable work) {
        CompletableFuture<Long> done = new CompletableFuture<>();
        Platform.runLater(() -> {
            long start = System.nanoTime();
            work.run();
            workNanos = System.nanoTime() - start;
            waiting = done;
            Platform.requestNextPulse();
        });
        long nanos = done.join();
        LockSupport.parkNanos(
                TimeUnit.MILLISECONDS.toNanos(random.nextInt(SHORTEST_PAUSE_MILLIS, longestPauseMillis + 1)));
        return nanos / 1e6;
    }

    private void pulsed() {
        CompletableFuture<Long> done = waiting;
        long start = pulseStart - workNanos;
        waiting = null;
        if (done != null) {
            // JavaFX has no public way to hear that a frame is finished, so this queues behind it on the render thread.
            Platform.runLater(() -> {
                var unused = Toolkit.getToolkit()
                        .addRenderJob(new RenderJob(() -> done.complete(System.nanoTime() - start)));
            });
        }
    }
}
