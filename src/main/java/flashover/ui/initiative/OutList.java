package flashover.ui.initiative;

import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.narration.Words;
import flashover.play.HealthCommand;
import flashover.rules.Condition;
import flashover.ui.kit.Action;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Those who have got out, under the order of play, each with a button that brings it back. */
final class OutList extends VBox {
    private final Session session;
    private List<Creature> shown = List.of();

    OutList(Session session) {
        this.session = session;
        Ui.styled(this, "out-list");
    }

    void refresh() {
        List<Creature> out = session.encounter().escaped();
        if (!out.equals(shown)) {
            shown = out;
            getChildren().setAll(Ui.label("OUT", "title"));
            out.forEach(creature -> getChildren().add(row(creature)));
        }
    }

    private Node row(Creature creature) {
        Label name = Ui.label(Words.joinWithDots(List.of(
                Names.isolated(creature.name()),
                creature.dead()
                        ? "dead"
                        : creature.tracksHitPoints() ? creature.health().hp() + " hp" : "")));
        name.setGraphic(Icon.RUN.node());
        Action back = Action.of(
                "Bring " + Names.isolated(creature.name()) + " back",
                () -> session.play(HealthCommand.SetCondition.removing(creature.name(), Condition.ESCAPED, null)));
        return Ui.row("out-row", Ui.grown(name), Ui.button(Icon.UNDO, back, "flat"));
    }
}
