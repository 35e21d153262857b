package flashover.ui.initiative;

import static java.util.stream.Collectors.joining;

import flashover.encounter.Blaze;
import flashover.encounter.Creature;
import flashover.encounter.Health;
import flashover.narration.Explanations;
import flashover.narration.Words;
import flashover.rules.Condition;
import flashover.rules.Names;
import flashover.rules.Side;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** One line of the initiative list. It is kept and refilled from turn to turn, since making nodes is what is slow. */
final class RowView extends HBox {
    private final Label badge = Ui.label("", "badge");
    private final Label name = Ui.label("", "name");
    private final Label figure = Ui.whole(Ui.label("", "figure"));
    private final Label status = Ui.paragraph("", "status");
    private final Label flag = Ui.label("", "flag");
    private final Region fill = Ui.styled(new Region(), "fill");
    private final Pane bar = Ui.styled(new Pane(fill), "bar");
    private final DoubleProperty part = new SimpleDoubleProperty();
    private String explanation = "";

    RowView() {
        Ui.styled(this, "row", "initiative-row");
        fill.prefWidthProperty().bind(bar.widthProperty().multiply(part));
        fill.prefHeightProperty().bind(bar.heightProperty());
        bar.setMinWidth(0);
        bar.setPrefWidth(0);
        flag.setGraphic(Icon.TAG.node());
        VBox body = Ui.grown(Ui.column("body", Ui.row("heading", name, flag, Ui.spacer(), figure), bar, status));
        body.setMinWidth(0);
        getChildren().addAll(badge, body);
        setMinHeight(USE_PREF_SIZE);
    }

    Label badge() {
        return badge;
    }

    /** What hovering over the row should say. */
    String explanation() {
        return explanation;
    }

    void showFire(Session session, boolean compact) {
        Blaze blaze = session.encounter().blaze();
        String terms = session.explanations().fireTerms();
        badge.setText(Integer.toString(session.rules().fire().initiative()));
        Ui.mark(this, "fire", true);
        name.setText("Fire");
        figure.setText(Words.count(blaze.burning().size(), "square"));
        Ui.show(bar, false);
        Ui.show(flag, false);
        Ui.fill(
                status,
                compact
                        ? ""
                        : (blaze.engulfed()
                                        ? "Engulfed"
                                        : Words.count(blaze.fires().size(), "origin"))
                                + Words.DOT
                                + terms);
        explanation =
                "The fire spreads on its turn. Starting a turn in it, or entering it: " + terms + ", half on a save.";
        setAccessibleText("Fire, " + figure.getText());
    }

    /** A creature that {@code follows} another shares its row, and its badge. */
    void showCreature(Session session, Creature creature, boolean follows, boolean compact) {
        Explanations words = session.explanations();
        Health health = creature.health();
        int most = creature.maxHitPoints(session.rules());
        String statuses = words.statuses(creature);
        badge.setText(
                follows
                        ? "+"
                        : creature.initiative() == null
                                ? "–"
                                : creature.initiative().toString());
        for (Side side : Side.values()) {
            Ui.mark(this, Names.id(side), creature.side() == side);
        }
        Ui.mark(this, "follows", follows);
        Ui.mark(this, "dead", creature.dead());
        Ui.mark(this, "urgent", creature.has(Condition.DYING) || creature.has(Condition.SUFFOCATING));
        Ui.mark(this, "picked", creature.equals(session.selected()));
        name.setText(creature.name());
        figure.setText((most == 0 ? "" : health.hp() + "/" + most)
                + (health.temporary() > 0 ? " +" + health.temporary() : ""));
        Ui.show(bar, most > 0);
        part.set(most == 0 ? 0 : (double) health.hp() / most);
        Ui.mark(fill, "bloodied", part.get() <= 0.5);
        Ui.mark(fill, "failing", part.get() <= 0.25);
        Ui.fill(status, compact ? "" : statuses);
        Ui.show(flag, compact && !statuses.isEmpty());
        flag.setText(compact ? statuses : "");
        explanation = Explanations.chips(creature).stream()
                .map(it -> words.condition(creature, it))
                .collect(joining("\n\n"));
        setAccessibleText(Words.dotted(List.of(creature.name(), figure.getText(), statuses)));
    }
}
