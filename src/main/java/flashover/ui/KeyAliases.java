package flashover.ui;

import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/**
 * Keys that mean the same as the one that the menus show. A key code names a digit or a sign only on layouts like the
 * American one: AZERTY types a full stop with Shift and the semicolon, and Linux gives its zero no code at all.
 */
final class KeyAliases {
    private record Alias(KeyCombination pressed, KeyCombination meant) {
        Alias(String pressed, String meant) {
            this(KeyCombination.valueOf(pressed), KeyCombination.valueOf(meant));
        }
    }

    private static final List<Alias> BY_CODE = List.of(
            new Alias("Shortcut+Equals", "Shortcut+Plus"),
            new Alias("Shortcut+Shift+Equals", "Shortcut+Plus"),
            new Alias("Shortcut+Shift+'+'", "Shortcut+Plus"),
            new Alias("Shortcut+Add", "Shortcut+Plus"),
            new Alias("Shortcut+Subtract", "Shortcut+Minus"),
            new Alias("Shortcut+Numpad 0", "Shortcut+0"),
            new Alias("Shortcut+Shift+Semicolon", "Shortcut+Shift+Period"),
            new Alias("Shortcut+Y", "Shortcut+Shift+Z"),
            new Alias("Backspace", "Delete"),
            new Alias("Delete", "Backspace"));

    /** By the text of a key that is pressed with Ctrl, whether or not it takes Shift. AZERTY's zero is on the à. */
    private static final Map<String, KeyCombination> WITH_SHORTCUT = Map.of(
            "+", KeyCombination.valueOf("Shortcut+Plus"),
            "-", KeyCombination.valueOf("Shortcut+Minus"),
            "0", KeyCombination.valueOf("Shortcut+0"),
            "à", KeyCombination.valueOf("Shortcut+0"));

    /** Windows leaves Shift out of the text of a pressed key, so only the typed character tells these. */
    private static final Map<String, KeyCombination> TYPED =
            Map.of(".", KeyCombination.valueOf("Period"), ",", KeyCombination.valueOf("Comma"));

    private KeyAliases() {}

    /** The shortcut that a pressed or typed key stands for, if it is not that shortcut's own. */
    static @Nullable KeyCombination meant(KeyEvent event) {
        if (event.getEventType() == KeyEvent.KEY_TYPED) {
            return isCommand(event) ? null : TYPED.get(event.getCharacter());
        }
        if (isCommand(event) && WITH_SHORTCUT.containsKey(event.getText())) {
            return WITH_SHORTCUT.get(event.getText());
        }
        return BY_CODE.stream()
                .filter(alias -> alias.pressed().match(event))
                .map(Alias::meant)
                .findFirst()
                .orElse(null);
    }

    /** Whether Ctrl or Cmd is held. Windows reports AltGr as Ctrl with Alt, and that types a character. */
    static boolean isCommand(KeyEvent event) {
        return event.isShortcutDown() && !event.isAltDown();
    }
}
