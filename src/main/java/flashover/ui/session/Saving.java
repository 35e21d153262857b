package flashover.ui.session;

import static java.util.Objects.requireNonNull;

import flashover.encounter.Encounter;
import flashover.storage.Autosave;
import flashover.storage.Gallery;
import flashover.storage.Library;
import flashover.storage.Slot;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The open encounter's autosave, as the window sees it. While a page covers the table, no encounter is held open. */
public final class Saving {
    private final StringProperty problem = new SimpleStringProperty("");
    private volatile @Nullable Autosave autosave;
    private final Gallery gallery;
    private @Nullable Slot slot;
    private boolean warned;

    Saving(Gallery gallery) {
        this.gallery = gallery;
    }

    /** Why the latest save failed. Empty once one succeeds. */
    public ReadOnlyStringProperty problem() {
        return problem;
    }

    /** Where the encounter that was open last is saved. */
    public @Nullable Slot slot() {
        return slot;
    }

    /** Safe on any thread. Returns whether the game is on disk. */
    public boolean flush() {
        Autosave current = autosave;
        return current == null || current.flush();
    }

    /** Whether the game is on disk, or the GM has already asked once to leave it as it stands and been told that it is not. */
    public boolean mayLeave() {
        boolean insists = warned;
        warned = !flush();
        return insists || !warned;
    }

    public void close() {
        Autosave current = autosave;
        autosave = null;
        if (current != null) {
            current.close();
        }
        warned = false;
        // After whatever that last write had to report.
        Platform.runLater(() -> problem.set(""));
    }

    void switchTo(Library.Opened opened) {
        close();
        slot = opened.slot();
        Autosave next = new Autosave(
                opened.slot(), gallery, failure -> Platform.runLater(() -> problem.set(failure.orElse(""))));
        autosave = next;
        next.begin(opened);
    }

    boolean holdsAGame() {
        return autosave != null;
    }

    void offer(Encounter encounter) {
        warned = false;
        requireNonNull(autosave).offer(encounter);
    }
}
