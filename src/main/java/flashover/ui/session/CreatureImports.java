package flashover.ui.session;

import java.nio.file.Path;
import java.util.function.Consumer;

/** The ways to bring in the GM's own monsters and characters, for the parts of the window that can't see the files or the clipboard. */
public interface CreatureImports {
    /** Asks for files of any kind. */
    void importFiles();

    /** Imports whatever is on the clipboard. */
    void paste();

    /** Asks for a picture, and goes on as {@link #readPortrait} does. */
    void choosePortrait(Consumer<String> kept);

    /** Makes a portrait from a picture, keeps it, and passes on its id. If it can't, it tells the GM. */
    void readPortrait(Path file, Consumer<String> kept);
}
