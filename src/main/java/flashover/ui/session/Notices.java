package flashover.ui.session;

import flashover.storage.BadFile;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** What the window has to tell the GM, one message at a time. */
public final class Notices {
    /** A lasting one stays until it is dismissed. */
    public record Notice(String text, boolean warning, boolean lasting) {}

    private static final System.Logger LOG = System.getLogger(Notices.class.getName());

    private final ObjectProperty<@Nullable Notice> notice = new SimpleObjectProperty<>();

    public ReadOnlyObjectProperty<@Nullable Notice> current() {
        return notice;
    }

    public void say(String text) {
        notice.set(new Notice(text, false, false));
    }

    public void warn(String text) {
        notice.set(new Notice(text, true, false));
    }

    /** A warning that stays until it is dismissed. */
    public void alert(String text) {
        notice.set(new Notice(text, true, true));
    }

    /** The same, below any that is showing. */
    public void alertAlso(String text) {
        Notice showing = notice.get();
        if (showing == null || !showing.lasting()) {
            alert(text);
        } else if (!showing.text().contains(text)) {
            alert(showing.text() + "\n" + text);
        }
    }

    /** For a fault of ours. The engine is pure, so the encounter is as it was. Any thread may call this. */
    public void reportFault(Throwable fault) {
        LOG.log(System.Logger.Level.ERROR, "Unexpected failure", fault);
        String text = "Something went wrong in Flashover (" + fault.getClass().getSimpleName()
                + "). The encounter is as it was. Help > Error log has the details.";
        if (Platform.isFxApplicationThread()) {
            alert(text);
        } else {
            Platform.runLater(() -> alert(text));
        }
    }

    /** Runs work on the user's files, and says so if it fails. */
    public void attempt(Runnable work) {
        try {
            work.run();
        } catch (BadFile unusable) {
            alert(unusable.getMessage());
        }
    }

    public void clear() {
        notice.set(null);
    }

    void clearPassing() {
        Notice showing = notice.get();
        if (showing != null && !showing.lasting()) {
            clear();
        }
    }
}
