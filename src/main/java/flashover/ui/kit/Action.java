package flashover.ui.kit;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;

/** Something that the GM can do, said once for the menu, the keyboard and any button. */
public record Action(
        String label,
        Runnable effect,
        @Nullable KeyCombination key,
        BooleanSupplier possible,
        @Nullable BooleanSupplier ticked) {

    public static Action of(String label, Runnable effect) {
        return new Action(label, effect, null, () -> true, null);
    }

    /** A setting with a tick beside it. */
    public static Action toggle(String label, BooleanSupplier on, Consumer<Boolean> set) {
        return of(label, () -> set.accept(!on.getAsBoolean())).tickedIf(on);
    }

    /** {@code Shortcut} in the combination is Ctrl, or Cmd on macOS. */
    public Action on(String combination) {
        return new Action(label, effect, KeyCombination.valueOf(combination), possible, ticked);
    }

    public Action when(BooleanSupplier test) {
        return new Action(label, effect, key, test, ticked);
    }

    public Action tickedIf(BooleanSupplier test) {
        return new Action(label, effect, key, possible, test);
    }

    public boolean enabled() {
        return possible.getAsBoolean();
    }

    public void run() {
        if (enabled()) {
            effect.run();
        }
    }

    /** The label with its shortcut, for a tooltip. */
    public String tip() {
        return key == null ? label : label + " (" + keyName() + ")";
    }

    public String keyName() {
        return key == null ? "" : key.getDisplayText().replace("␣", "Space");
    }

    /** A menu item that shows how things stand now. */
    public MenuItem item() {
        MenuItem item = new MenuItem(label);
        if (ticked != null) {
            CheckMenuItem check = new CheckMenuItem(label);
            check.setSelected(ticked.getAsBoolean());
            item = check;
        }
        item.setMnemonicParsing(false);
        item.setAccelerator(key);
        item.setDisable(!enabled());
        item.setOnAction(event -> run());
        return item;
    }
}
