package flashover.ui.library;

import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.ui.kit.Action;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.map.MapPicture;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** An encounter on the library's page: its picture, its name and a line about it. A click opens it. */
final class EncounterCard extends StackPane {
    private final MapPicture picture;
    private final Label name = Ui.label("", "name");
    private final Label about = Ui.label("", "muted", "small");
    private final Button open;
    private @Nullable Supplier<Encounter> unread;
    private volatile boolean showing;

    EncounterCard(Session session, Runnable opening) {
        picture = new MapPicture(
                session.folderRules(),
                session.artLoader(),
                session.preferences().get().textSize());
        open = Ui.button("", opening, "library-card");
        open.setGraphic(Ui.column("card-body", picture, name, about));
        getChildren().add(open);
        sceneProperty().subscribe(scene -> showing = scene != null);
    }

    void picture(Encounter encounter) {
        picture.show(encounter);
    }

    /** The picture is read in the background, once the card has come into view. */
    void pictureLater(Supplier<Encounter> reading) {
        unread = reading;
    }

    void comeIntoView() {
        Supplier<Encounter> reading = unread;
        unread = null;
        if (reading != null) {
            // A card that has been scrolled past by its turn is not read at all. A save that is damaged says so when it
            // is opened.
            BackgroundWork.run(
                    () -> showing ? Optional.of(reading.get()) : Optional.<Encounter>empty(),
                    scene -> scene.ifPresent(picture::show),
                    damaged -> {});
        }
    }

    void show(String title, String line) {
        name.setText(title);
        about.setText(line);
        open.setAccessibleText(title + ", " + line);
    }

    /** Puts these behind a button in the corner, and behind a right-click. */
    void offer(List<Action> actions) {
        ContextMenu menu = new ContextMenu(actions.stream().map(Action::item).toArray(MenuItem[]::new));
        Button more = Ui.button(
                Icon.MENU, Action.of("More for " + Names.isolated(name.getText()), () -> {}), "flat", "card-more");
        more.setOnAction(event -> menu.show(more, javafx.geometry.Side.BOTTOM, 0, 0));
        open.setContextMenu(menu);
        setAlignment(more, Pos.BOTTOM_RIGHT);
        getChildren().add(more);
    }
}
