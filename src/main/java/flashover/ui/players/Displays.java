package flashover.ui.players;

import flashover.common.OperatingSystem;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;

/** The computer's displays, as a list that tests can stand in for. */
public final class Displays {
    private Displays() {}

    public static ObservableList<Rectangle2D> attached() {
        ObservableList<Rectangle2D> bounds = FXCollections.observableArrayList();
        Runnable look = () -> bounds.setAll(
                Screen.getScreens().stream().map(Screen::getBounds).toList());
        Screen.getScreens().subscribe(look);
        look.run();
        return bounds;
    }

    /** The part of a display that a window can cover. On macOS the menu bar and the Dock lie over every window. */
    static Rectangle2D coverable(Rectangle2D display) {
        return Screen.getScreens().stream()
                .filter(screen ->
                        OperatingSystem.MACOS.isCurrent() && screen.getBounds().equals(display))
                .map(Screen::getVisualBounds)
                .findFirst()
                .orElse(display);
    }
}
