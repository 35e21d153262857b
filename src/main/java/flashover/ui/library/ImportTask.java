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
import javafx.animation.PauseTransition;
import javafx.concurrent.Task;
import javafx.concurrent.Worker;
import javafx.scene.control.ProgressBar;
import javafx.util.Duration;
import javafx.util.Subscription;

/** One file being read off the UI thread, under a card with its progress. Closing the card cancels it, and nothing has then changed. Another panel only covers it. */
final class ImportTask extends Task<OpenedFile> {
    private static final Duration QUIET_SPELL = Duration.millis(200);

    private final Path file;
    private final Rules rules;
    private final ArtStore artStore;

    private ImportTask(Path file, Session session) {
        this.file = file;
        rules = session.folderRules();
        artStore = session.home().artStore();
    }

    static void start(Session session, Path file, Consumer<OpenedFile> done) {
        ImportTask task = new ImportTask(file, session);
        ProgressBar bar = Ui.grown(new ProgressBar());
        bar.progressProperty().bind(task.progressProperty());
        Panels.Panel card = new Panels.Panel(
                "Importing",
                new Form().note(String.valueOf(file.getFileName())).row(bar).submit("Cancel", session.panels()::close));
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
    }

    /** A map with walls can be played while its art follows. A plain picture is nothing without it, so it is decoded first. */
    @Override
    protected OpenedFile call() {
        OpenedFile opened = OpenedFile.read(file, rules, SceneForms.freshSeed(), Settings.FOR_THE_TABLE);
        Picture picture = opened.picture();
        if (picture != null && opened.kind() == OpenedFile.Kind.PICTURE) {
            artStore.tiles(file, picture, part -> updateProgress(part, 1));
        }
        if (picture != null && !isCancelled()) {
            artStore.keep(picture);
        }
        return opened;
    }
}
