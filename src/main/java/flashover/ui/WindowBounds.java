package flashover.ui;

import static java.util.Objects.requireNonNull;

import flashover.storage.Preferences;
import flashover.ui.kit.WindowPlacement;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The window's size and position, from one launch to the next. */
final class WindowBounds {
    private static final int WIDTH = 1366;
    private static final int HEIGHT = 768;

    private final Stage stage;
    private Preferences.Frame frame;

    /** Where it was last time if that is still on a screen, and otherwise a laptop's size, or the whole of a smaller screen. */
    WindowBounds(Stage stage, Preferences.@Nullable Frame kept) {
        this.stage = stage;
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        int width = (int) Math.min(WIDTH, screen.getWidth());
        int height = (int) Math.min(HEIGHT, screen.getHeight());
        boolean visible = kept != null
                && kept.width() > 100
                && kept.height() > 100
                && !Screen.getScreensForRectangle(kept.x() + 40, kept.y(), kept.width() - 80, 40)
                        .isEmpty();
        frame = visible
                ? requireNonNull(kept)
                : new Preferences.Frame(
                        (int) (screen.getMinX() + (screen.getWidth() - width) / 2),
                        (int) (screen.getMinY() + (screen.getHeight() - height) / 2),
                        width,
                        height,
                        screen.getHeight() < HEIGHT + 40);
    }

    /** Gives the stage its scene. {@code moved} runs once the window has been left alone for a moment. */
    Scene scene(Parent root, Runnable moved) {
        Scene scene = new Scene(root);
        stage.setScene(scene);
        WindowPlacement.at(stage, new Rectangle2D(frame.x(), frame.y(), frame.width(), frame.height()), 900, 560);
        boolean maximized = frame.maximized();
        PauseTransition settled = new PauseTransition(Duration.seconds(1));
        settled.setOnFinished(event -> moved.run());

        stage.setOnShown(event -> Platform.runLater(() -> {
            stage.setMaximized(maximized);
            for (Observable side : List.of(
                    stage.xProperty(),
                    stage.yProperty(),
                    scene.widthProperty(),
                    scene.heightProperty(),
                    stage.maximizedProperty())) {
                side.addListener(changed -> settled.playFromStart());
            }
        }));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> settled.stop());
        return scene;
    }

    Preferences.Frame frame() {
        frame = stage.isMaximized()
                ? new Preferences.Frame(frame.x(), frame.y(), frame.width(), frame.height(), true)
                : new Preferences.Frame(
                        (int) stage.getX(), (int) stage.getY(), (int) stage.getWidth(), (int) stage.getHeight(), false);
        return frame;
    }
}
