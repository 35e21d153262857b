package flashover.ui.creature;

import flashover.storage.KeptParty;
import flashover.storage.Parties;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** The row that says which party is in use. A GM who has only one never sees it. */
final class PartyChooser extends HBox {
    private final Session session;
    private final Parties parties;
    private final Runnable changed;
    private final ComboBox<Optional<String>> choice;
    private final Button delete;
    private boolean refreshing;

    PartyChooser(Session session, Runnable changed) {
        this.session = session;
        this.changed = changed;
        parties = session.home().parties();
        choice = Form.choice("Party", List.of(), Optional.<String>empty(), id -> parties.name(id.orElse(null)));
        choice.valueProperty().subscribe((was, now) -> {
            if (!refreshing) {
                session.partyChoice().choose(now.orElse(null));
                changed.run();
            }
        });
        choice.setDisable(!session.partyChoice().mayChoose());
        delete = Ui.button(Icon.CLOSE, Action.of("Delete this empty party", this::delete), "flat");
        Ui.styled(this, "row", "member");
        getChildren()
                .addAll(
                        Ui.grown(choice),
                        Ui.button(Icon.EDIT, Action.of("Rename this party", this::rename), "flat"),
                        delete);
    }

    Button adding() {
        Button button = Ui.button(
                "Add another party…",
                () -> askName(
                        "Another party",
                        "",
                        "Add",
                        name -> session.partyChoice()
                                .choose(parties.create(
                                        name,
                                        session.preferences()
                                                .get()
                                                .newSettings()
                                                .playsBy()))),
                "chip");
        Ui.show(button, session.partyChoice().mayChoose());
        return button;
    }

    /** Throws BadFile. */
    void refresh() {
        List<Optional<String>> ids = parties.ids();
        refreshing = true;
        if (!ids.equals(choice.getItems())) {
            choice.getItems().setAll(ids);
        }
        choice.setValue(Optional.ofNullable(parties.idInUse()));
        refreshing = false;
        Ui.show(this, ids.size() > 1);
        Ui.show(delete, false);
        KeptParty kept = parties.inUse();
        Ui.show(
                delete,
                parties.idInUse() != null
                        && session.partyChoice().mayChoose()
                        && kept.exists()
                        && kept.otherVersions().isEmpty()
                        && kept.read().isEmpty());
    }

    private void rename() {
        String id = parties.idInUse();
        askName("Rename the party", parties.name(id), "Rename", name -> {
            parties.rename(id, name);
            // The box words a party again only when its list changes.
            refreshing = true;
            choice.setValue(null);
            choice.getItems().clear();
            refreshing = false;
        });
    }

    private void delete() {
        session.notices().attempt(() -> {
            parties.inUse().delete(session.home().trash());
            session.partyChoice().choose(null);
        });
        changed.run();
    }

    private void askName(String title, String start, String button, Consumer<String> named) {
        TextField name = Ui.field("The party's name", start, 20);
        name.setPromptText("such as Tuesday's table");
        session.panels()
                .show(
                        title,
                        new Form()
                                .fields(List.of(name))
                                .submit(
                                        button,
                                        () -> session.notices().attempt(() -> {
                                            named.accept(name.getText());
                                            session.panels().close();
                                            changed.run();
                                        })));
    }
}
