package flashover.ui.scenery;

import static java.util.Objects.requireNonNull;

import flashover.art.Tiles;
import flashover.common.Threads;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.DoubleConsumer;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;

/** Fetches map art in the background, for every view in the process, and says when there is more of it to show. */
public final class ArtLoader {
    private static final int MOST_KEPT_WHOLE = 2;

    /** Where tiles come from. It is called off the UI thread, and may throw. */
    @FunctionalInterface
    public interface Source {
        Tiles tiles(String id, DoubleConsumer progress);
    }

    /** How one picture is coming along. {@code progress} runs from 0 to 1, and only while it is being cut. */
    public record Status(double progress, @Nullable String problem) {
        public static final Status QUIET = new Status(0, null);
    }

    private final Source source;
    private final Executor loader;
    private final Executor decoder;
    private final Executor ui;
    private final Portraits portraits;
    private final IntegerProperty version = new SimpleIntegerProperty();
    private final Map<String, ArtPainter> paintings = new HashMap<>();
    private final Deque<String> whole = new ArrayDeque<>();
    private final Map<String, FutureTask<?>> loading = new HashMap<>();
    private final ObservableMap<String, Status> statuses = FXCollections.observableHashMap();

    private ArtLoader(Source source, Executor loader, Executor decoder, Executor ui) {
        this.source = source;
        this.loader = loader;
        this.decoder = decoder;
        this.ui = ui;
        portraits = new Portraits(source, decoder, ui);
        portraits.version().subscribe((was, now) -> changed());
    }

    public Portraits portraits() {
        return portraits;
    }

    public static ArtLoader inBackground(Source source) {
        return new ArtLoader(source, Threads.oneAtATime("art"), Threads.oneAtATime("art"), Platform::runLater);
    }

    /** Does all its work on the caller's thread, for a picture that is drawn once. */
    public static ArtLoader inForeground(Source source) {
        return new ArtLoader(source, Runnable::run, Runnable::run, Runnable::run);
    }

    /** Goes up whenever a view would now look better for being painted again. */
    public ReadOnlyIntegerProperty version() {
        return version;
    }

    public ObservableMap<String, Status> statuses() {
        return statuses;
    }

    /** The map goes without this picture until {@link #retry}. */
    public void cancel(String id) {
        FutureTask<?> task = loading.remove(id);
        if (task != null) {
            task.cancel(true);
            statuses.put(id, new Status(0, "It was cancelled"));
        }
    }

    public void retry() {
        statuses.values().removeIf(status -> status.problem() != null);
        portraits.retry();
        changed();
    }

    /** Null until it has been fetched, which this starts. */
    @Nullable
    ArtPainter painting(String id) {
        if (!paintings.containsKey(id)) {
            fetch(id);
        }
        return paintings.get(id);
    }

    private void fetch(String id) {
        if (!statuses.containsKey(id)) {
            FutureTask<?> task = new FutureTask<>(() -> load(id), id);
            statuses.put(id, Status.QUIET);
            loading.put(id, task);
            loader.execute(task);
        }
    }

    private void load(String id) {
        int[] told = {0};
        try {
            ArtPainter painting = new ArtPainter(
                    source.tiles(id, part -> {
                        if (part * 100 > told[0]) {
                            told[0] = (int) (part * 100) + 1;
                            whileLoading(id, () -> statuses.put(id, new Status(part, null)));
                        }
                    }),
                    decoder,
                    fetched -> ui.execute(() -> {
                        fetched.run();
                        changed();
                    }));
            whileLoading(id, () -> {
                loading.remove(id);
                statuses.remove(id);
                paintings.put(id, painting);
                whole.remove(id);
                whole.add(id);
                if (whole.size() > MOST_KEPT_WHOLE) {
                    String oldest = whole.remove();
                    requireNonNull(paintings.get(oldest)).putAway(() -> fetch(oldest));
                }
                changed();
            });
        } catch (RuntimeException | OutOfMemoryError failure) {
            if (!(failure instanceof CancellationException)) {
                whileLoading(id, () -> {
                    loading.remove(id);
                    statuses.put(id, new Status(0, String.valueOf(failure.getMessage())));
                });
            }
        }
    }

    private void whileLoading(String id, Runnable news) {
        ui.execute(() -> {
            if (loading.containsKey(id)) {
                news.run();
            }
        });
    }

    private void changed() {
        version.set(version.get() + 1);
    }
}
