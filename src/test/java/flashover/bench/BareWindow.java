package flashover.bench;

import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** The least that a JavaFX program does: one label, in a window of Flashover's size. */
public final class BareWindow {
    private BareWindow() {}

    public static void main(String[] args) {
        Platform.startup(() -> {
            Stage stage = new Stage();
            stage.setScene(new Scene(new StackPane(new Label("Nothing yet")), 1366, 768));
            // Under a window manager, JavaFX 21.0.1 for GTK shrinks a new window to its least size.
            stage.setMinWidth(1366);
            stage.setMinHeight(768);
            stage.show();
        });
    }
}
