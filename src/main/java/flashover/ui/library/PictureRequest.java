package flashover.ui.library;

import flashover.common.Names;
import flashover.importers.WantedPicture;
import flashover.play.MapCommand;
import flashover.storage.ArtStore;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Panels;
import flashover.ui.session.Session;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The card that asks for a map's picture where that is a file of its own. The map is already on the table, and works without it. */
final class PictureRequest extends VBox {
    private final Session session;
    private final WantedPicture wanted;
    private final long seed;
    private final Runnable review;

    PictureRequest(LibraryActions actions, WantedPicture wanted) {
        session = actions.session();
        this.wanted = wanted;
        seed = session.encounter().seed();
        review = () -> actions.review().accept(false);
        String name = wanted.name();
        getChildren()
                .add(new Form()
                        .note("Foundry keeps a scene's picture in a file of its own"
                                + (name == null ? "" : ", here " + Names.isolated(name))
                                + ". Drop it on this window, or choose it.")
                        .submit(
                                "Choose the picture…",
                                () -> {
                                    Path file = actions.dialogs().openMapPicture();
                                    if (file != null) {
                                        take(List.of(file));
                                    }
                                },
                                Ui.button("Go without", session.panels()::close)));
    }

    /** The one that is showing, if any. */
    static @Nullable PictureRequest showing(Session session) {
        Panels.Panel panel = session.panels().current().get();
        return panel != null && panel.content() instanceof PictureRequest request ? request : null;
    }

    void ask() {
        session.panels().show("The scene's picture", this);
    }

    /** Lays the likeliest of these under the map. If it can't be read, the card asks again. */
    void take(List<Path> pictures) {
        Path file = wanted.among(pictures);
        ArtStore store = session.home().artStore();
        ImportTask.start(session, String.valueOf(file.getFileName()), task -> store.keepPicture(file), (String id) -> {
            if (session.atTable()
                    && session.encounter().seed() == seed
                    && session.play(new MapCommand.LayArt(wanted.laid(id), false))) {
                if (equals(showing(session))) {
                    session.panels().close();
                }
                review.run();
            }
        });
    }
}
