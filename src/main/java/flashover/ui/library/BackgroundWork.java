package flashover.ui.library;

import flashover.storage.BadFile;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Work on the GM's files that is too slow for the UI thread. */
final class BackgroundWork {
    private static final Executor ONE_AT_A_TIME =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>());

    private BackgroundWork() {}

    /** The outcome is handed back on the UI thread. */
    static <T> void run(Supplier<T> work, Consumer<T> done, Consumer<BadFile> failed) {
        ONE_AT_A_TIME.execute(() -> {
            try {
                T result = work.get();
                Platform.runLater(() -> done.accept(result));
            } catch (BadFile unusable) {
                Platform.runLater(() -> failed.accept(unusable));
            } catch (RuntimeException | OutOfMemoryError fault) {
                // The UI thread's handler tells the GM.
                Platform.runLater(() -> {
                    throw fault;
                });
            }
        });
    }
}
