package flashover.ui.library;

import flashover.common.Names;
import flashover.grid.Art;
import flashover.play.MapCommand;
import flashover.storage.ArtStore;
import flashover.storage.ScenePictures;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Panels;
import flashover.ui.session.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.concurrent.Worker;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The card that asks for a map's picture where that is a file of its own. The map is already on the table, and works without it. */
final class PictureRequest extends VBox {
    private static final int MOST_NAMES = 8;

    private final Session session;
    private final ScenePictures wanted;
    private final long seed;
    private final Runnable review;

    PictureRequest(LibraryActions actions, ScenePictures wanted) {
        session = actions.session();
        this.wanted = wanted;
        seed = session.encounter().seed();
        review = () -> actions.review().accept(false);
        boolean several = wanted.wanted().size() > 1;
        String names = wanted.wanted().stream()
                .flatMap(it -> Stream.ofNullable(it.name()))
                .limit(MOST_NAMES)
                .map(Names::isolated)
                .collect(Collectors.joining(", "));
        getChildren()
                .add(new Form()
                        .note((several ? "Foundry keeps each level's picture" : "Foundry keeps a scene's picture")
                                + " in a file of its own" + (names.isEmpty() ? "" : ": " + names)
                                + (several
                                        ? ". Drop or choose them all at once, or only the ground's."
                                        : ". Drop it on this window, or choose it."))
                        .submit(
                                several ? "Choose the pictures…" : "Choose the picture…",
                                () -> take(actions.dialogs().openSeveral()),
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
        if (pictures.isEmpty()) {
            return;
        }
        ArtStore store = session.home().artStore();
        session.panels().close();
        ImportTask.start(
                        session,
                        String.valueOf(pictures.get(0).getFileName()),
                        task -> wanted.keep(pictures, store),
                        (Art art) -> {
                            if (stillOnTable() && session.play(new MapCommand.LayArt(art, false))) {
                                review.run();
                            }
                        })
                .stateProperty()
                .subscribe(state -> {
                    if (state == Worker.State.FAILED && stillOnTable()) {
                        ask();
                    }
                });
    }

    private boolean stillOnTable() {
        return session.atTable() && session.encounter().seed() == seed;
    }
}
