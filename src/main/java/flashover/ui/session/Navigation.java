package flashover.ui.session;

import static java.util.Objects.requireNonNull;

import flashover.encounter.Encounter;
import flashover.storage.EncounterFolder;
import flashover.storage.Library;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The way from one encounter to another, and the page that covers the table in between: the library, New encounter or a replay. */
public final class Navigation {
    private final Session session;
    private final ObjectProperty<@Nullable Region> page = new SimpleObjectProperty<>();
    private final List<Runnable> listeners = new ArrayList<>();

    Navigation(Session session) {
        this.session = session;
    }

    public ReadOnlyObjectProperty<@Nullable Region> page() {
        return page;
    }

    /** Lets go of the open encounter first, so that the page can rename, reset or delete it like any other. */
    public void showPage(Supplier<Region> making) {
        if (leave()) {
            session.saving().close();
            session.game().cancel();
            session.panels().close();
            session.notices().clear();
            session.rulesInForce().readFolder().forEach(session.notices()::alertAlso);
            session.partyChoice().resume();
            page.set(making.get());
        }
    }

    /** Covers the table but keeps its encounter open, exactly as it is. Nothing can be played until it is resumed. */
    public void cover(Region over) {
        session.panels().close();
        session.notices().clearPassing();
        page.set(over);
    }

    public boolean canResume() {
        EncounterFolder folder = session.saving().folder();
        return folder != null && Files.isDirectory(folder.path());
    }

    /** Back from a page to the encounter that was open. */
    public void resume() {
        if (session.saving().holdsAGame()) {
            session.panels().close();
            page.set(null);
        } else if (canResume()) {
            open(() -> session.home()
                    .library()
                    .open(requireNonNull(session.saving().folder())));
        }
    }

    /** Runs when another encounter takes this one's place, before those who watch the session. */
    public void onOpen(Runnable listener) {
        listeners.add(listener);
    }

    /** Refused once if this encounter has changes that could not be saved, since they would be lost. */
    public void open(Supplier<Library.Opened> opening) {
        if (!leave()) {
            return;
        }
        session.notices().clear();
        session.rulesInForce().readFolder().forEach(session.notices()::alertAlso);
        session.notices().attempt(() -> {
            Library.Opened opened = opening.get();
            session.takeUp(opened);
            page.set(null);
            session.partyChoice().follow();
            session.panels().close();
            if (opened.notice() != null) {
                session.notices().alertAlso(opened.notice());
            }
            session.rulesInForce().pointOutDifferences();
            listeners.forEach(Runnable::run);
            session.selection().set(null);
        });
    }

    public void openNew(Supplier<Encounter> fresh) {
        open(() ->
                new Library.Opened(fresh.get(), null, session.home().library().newFolder(), null));
    }

    private boolean leave() {
        boolean free = session.saving().mayLeave();
        if (!free) {
            session.notices()
                    .warn("The latest changes are not saved. Export them, or do that again to leave without them.");
        }
        return free;
    }
}
