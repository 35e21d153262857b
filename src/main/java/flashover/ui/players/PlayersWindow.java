package flashover.ui.players;

import flashover.ui.kit.WindowPlacement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.ObservableList;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/**
 * The players' window, and which display it is on. On another display it is an undecorated window that fills it, since full screen
 * would end whenever the GM clicked on the laptop.
 */
final class PlayersWindow {
    private static final Dimension2D WINDOWED = new Dimension2D(960, 540);

    private final Stage gm;
    private final ObservableList<Rectangle2D> displays;
    private final Scene scene;
    private final Consumer<String> tell;
    private final BooleanProperty showing = new SimpleBooleanProperty();
    private @Nullable Stage stage;
    private @Nullable Rectangle2D filled;
    private @Nullable Rectangle2D lastWindow;
    private boolean unplugged;

    /** {@code displays} are the bounds of every display, kept up to date. */
    PlayersWindow(Stage gm, ObservableList<Rectangle2D> displays, Scene scene, Consumer<String> tell) {
        this.gm = gm;
        this.displays = displays;
        this.scene = scene;
        this.tell = tell;
        displays.addListener((InvalidationListener) changed -> Platform.runLater(this::displaysChanged));
        gm.addEventHandler(WindowEvent.WINDOW_HIDING, event -> close());
    }

    ReadOnlyBooleanProperty showing() {
        return showing;
    }

    /** On another display if there is one, and otherwise in a window. */
    void open() {
        show(others().stream().findFirst().orElse(null));
    }

    /** To each other display in turn, and then to a window. */
    void moveOn() {
        List<Rectangle2D> others = others();
        int next = others.indexOf(filled) + 1;
        show(next < others.size() ? others.get(next) : null);
    }

    boolean canMove() {
        return filled != null || !others().isEmpty();
    }

    void close() {
        Stage old = stage;
        if (old != null && filled == null && !old.isIconified()) {
            lastWindow = new Rectangle2D(old.getX(), old.getY(), old.getWidth(), old.getHeight());
        }
        stage = null;
        filled = null;
        unplugged = false;
        if (old != null) {
            old.close();
            old.setScene(null);
        }
        showing.set(false);
    }

    /** The display that it is on. */
    Rectangle2D display() {
        return holding(stage != null ? stage : gm);
    }

    private List<Rectangle2D> others() {
        return displays.stream()
                .filter(display -> !display.equals(holding(gm)))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private Rectangle2D holding(Stage window) {
        return displays.stream()
                .filter(display ->
                        display.contains(window.getX() + window.getWidth() / 2, window.getY() + window.getHeight() / 2))
                .findFirst()
                .orElse(displays.isEmpty() ? Screen.getPrimary().getBounds() : displays.get(0));
    }

    private void show(@Nullable Rectangle2D display) {
        close();
        Rectangle2D bounds = display != null ? Displays.coverable(display) : windowed();
        Stage window = new Stage(display != null ? StageStyle.UNDECORATED : StageStyle.DECORATED);
        window.setTitle("Players' screen");
        window.setScene(scene);
        WindowPlacement.at(window, bounds, WINDOWED.getWidth() / 2, WINDOWED.getHeight() / 2);
        window.setOnCloseRequest(event -> close());
        scene.setCursor(display != null ? Cursor.NONE : Cursor.DEFAULT);
        stage = window;
        filled = display;
        window.show();
        showing.set(true);
        // On one small screen the GM's window would cover it.
        if (!bounds.intersects(gm.getX(), gm.getY(), gm.getWidth(), gm.getHeight())) {
            Platform.runLater(gm::requestFocus);
        }
    }

    /** Where the GM left it, if that is still on a display. */
    private Rectangle2D windowed() {
        Rectangle2D last = lastWindow;
        if (last != null
                && displays.stream()
                        .anyMatch(it -> it.contains(last.getMinX() + last.getWidth() / 2, last.getMinY()))) {
            return last;
        }
        Rectangle2D laptop = Displays.coverable(holding(gm));
        return new Rectangle2D(
                laptop.getMaxX() - WINDOWED.getWidth(), laptop.getMinY(), WINDOWED.getWidth(), WINDOWED.getHeight());
    }

    /** The system would drop it over the GM's own window, so it waits out of sight for a display to come back. */
    private void displaysChanged() {
        boolean lost = filled != null && !others().contains(filled);
        if ((lost || unplugged) && !others().isEmpty()) {
            open();
        } else if (lost) {
            close();
            unplugged = true;
            tell.accept("The players' display is gone. Their screen comes back when it is plugged in again.");
        }
    }
}
