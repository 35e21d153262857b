package flashover.ui.kit;

import flashover.common.OperatingSystem;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Tells a click from a request for the right-click menu. */
public final class Clicks {
    private Clicks() {}

    /** On macOS Ctrl+click is a right-click, which JavaFX still reports as the left button. */
    public static boolean isLeft(MouseEvent event) {
        return event.getButton() == MouseButton.PRIMARY
                && !(event.isControlDown() && OperatingSystem.MACOS.isCurrent());
    }
}
