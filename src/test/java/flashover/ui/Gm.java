package flashover.ui;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Square;
import flashover.storage.Home;
import flashover.ui.kit.Randomness;
import flashover.ui.library.FileDialogs;
import flashover.ui.map.MapPoint;
import flashover.ui.map.MapView;
import flashover.ui.session.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;

/** A GM at the window, with a mouse and a keyboard. */
final class Gm extends FxRobot implements AutoCloseable {
    /** The laptop alone, until a test plugs something in. */
    final ObservableList<Rectangle2D> displays =
            FXCollections.observableArrayList(List.of(new Rectangle2D(0, 0, 1400, 840)));

    /** The name that the last export suggested. */
    String suggestedName;

    private final Home home;
    private final FileDialogs dialogs;
    private Stage stage;
    private MainWindow mainWindow;

    /** The same dice at every run. To see whether a journey leans on them, give another {@code -Djourney.seed}. */
    Gm(Path folder) {
        this(folder, Long.getLong("journey.seed", 1));
    }

    Gm(Path folder, long seed) {
        Randomness.restartFrom(seed);
        home = new Home(folder);
        dialogs = new FileDialogs() {
            @Override
            public Path open() {
                return folder.resolve("shared.json");
            }

            @Override
            public Path openPicture() {
                return folder.resolve("portrait.png");
            }

            @Override
            public Path save(String name) {
                suggestedName = name;
                return folder.resolve("shared");
            }
        };
        launch();
    }

    private void launch() {
        try {
            FxToolkit.registerPrimaryStage();
        } catch (TimeoutException slow) {
            throw new IllegalStateException(slow);
        }
        interact(() -> {
            stage = new Stage();
            mainWindow = new MainWindow(stage, Startup.from(home), dialogs, displays);
            stage.setX(0);
            stage.requestFocus();
        });
        targetWindow(stage);
        settle();
    }

    void restart() {
        close();
        launch();
    }

    @Override
    public void close() {
        release(new KeyCode[0]).release(new MouseButton[0]);
        interact(stage::close);
    }

    Session session() {
        return mainWindow.session();
    }

    MapView map() {
        return mainWindow.map();
    }

    Encounter encounter() {
        return settle().session().encounter();
    }

    Creature creature(String name) {
        return encounter().find(name);
    }

    /** Waits for a pulse, so that what was just changed has been laid out. */
    Gm settle() {
        CompletableFuture<Void> laidOut = new CompletableFuture<>();
        Runnable listener = () -> laidOut.complete(null);
        interact(() -> {
            stage.getScene().addPostLayoutPulseListener(listener);
            Platform.requestNextPulse();
        });
        laidOut.orTimeout(20, TimeUnit.SECONDS).join();
        interact(() -> stage.getScene().removePostLayoutPulseListener(listener));
        return this;
    }

    /** The players' window, once it has caught up with the game. */
    Optional<Stage> playersWindow() {
        until(mainWindow.players()::upToDate).settle();
        return listWindows().stream()
                .filter(it -> it instanceof Stage window && "Players' screen".equals(window.getTitle()))
                .map(Stage.class::cast)
                .findFirst();
    }

    Window ownWindow() {
        return stage;
    }

    Point2D at(MapPoint spot) {
        return settle().mainWindow.map().onScreen(spot);
    }

    Point2D at(String square) {
        return at(MapPoint.centreOf(Square.parse(square)));
    }

    Gm click(String square) {
        clickOn(at(square), Motion.DIRECT);
        return settle();
    }

    /** Clicks the visible button, tick or menu item that has this text or accessible name. */
    Gm choose(String text) {
        // The library's cards fill in from another thread.
        for (int pulses = 0; pulses < 200 && settle().control(text).isEmpty(); pulses++) {
            sleep(10);
        }
        Node control = control(text).orElseThrow(() -> new AssertionError("no \"" + text + "\" in\n" + sees()));
        interact(() -> {
            for (Node node = control; node != null; node = node.getParent()) {
                if (node instanceof ScrollPane pane
                        && !pane.localToScene(pane.getLayoutBounds())
                                .contains(control.localToScene(control.getLayoutBounds()))) {
                    Bounds place = pane.getContent().sceneToLocal(control.localToScene(control.getLayoutBounds()));
                    double hidden = pane.getContent().getLayoutBounds().getHeight()
                            - pane.getViewportBounds().getHeight();
                    pane.setVvalue(Math.max(
                            0,
                            Math.min(
                                    1,
                                    (place.getCenterY()
                                                    - pane.getViewportBounds().getHeight() / 2)
                                            / hidden)));
                }
            }
        });
        settle().clickOn(control, Motion.DIRECT);
        return settle();
    }

    private Optional<Node> control(String text) {
        return lookup((Node node) -> visible(node)
                        && (text.equals(node.getAccessibleText())
                                || (node instanceof Labeled it && text.equals(it.getText()))))
                .queryAll()
                .stream()
                .max(comparing((Node node) -> !(node instanceof Label)).thenComparing(node -> node instanceof Button));
    }

    Gm dragOver(String from, String... through) {
        moveTo(at(from), Motion.DIRECT).press(MouseButton.PRIMARY);
        for (String square : through) {
            moveTo(at(square), Motion.DIRECT);
        }
        return settle();
    }

    Gm letGo() {
        release(MouseButton.PRIMARY);
        return settle();
    }

    Gm keys(KeyCode... each) {
        for (KeyCode key : each) {
            type(key);
        }
        return settle();
    }

    Gm chord(KeyCode... together) {
        push(together);
        return settle();
    }

    /** Types the text and presses Enter. */
    Gm enter(String text) {
        write(text, 0);
        return keys(KeyCode.ENTER);
    }

    /** All the text that is on show. */
    String sees() {
        return sees(null);
    }

    /** The same in one window or, with none, in all. */
    String sees(Window window) {
        return settle()
                .lookup((Node node) -> node instanceof Text
                        && visible(node)
                        && (window == null || window.equals(node.getScene().getWindow())))
                .queryAllAs(Text.class)
                .stream()
                .map(Text::getText)
                .collect(joining("\n"));
    }

    private static boolean visible(Node node) {
        return node.isVisible()
                && (node.getParent() == null ? node.getScene().getWindow().isShowing() : visible(node.getParent()));
    }

    /** Waits for work on another thread to show. */
    Gm until(BooleanSupplier done) {
        for (int tries = 0; tries < 1000 && !done.getAsBoolean(); tries++) {
            sleep(20);
        }
        assertThat(done.getAsBoolean())
                .as("waiting, with this on show:\n%s", sees())
                .isTrue();
        return this;
    }

    /** The colour on screen in the middle of a square. */
    Color colourAt(String square) {
        Point2D point = mainWindow.map().screenToLocal(at(square));
        AtomicBoolean painted = new AtomicBoolean();
        while (!painted.get()) {
            settle();
            interact(() -> painted.set(mainWindow.map().sceneryUpToDate()));
        }
        AtomicReference<Color> colour = new AtomicReference<>();
        interact(() -> colour.set(
                mainWindow.map().snapshot(null, null).getPixelReader().getColor((int) point.getX(), (int)
                        point.getY())));
        return colour.get();
    }
}
