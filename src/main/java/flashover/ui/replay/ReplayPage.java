package flashover.ui.replay;

import flashover.audience.PlayersMoments;
import flashover.grid.Board;
import flashover.play.Moment;
import flashover.storage.SceneHistory;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.library.FileDialogs;
import flashover.ui.players.MomentScreen;
import flashover.ui.players.MomentView;
import flashover.ui.players.PlayersScreen;
import flashover.ui.session.Session;
import java.util.List;
import javafx.application.Platform;
import javafx.concurrent.Task;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The replay, in place of the table. It is given copies of past states, and has no way to play a command on one. */
final class ReplayPage extends BorderPane {
    /** A map with more squares than this along a side is too small to read when all of it is in view. */
    private static final int MOST_SQUARES_FITTED = 60;

    private final Session session;
    private final PlayersScreen players;
    private final MomentScreen screen;
    private final Playback playback = new Playback(this::changed);
    private final CheckBox closeUp = Ui.whole(Form.tick("Follow the action", false));
    private final CheckBox shared = Ui.whole(Form.tick("Show the players", false));
    private final Button save;
    private final ReplayBar bar;
    private @Nullable Task<?> reading;
    private @Nullable Moment drawn;
    private @Nullable Moment projected;
    private int latestKnownStep;
    private boolean due;

    ReplayPage(Session session, FileDialogs dialogs, PlayersScreen players) {
        this.session = session;
        this.players = players;
        screen = MomentScreen.of(session.artLoader());
        save = Ui.button("Save as animation…", () -> {
            playback.goTo(playback.position());
            new AnimationForm(session, dialogs, playback.moments(), latestKnownStep).open();
        });
        bar = new ReplayBar(
                playback,
                List.of(closeUp, shared),
                List.of(
                        save,
                        Ui.button(
                                Action.of("Close", session.navigation()::resume).on("Esc"))));
        setId("replay");
        Ui.styled(this, "page");
        setCenter(screen.node());
        setBottom(bar);
        setMinSize(0, 0);
        closeUp.selectedProperty().subscribe(screen::closeUp);
        shared.selectedProperty().subscribe(this::changed);
        players.watch(this::changed);
        session.preferences().subscribe(this::redraw);
        sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(window -> ((Stage) window).iconifiedProperty())
                .subscribe(this::redraw);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            boolean ticks = event.getCode() == KeyCode.SPACE && event.getTarget() instanceof CheckBox;
            if (!ticks && !event.isShortcutDown() && isOpen() && bar.press(event.getCode())) {
                event.consume();
            }
        });
        // A control that was clicked gives the keys back, so that Space still plays.
        addEventFilter(MouseEvent.MOUSE_CLICKED, event -> takeKeys());
        session.panels().current().subscribe(this::takeKeys);
    }

    /** What is in memory is shown at once, and the rest as it is read. */
    void open(SceneHistory history) {
        Board board = session.game().encounter().board();
        latestKnownStep = players.latestKnownStep();
        closeUp.setSelected(Math.max(board.width(), board.height()) > MOST_SQUARES_FITTED);
        shared.setSelected(false);
        playback.load(history.moments());
        bar.showMarks();
        if (!history.complete()) {
            read(history);
        }
        takeKeys();
    }

    void close() {
        if (reading != null) {
            reading.cancel(false);
            reading = null;
        }
        playback.load(List.of());
        bar.showMarks();
        drawn = null;
        projected = null;
        screen.show(new MomentView(null, null), false);
        players.replay(null);
    }

    private boolean isOpen() {
        return !playback.moments().isEmpty();
    }

    private void takeKeys() {
        if (isOpen() && session.panels().current().get() == null) {
            requestFocus();
        }
    }

    private void read(SceneHistory history) {
        Task<List<Moment>> task = new Task<>() {
            @Override
            protected List<Moment> call() {
                history.readRestorePoints(this::isCancelled);
                updateValue(history.moments());
                history.readSteps(this::isCancelled);
                return history.moments();
            }
        };
        task.valueProperty().subscribe((was, fuller) -> {
            if (task.equals(reading) && isOpen()) {
                playback.fillIn(fuller);
                bar.showMarks();
            }
        });
        task.runningProperty().subscribe(this::changed);
        task.setOnFailed(event -> session.notices().reportFault(task.getException()));
        reading = task;
        Thread thread = new Thread(task, "replay");
        thread.setDaemon(true);
        thread.start();
    }

    private void redraw() {
        drawn = null;
        changed();
    }

    /** However fast the slider moves, only the moment that it has got to is drawn. */
    private void changed() {
        if (!due) {
            due = true;
            Platform.runLater(() -> {
                due = false;
                if (isOpen()) {
                    show();
                }
            });
        }
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two whole states costs as much as drawing one
    private void show() {
        boolean waiting = reading != null && reading.isRunning();
        Moment moment = playback.moment();
        bar.show(
                waiting
                        ? "Reading the earlier steps…"
                        : moment.encounter().begun()
                                ? "Nothing earlier has been kept."
                                : "Space plays. ← and → go a step, and ↑ and ↓ "
                                        + (moment.encounter().city() == null ? "a round." : "an hour."));
        save.setDisable(waiting);
        Ui.show(shared, players.showing());
        Ui.show(closeUp, !moment.encounter().townOnTable());
        if (moment != drawn) {
            drawn = moment;
            screen.show(
                    MomentView.whole(moment),
                    !session.preferences().get().still() && !((Stage) getScene().getWindow()).isIconified());
        }
        Moment allowed = shared.isSelected() && moment.step() <= latestKnownStep
                ? PlayersMoments.of(playback.moments(), moment.step()).stream()
                        .reduce((earlier, later) -> later)
                        .orElse(null)
                : null;
        if (allowed != projected) {
            projected = allowed;
            players.replay(allowed);
        }
    }
}
