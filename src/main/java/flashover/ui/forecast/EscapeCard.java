package flashover.ui.forecast;

import flashover.encounter.Creature;
import flashover.forecast.Escape;
import flashover.ui.kit.Meter;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One party member's chance and damage. A click picks out its route. */
final class EscapeCard extends Button {
    private final Session session;
    private final Label name = Ui.label("", "name");
    private final Label chance = Ui.whole(Ui.label("", "chance"));
    private final Label detail = Ui.label("", "caption");
    private final Meter meter = new Meter();
    private int creatureId = -1;

    EscapeCard(Session session) {
        this.session = session;
        Ui.grown(Ui.styled(this, "escape"));
        VBox body = Ui.column("escape-body", Ui.row("heading", Ui.grown(name), chance), meter, detail);
        body.prefWidthProperty().bind(widthProperty());
        setGraphic(body);
        setOnAction(event ->
                session.selection().set(picked() ? null : session.encounter().find(creatureId)));
    }

    /** While there are no new figures, this creature's last ones stay, dimmed. */
    void show(Creature creature, @Nullable Escape escape) {
        if (escape != null) {
            chance.setText(EscapeWords.chance(escape));
            detail.setText(EscapeWords.detail(escape));
            meter.set(EscapeWords.uncertain(escape) ? 0 : escape.chance());
            Ui.withTooltip(this, EscapeWords.inFull(escape));
        } else if (creature.id() != creatureId || !creature.name().equals(name.getText())) {
            chance.setText("…");
            detail.setText("");
            meter.set(0);
        }
        creatureId = creature.id();
        name.setText(creature.name());
        setAccessibleText(creature.name() + "'s escape");
        Ui.mark(this, "stale", escape == null);
        Ui.mark(this, "picked", picked());
    }

    private boolean picked() {
        Creature selected = session.selection().last();
        return selected != null && selected.id() == creatureId;
    }
}
