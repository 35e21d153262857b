package flashover.ui.kit;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;

/** Something that the GM can do, said once for the menu, the keyboard and any button. */
@RecordBuilder
public record Action(
        Supplier<String> caption,
        Runnable effect,
        @Nullable KeyCombination key,
        BooleanSupplier possible,
        @Nullable BooleanSupplier ticked,
        BooleanSupplier apt)
        implements ActionBuilder.With {

    public static Action of(String label, Runnable effect) {
        return new Action(() -> label, effect, null, () -> true, null, () -> true);
    }

    /** A setting with a tick beside it. */
    public static Action toggle(String label, BooleanSupplier on, Consumer<Boolean> set) {
        return of(label, () -> set.accept(!on.getAsBoolean())).tickedIf(on);
    }

    /** {@code Shortcut} in the combination is Ctrl, or Cmd on macOS. */
    public Action on(String combination) {
        return withKey(KeyCombination.valueOf(combination));
    }

    /** Adds to any test that it already has. */
    public Action when(BooleanSupplier test) {
        return withPossible(() -> test.getAsBoolean() && enabled());
    }

    /** It stays in the menus and on its key, but is not put forward. */
    public Action offeredIf(BooleanSupplier test) {
        return withApt(test);
    }

    public boolean offered() {
        return enabled() && apt.getAsBoolean();
    }

    public Action tickedIf(BooleanSupplier test) {
        return withTicked(test);
    }

    /** Words that fit the moment, such as "Carry Ayla", in place of the label while it is possible. */
    public Action worded(Supplier<String> words) {
        return withCaption(() -> enabled() ? words.get() : label());
    }

    public String label() {
        return caption.get();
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
        return key == null ? label() : label() + " (" + keyName() + ")";
    }

    public String keyName() {
        return key == null ? "" : key.getDisplayText().replace("␣", "Space");
    }

    /** A menu item that shows how things stand now. */
    public MenuItem item() {
        MenuItem item = new MenuItem(label());
        if (ticked != null) {
            CheckMenuItem check = new CheckMenuItem(label());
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
