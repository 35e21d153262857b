package flashover.ui.library;

import flashover.art.Picture;
import flashover.encounter.Settings;
import flashover.rules.Rules;
import flashover.storage.ArtStore;
import flashover.storage.BadFile;
import flashover.storage.OpenedFile;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.scene.SceneForms;
import flashover.ui.session.Panels;
import flashover.ui.session.Session;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.concurrent.Task;
import javafx.concurrent.Worker;
import javafx.scene.control.ProgressBar;
import javafx.util.Duration;
import javafx.util.Subscription;

/** Reading that goes on off the UI thread, under a card with its progress. Closing the card cancels it, and nothing has then changed. Another panel only covers it. */
final class ImportTask<T> extends Task<T> {
    private static final Duration QUIET_SPELL = Duration.millis(200);

    private final Function<ImportTask<T>, T> reading;

    private ImportTask(Function<ImportTask<T>, T> reading) {
        this.reading = reading;
    }

    /** Reads a map or an encounter. */
    static void start(Session session, Path file, Consumer<OpenedFile> done) {
        Rules rules = session.folderRules();
        ArtStore artStore = session.home().artStore();
        start(session, String.valueOf(file.getFileName()), task -> task.open(file, rules, artStore), done);
    }

    static <T> Worker<T> start(Session session, String what, Function<ImportTask<T>, T> reading, Consumer<T> done) {
        ImportTask<T> task = new ImportTask<>(reading);
        ProgressBar bar = Ui.grown(new ProgressBar());
        bar.progressProperty().bind(task.progressProperty());
        Panels.Panel card =
                new Panels.Panel("Importing", new Form().note(what).row(bar).submit("Cancel", session.panels()::close));
        PauseTransition patience = new PauseTransition(QUIET_SPELL);
        Subscription closing = session.panels().current().subscribe((was, now) -> {
            if (now == null && card.equals(was)) {
                task.cancel(true);
            } else if (now == null) {
                patience.playFromStart();
            }
        });
        patience.setOnFinished(event -> {
            if (session.panels().current().get() == null) {
                session.panels().show(card.title(), card.content());
            }
        });
        task.stateProperty().subscribe(state -> {
            if (state.compareTo(Worker.State.RUNNING) > 0) {
                patience.stop();
                closing.unsubscribe();
                if (card.equals(session.panels().current().get())) {
                    session.panels().close();
                }
            }
        });
        task.setOnSucceeded(event -> done.accept(task.getValue()));
        task.setOnFailed(event -> {
            if (task.getException() instanceof BadFile unusable) {
                session.notices().alert(unusable.getMessage());
            } else {
                session.notices().reportFault(task.getException());
            }
        });
        patience.play();
        Thread thread = new Thread(task, "import");
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    @Override
    protected T call() {
        return reading.apply(this);
    }

    /** From 0 to 1. */
    void report(double part) {
        updateProgress(part, 1);
    }

    /** A map with walls can be played while its art follows. A plain picture is nothing without it, so it is decoded first. */
    private OpenedFile open(Path file, Rules rules, ArtStore artStore) {
        OpenedFile opened = OpenedFile.read(file, rules, SceneForms.freshSeed(), Settings.FOR_THE_TABLE);
        Picture picture = opened.picture();
        if (picture != null && opened.kind() == OpenedFile.Kind.PICTURE) {
            artStore.tiles(file, picture, this::report);
        }
        if (picture != null && !isCancelled()) {
            artStore.keep(picture);
        }
        opened.portraits().forEach(artStore::keep);
        return opened;
    }
}
