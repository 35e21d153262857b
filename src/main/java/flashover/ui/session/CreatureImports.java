package flashover.ui.session;

/** The ways to bring in the GM's own monsters and characters, for the parts of the window that can't see the files or the clipboard. */
public interface CreatureImports {
    /** Asks for files of any kind. */
    void importFiles();

    /** Imports whatever is on the clipboard. */
    void paste();
}
