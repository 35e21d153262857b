package flashover.forecast;

import flashover.encounter.Encounter;
import flashover.rules.Rules;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one forecast going in the background, on all cores. Its threads are daemons, and rest when it has nothing to do. */
public final class Forecaster {
    private final ForkJoinPool cores =
            new ForkJoinPool(Runtime.getRuntime().availableProcessors(), Forecaster::humbleThread, null, false);
    private final Executor listener;
    private AtomicBoolean cancelled = new AtomicBoolean();
    private volatile CountDownLatch resumed = new CountDownLatch(0);

    /** Reports come through this executor. Start and cancel on its thread, and no stale one ever arrives. */
    public Forecaster(Executor listener) {
        this.listener = listener;
    }

    /** In place of any that is under way. */
    public void start(
            Rules rules,
            Encounter encounter,
            Forecast.@Nullable Tuned tuned,
            Consumer<Forecast> report,
            Consumer<RuntimeException> failed) {
        start((stale, figures) -> Forecast.make(rules, encounter, tuned, stale, figures), report, failed);
    }

    /** Any other work on futures, which is given a test of whether it is cancelled and somewhere to report. */
    public <T> void start(
            BiConsumer<BooleanSupplier, Consumer<T>> work, Consumer<T> report, Consumer<RuntimeException> failed) {
        cancel();
        AtomicBoolean stale = new AtomicBoolean();
        cancelled = stale;
        Executor unlessStale = news -> listener.execute(() -> {
            if (!stale.get()) {
                news.run();
            }
        });
        cores.execute(() -> {
            try {
                work.accept(
                        () -> cancelledAfterPause(stale), result -> unlessStale.execute(() -> report.accept(result)));
            } catch (RuntimeException fault) {
                unlessStale.execute(() -> failed.accept(fault));
            }
        });
    }

    public void cancel() {
        cancelled.set(true);
        resume();
    }

    /** Frees the cores until it is resumed, cancelled or started again. The work waits when it next asks whether it is cancelled. */
    public void pause() {
        if (resumed.getCount() == 0) {
            resumed = new CountDownLatch(1);
        }
    }

    public void resume() {
        resumed.countDown();
    }

    private boolean cancelledAfterPause(AtomicBoolean stale) {
        try {
            resumed.await();
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return true;
        }
        return stale.get();
    }

    @SuppressWarnings("ThreadPriorityCheck") // only a hint, so that the window goes first where the system heeds it
    private static ForkJoinWorkerThread humbleThread(ForkJoinPool pool) {
        ForkJoinWorkerThread thread = ForkJoinPool.defaultForkJoinWorkerThreadFactory.newThread(pool);
        thread.setName("forecast");
        thread.setPriority(Thread.MIN_PRIORITY);
        return thread;
    }
}
