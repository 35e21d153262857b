package flashover.ui.session;

import static java.util.Objects.requireNonNull;

import flashover.storage.ArtStore;
import flashover.storage.Autosave;
import flashover.storage.BadFile;
import flashover.storage.EncounterFolder;
import flashover.storage.HouseRules;
import flashover.storage.Library;
import flashover.storage.SavedGame;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The open encounter's autosave, as the window sees it. While the library or New encounter covers the table, no encounter is held open. */
public final class Saving {
    private final StringProperty problem = new SimpleStringProperty("");
    private final ArtStore artStore;
    private final Notices notices;
    private volatile @Nullable SavedGame game;
    private boolean open;
    private boolean warned;

    Saving(ArtStore artStore, Notices notices) {
        this.artStore = artStore;
        this.notices = notices;
    }

    /** Why the latest save failed. Empty once one succeeds. */
    public ReadOnlyStringProperty problem() {
        return problem;
    }

    /** The encounter that is open, or was last. */
    public SavedGame game() {
        return requireNonNull(game);
    }

    /** Where that is saved. */
    public @Nullable EncounterFolder folder() {
        return game == null ? null : game().autosave().folder();
    }

    /** Safe on any thread. Returns whether the game is on disk. */
    public boolean flush() {
        return game == null || game().autosave().flush();
    }

    /** Whether the game is on disk, or the GM has already asked once to leave it as it stands and been told that it is not. */
    public boolean mayLeave() {
        boolean insists = warned;
        warned = !flush();
        return insists || !warned;
    }

    public void close() {
        if (open) {
            game().autosave().close();
        }
        open = false;
        warned = false;
        // After whatever that last write had to report.
        Platform.runLater(() -> problem.set(""));
    }

    /** Throws BadFile, and then the encounter that was open still is. */
    void switchTo(Library.Opened opened, HouseRules inFolder) {
        try {
            var unused = inFolder.orRecorded(opened.houseRules()).rules();
        } catch (BadFile mistake) {
            opened.folder().release();
            throw mistake;
        }
        close();
        game = new SavedGame(opened, inFolder, artStore, new Autosave.Listener() {
            @Override
            public void wrote(Optional<String> failure) {
                Platform.runLater(() -> problem.set(failure.orElse("")));
            }

            @Override
            public void movedToConflictCopy() {
                Platform.runLater(
                        () -> notices.alert(
                                opened.encounter().name()
                                        + " was changed outside this window, perhaps on another computer. Both versions are in the library, and this window's is marked as a conflict copy."));
            }
        });
        open = true;
    }

    public boolean holdsAGame() {
        return open;
    }

    void changed() {
        warned = false;
        game().save();
    }
}
