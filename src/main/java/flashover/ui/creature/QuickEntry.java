package flashover.ui.creature;

import flashover.encounter.Creature;
import flashover.narration.Words;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The field that takes damage, healing and conditions for the creature in focus. */
public final class QuickEntry extends VBox {
    private final Session session;
    private final StringProperty idlePrompt = new SimpleStringProperty("");
    private final Label target = Ui.label("", "caption");
    private final TextField field = Ui.field("Damage, healing or condition", "", 8);

    /** {@code done} is told when the keys should go back to the map. */
    public QuickEntry(Session session, Runnable done) {
        this.session = session;
        Ui.styled(this, "quick-entry");
        field.setId("quick-entry");
        field.promptTextProperty()
                .bind(Bindings.when(field.focusedProperty())
                        .then("7 · 2d6 fire · +5 · prone")
                        .otherwise(idlePrompt));
        Ui.withTooltip(
                field,
                "7 or 7 fire is damage, and 7 crit a critical hit. +5 heals, and +5 temp is temporary. Dice such as 2d6 + 3 are rolled, and twice for a crit. Prone sets a condition, poisoned 3 for three rounds, and -prone clears it. Add magic, silver or adamantine for a weapon that gets past a defence, as in 7 slashing magic, and melee for a blow that sets off a trait such as Heated Body.");
        field.setOnAction(event -> {
            if (field.getText().isBlank() || enter()) {
                done.run();
            }
        });
        field.focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                field.clear();
            }
        });
        getChildren().addAll(target, field);
        session.requests().onQuickEntry(this::begin);
        session.watch(this::refresh);
    }

    private void begin(String text) {
        // The initiative list and a town's side each have one, and only one of them is in the window.
        if (getScene() == null) {
            return;
        }
        if (session.selection().focus() == null) {
            session.notices().say("Select a creature first, then type its damage.");
        } else {
            field.requestFocus();
            field.setText(text);
            field.end();
        }
    }

    private boolean enter() {
        List<Creature> creatures = session.selection().inFocus();
        try {
            return !creatures.isEmpty()
                    && session.playTogether(QuickEntryParser.parse(session.rules(), creatures, field.getText()));
        } catch (IllegalArgumentException unclear) {
            session.notices().warn(Words.sentence(unclear));
            return false;
        }
    }

    private void refresh() {
        Creature creature = session.selection().focus();
        Ui.show(this, !session.encounter().creatures().isEmpty());
        target.setText(
                creature == null
                        ? "Select a creature to type damage"
                        : "Damage or heal "
                                + Words.names(session.selection().inFocus().stream()
                                        .map(Creature::name)
                                        .toList()));
        idlePrompt.set(
                session.selection().numbersAreActions()
                        ? "Press H, then 7, 2d6 fire or +5"
                        : "Just type 7, 2d6 fire or +5");
        field.setDisable(creature == null);
    }
}
