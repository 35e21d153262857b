package flashover.ui.creature;

import flashover.ui.kit.Ui;
import flashover.ui.scenery.Portraits;
import flashover.ui.session.Session;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.control.Button;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The portrait on a creature's form, with buttons to choose one and to remove it. */
final class PortraitField extends HBox {
    private final Portraits portraits;
    private final ImageView picture = new ImageView();
    private final Button remove = Ui.button("Remove portrait", () -> show(null), "flat");
    private final InvalidationListener loaded = version -> show(portrait());
    private @Nullable String portrait;

    PortraitField(Session session, @Nullable String start) {
        portraits = session.artLoader().portraits();
        picture.setFitHeight(session.preferences().get().textSize() * 2.4);
        picture.setPreserveRatio(true);
        Button choose =
                Ui.button("Portrait…", () -> session.requests().imports().choosePortrait(this::show));
        Ui.styled(this, "row");
        getChildren()
                .addAll(
                        picture,
                        Ui.whole(choose),
                        Ui.whole(remove),
                        Ui.label("Or drop a picture on its token. It is kept for later encounters.", "muted", "small"));
        portraits.version().addListener(new WeakInvalidationListener(loaded));
        show(start);
    }

    @Nullable
    String portrait() {
        return portrait;
    }

    private void show(@Nullable String id) {
        portrait = id;
        picture.setImage(portraits.image(id, picture.getFitHeight()));
        Ui.show(picture, picture.getImage() != null);
        Ui.show(remove, id != null);
    }
}
