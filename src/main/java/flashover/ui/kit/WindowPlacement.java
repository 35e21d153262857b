package flashover.ui.kit;

import flashover.common.OperatingSystem;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** Gives a window that is not yet shown its place and its least size. */
public final class WindowPlacement {
    private WindowPlacement() {}

    public static void at(Stage stage, Rectangle2D bounds, double leastWidth, double leastHeight) {
        stage.setX(bounds.getMinX());
        stage.setY(bounds.getMinY());
        stage.setWidth(bounds.getWidth());
        stage.setHeight(bounds.getHeight());
        Runnable least = () -> {
            stage.setMinWidth(Math.min(leastWidth, bounds.getWidth()));
            stage.setMinHeight(Math.min(leastHeight, bounds.getHeight()));
        };
        if (!OperatingSystem.LINUX.isCurrent()) {
            // JavaFX turns a least size into pixels by the scale of the display that the window is on at the time.
            stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> Platform.runLater(least));
            return;
        }
        // Under a window manager, JavaFX 21.0.1 for GTK shrinks a new window to its least size, so for a second that is
        // the whole.
        stage.setMinWidth(bounds.getWidth());
        stage.setMinHeight(bounds.getHeight());
        PauseTransition opened = new PauseTransition(Duration.seconds(1));
        opened.setOnFinished(event -> least.run());
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> Platform.runLater(opened::play));
    }
}
