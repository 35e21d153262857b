package flashover.ui.replay;

import flashover.audience.PlayersMoments;
import flashover.play.Moment;
import flashover.storage.BadFile;
import flashover.storage.ExportFiles;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.library.FileDialogs;
import flashover.ui.players.MomentView;
import flashover.ui.session.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ProgressBar;
import javafx.util.Subscription;

/** Asks what the animation shows and where it goes, and then shows its progress. Closing it cancels. */
final class AnimationForm {
    private static final String TITLE = "Save as animation";

    private final Session session;
    private final FileDialogs dialogs;
    private final List<Moment> moments;
    private final int latestKnownStep;
    private final ComboBox<Boolean> secrets = Form.choice(
            "It shows",
            List.of(false, true),
            false,
            all -> all ? "The whole map, with its secrets" : "Only what the players saw");

    /** The players have not been shown any step after {@code latestKnownStep}. */
    AnimationForm(Session session, FileDialogs dialogs, List<Moment> moments, int latestKnownStep) {
        this.session = session;
        this.dialogs = dialogs;
        this.moments = moments;
        this.latestKnownStep = latestKnownStep;
    }

    void open() {
        session.panels()
                .show(
                        TITLE,
                        new Form()
                                .fields(List.of(secrets))
                                .note(
                                        "A looping GIF of under 10 MB, for the group's chat. A long scene is cut to its main moments.")
                                .submit("Save…", this::save));
    }

    private void save() {
        boolean whole = secrets.getValue();
        String name = session.game().encounter().name();
        Path chosen = dialogs.save(ExportFiles.name(name, whole ? " GM map.gif" : ".gif"));
        if (chosen == null) {
            return;
        }
        Path file = ExportFiles.file(chosen, ".gif");
        AnimationTask task = new AnimationTask(
                whole ? moments : PlayersMoments.of(moments, latestKnownStep),
                whole ? MomentView::whole : MomentView::ofPlayers,
                session.home().artStore()::tiles,
                file);
        ProgressBar bar = Ui.grown(new ProgressBar());
        bar.progressProperty().bind(task.progressProperty());
        session.panels()
                .show(
                        TITLE,
                        new Form()
                                .note("Drawing " + file.getFileName())
                                .row(bar)
                                .submit("Cancel", session.panels()::close));
        Subscription closing = session.panels().current().subscribe(() -> task.cancel(false));
        Runnable done = () -> {
            closing.unsubscribe();
            session.panels().close();
        };
        task.setOnCancelled(event -> {
            closing.unsubscribe();
            session.notices().say("The animation was cancelled.");
        });
        task.setOnSucceeded(event -> {
            done.run();
            session.notices().say(String.format(Locale.ROOT, "Saved to %s (%.1f MB)", file, task.getValue() / 1e6));
        });
        task.setOnFailed(event -> {
            done.run();
            if (task.getException() instanceof BadFile || task.getException() instanceof AnimationTask.NothingSeen) {
                session.notices()
                        .alert("The animation was not saved. "
                                + task.getException().getMessage());
            } else {
                session.notices().reportFault(task.getException());
            }
        });
        Thread thread = new Thread(task, "animation");
        thread.setDaemon(true);
        thread.start();
    }
}
