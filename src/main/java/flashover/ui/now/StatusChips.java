package flashover.ui.now;

import static java.util.stream.Collectors.joining;

import flashover.common.Names;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.narration.Explanations;
import flashover.play.HealthCommand;
import flashover.ui.kit.Icon;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.Iterator;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The conditions of the creature in focus, each with a cross that ends it, and what they do to attacks. */
final class StatusChips extends VBox {
    private final Session session;
    private final FlowPane chips = Ui.styled(new FlowPane(), "chips");
    private final NodePool<Button> pool = new NodePool<>(chips, StatusChips::chip).reserve(2);
    private final Label attacks = Ui.paragraph("", "muted", "small");

    StatusChips(Session session) {
        this.session = session;
        Ui.styled(this, "statuses");
        getChildren().addAll(chips, attacks);
        pool.show(1);
    }

    static Button chip() {
        Button chip = Ui.button("", () -> {}, "chip", "status-chip");
        chip.setGraphic(Icon.CLOSE.node());
        chip.setMinWidth(0);
        return chip;
    }

    void refresh(@Nullable Creature creature) {
        Ui.show(this, creature != null && !creature.statuses().isEmpty());
        if (creature == null) {
            return;
        }
        Explanations words = session.explanations();
        List<ActiveCondition> statuses = Explanations.chips(creature);
        Iterator<Button> buttons = pool.show(statuses.size()).iterator();
        for (ActiveCondition status : statuses) {
            Button chip = Ui.withTooltip(buttons.next(), words.condition(creature, status) + " Click to end it.");
            chip.setText(words.label(creature, status));
            chip.setOnAction(event -> session.play(
                    HealthCommand.SetCondition.removing(creature.name(), status.condition(), status.note())));
        }
        Ui.fill(
                attacks,
                creature.conditions().stream()
                        .map(session.rules()::condition)
                        .filter(rule -> rule.attacks() != null)
                        .map(rule -> Names.isolated(rule.name()) + ": " + rule.attacks())
                        .collect(joining("\n")));
    }
}
