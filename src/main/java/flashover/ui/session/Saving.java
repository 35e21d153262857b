package flashover.ui.session;

import static java.util.Objects.requireNonNull;

import flashover.encounter.Encounter;
import flashover.storage.Autosave;
import flashover.storage.Library;
import flashover.storage.Slot;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The open encounter's autosave, as the window sees it. */
public final class Saving {
    private final StringProperty problem = new SimpleStringProperty("");
    private volatile @Nullable Autosave autosave;
    private @Nullable Slot slot;

    /** Why the latest save failed. Empty once one succeeds. */
    public ReadOnlyStringProperty problem() {
        return problem;
    }

    public boolean writesTo(Slot other) {
        return slot != null && slot.folder().equals(other.folder());
    }

    /** Safe on any thread. Returns whether everything is on disk. */
    public boolean flush() {
        Autosave current = autosave;
        return current == null || current.flush();
    }

    public void close() {
        Autosave current = autosave;
        if (current != null) {
            current.close();
        }
    }

    void switchTo(Library.Opened opened) {
        close();
        slot = opened.slot();
        autosave = new Autosave(opened.slot(), failure -> Platform.runLater(() -> problem.set(failure.orElse(""))));
        requireNonNull(autosave).begin(opened);
    }

    void offer(Encounter encounter) {
        requireNonNull(autosave).offer(encounter);
    }
}
