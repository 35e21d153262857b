package flashover.ui.map;

import flashover.common.Threads;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** One job at a time on another thread, begun and ended on the UI thread. */
final class BackgroundJob {
    private final Executor thread;
    private final Executor ending;
    private boolean busy;

    BackgroundJob(String name) {
        this(name, Runnable::run);
    }

    /** {@code ending} decides when, on the UI thread, a finished job is handed back. */
    BackgroundJob(String name, Executor ending) {
        thread = Threads.oneAtATime(name);
        this.ending = ending;
    }

    /** Whether a job has been started and not yet handed back. */
    boolean busy() {
        return busy;
    }

    /** {@code done} is given a supplier that returns the job's result, or throws its failure. */
    <T> void start(Supplier<T> job, Consumer<Supplier<T>> done) {
        busy = true;
        CompletableFuture<T> result = CompletableFuture.supplyAsync(job, thread);
        Runnable handBack = () -> {
            busy = false;
            done.accept(result::join);
        };
        var unused = result.whenComplete((value, failure) -> Platform.runLater(() -> ending.execute(handBack)));
    }
}
