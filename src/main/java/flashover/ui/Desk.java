package flashover.ui;

import flashover.storage.BadFile;
import flashover.storage.Preferences;
import flashover.ui.initiative.InitiativePane;
import flashover.ui.kit.Ui;
import flashover.ui.log.LogPane;
import flashover.ui.map.MapPane;
import flashover.ui.map.MapView;
import flashover.ui.now.NowPane;
import flashover.ui.session.Session;
import java.io.IOException;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** The GM's window, put together. */
public final class Desk {
    private static final int WIDTH = 1366;
    private static final int HEIGHT = 768;

    private final Stage stage;
    private final Session session;
    private final MapView map;
    private @Nullable NowPane now;
    private boolean warnedOfLoss;

    public Desk(Stage stage, Startup startup) {
        this.stage = stage;
        session = new Session(startup.home(), startup.rules(), startup.preferences(), startup.opened());
        map = new MapView(session, List.of());
        SceneActions actions = new SceneActions(session);
        InitiativePane initiative = new InitiativePane(session, this::rest);
        NowPane nowPane = new NowPane(session, actions.offers(), this::rest);
        now = nowPane;
        LogPane log = new LogPane(session, this::rest);
        Menus menus = new Menus(session, actions, map, initiative, nowPane, log, this::askToClose);
        BorderPane root = new BorderPane(
                new Overlays(session, new MapPane(map), this::rest),
                new VBox(menus.bar(), new TopBar(session, actions)),
                Ui.column("side", nowPane, log),
                null,
                initiative);
        root.getRight().getStyleClass().add("right");
        Scene scene = new Scene(root);
        new Keys(session, map, menus, actions.next(), this::rest).listenTo(scene);
        session.preferences().subscribe(liked -> Look.apply(scene, liked));
        session.preferences().subscribe(this::preferencesChanged);
        session.watch(() -> stage.setTitle(session.encounter().name() + " – Flashover"));
        if (!startup.notices().isEmpty()) {
            session.notice().set(new Session.Notice(String.join("\n", startup.notices()), true, true));
        }
        stage.setScene(scene);
        place(startup.preferences().window());
        stage.focusedProperty().subscribe((was, focused) -> map.windowFocused(focused));
        stage.iconifiedProperty().subscribe(this::animate);
        stage.showingProperty().subscribe(this::animate);
        stage.setOnCloseRequest(this::closing);
        stage.setOnHidden(event -> {
            keepPreferences();
            session.saving().close();
        });
        stage.show();
        rest();
    }

    public Session session() {
        return session;
    }

    public MapView map() {
        return map;
    }

    /** Puts the keys where they belong when nothing is being typed: in the roll that is wanted, or else on the map. */
    private void rest() {
        if (now == null || !now.focusQuestion()) {
            map.requestFocus();
        }
    }

    private void animate() {
        map.animate(stage.isShowing()
                && !stage.isIconified()
                && !session.preferences().get().still());
    }

    private void preferencesChanged() {
        animate();
        keepPreferences();
    }

    private void askToClose() {
        stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
    }

    private void closing(WindowEvent event) {
        if (!session.saving().flush() && !warnedOfLoss) {
            warnedOfLoss = true;
            event.consume();
            session.notice()
                    .set(new Session.Notice(
                            "The latest changes are not saved. Close again to leave without them.", true, true));
        }
    }

    /** Where it was last time, if that is still on a screen. */
    private void place(Preferences.@Nullable Frame frame) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(1000, screen.getWidth()));
        stage.setMinHeight(Math.min(600, screen.getHeight()));
        if (frame != null
                && !Screen.getScreensForRectangle(frame.x() + 40, frame.y(), Math.max(1, frame.width() - 80), 40)
                        .isEmpty()) {
            screen = new Rectangle2D(frame.x(), frame.y(), Math.max(1, frame.width()), Math.max(1, frame.height()));
            stage.setMaximized(frame.maximized());
        } else {
            double width = Math.min(WIDTH, screen.getWidth());
            double height = Math.min(HEIGHT, screen.getHeight());
            screen = new Rectangle2D(
                    screen.getMinX() + (screen.getWidth() - width) / 2,
                    screen.getMinY() + (screen.getHeight() - height) / 2,
                    width,
                    height);
        }
        stage.setX(screen.getMinX());
        stage.setY(screen.getMinY());
        stage.setWidth(screen.getWidth());
        stage.setHeight(screen.getHeight());
    }

    private void keepPreferences() {
        Preferences liked = session.preferences().get();
        Preferences.Frame before = liked.window();
        Preferences.Frame frame = stage.isMaximized() && before != null
                ? new Preferences.Frame(before.x(), before.y(), before.width(), before.height(), true)
                : new Preferences.Frame(
                        (int) stage.getX(),
                        (int) stage.getY(),
                        (int) stage.getWidth(),
                        (int) stage.getHeight(),
                        stage.isMaximized());
        try {
            session.home().keep(liked.withWindow(frame));
        } catch (IOException failure) {
            session.warn("Your preferences could not be saved: " + BadFile.reason(failure) + ".");
        }
    }
}
