package flashover.ui;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.input.KeyCombination;

/** The keys that each system takes before an app sees them, or acts on as well, as it comes set up. */
final class SystemKeys {
    /** {@code Shortcut} is Cmd on macOS, and elsewhere Ctrl. */
    static final Map<String, Set<KeyCombination>> KEPT = Map.of(
            "Windows",
            keys("""
                    Alt+Tab, Alt+Shift+Tab, Alt+Esc, Alt+Shift+Esc, Alt+Space, Alt+F4, Alt+Enter, Shortcut+Esc,
                    Shortcut+Shift+Esc, Shortcut+Space, Shortcut+Shift+0, Shift+F10, F10, Print Screen"""),
            "macOS",
            keys("""
                    Shortcut+H, Shortcut+M, Shortcut+Q, Shortcut+W, Shortcut+Shift+Q, Shortcut+Tab, Shortcut+Shift+Tab,
                    Shortcut+Space, Shortcut+Back Quote, Shortcut+Shift+Back Quote, Shortcut+Period, Shortcut+Comma,
                    Shortcut+Shift+Slash, Shortcut+Shift+3, Shortcut+Shift+4, Shortcut+Shift+5, Shortcut+Shift+6,
                    Shortcut+F1, Shortcut+F5, Alt+Esc, F11"""),
            "GNOME",
            keys("""
                    Alt+Tab, Alt+Shift+Tab, Alt+Back Quote, Alt+Esc, Alt+Space, Alt+F1, Alt+F2, Alt+F4, Alt+F6, Alt+F7,
                    Alt+F8, Alt+F10, Shortcut+Shift+U, Shortcut+Period, Shortcut+Semicolon, Print Screen"""),
            "KDE and Xfce",
            keys("""
                    Alt+Tab, Alt+Space, Alt+F1, Alt+F2, Alt+F3, Alt+F4, Alt+F9, Alt+F11, Alt+F12, Alt+Insert, Alt+Delete,
                    Shortcut+Esc, Shortcut+Shift+Esc, Shortcut+F1, Shortcut+F2, Shortcut+F3, Shortcut+F4, Shortcut+F7,
                    Shortcut+F8, Shortcut+F9, Shortcut+F10, Shortcut+F12"""),
            "Openbox",
            keys("Alt+Shift+Left, Alt+Shift+Right, Alt+Shift+Up, Alt+Shift+Down, Alt+Space, Alt+Esc, Alt+F4"));

    /** The app may have these, for what they mean in every app. */
    static final Map<KeyCombination, String> STANDARD =
            Map.of(KeyCombination.valueOf("Shortcut+Q"), "Quit", KeyCombination.valueOf("Shortcut+Comma"), "settings");

    private SystemKeys() {}

    private static Set<KeyCombination> keys(String names) {
        return Arrays.stream(names.split(",\\s+")).map(KeyCombination::valueOf).collect(Collectors.toSet());
    }
}
