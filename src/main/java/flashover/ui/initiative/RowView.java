package flashover.ui.initiative;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.FireState;
import flashover.encounter.Hazard;
import flashover.encounter.Health;
import flashover.encounter.InitiativeRow;
import flashover.narration.Explanations;
import flashover.narration.HazardWords;
import flashover.narration.Words;
import flashover.rules.Condition;
import flashover.rules.Side;
import flashover.ui.kit.Meter;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One line of the initiative list. It is kept and refilled from turn to turn, since making nodes is what is slow. */
final class RowView extends HBox {
    private final Label badge = Ui.label("", "badge");
    private final Label name = Ui.label("", "name");
    private final Label figure = Ui.whole(Ui.label("", "figure"));
    private final Label status = Ui.paragraph("", "status");
    private final Label flag = Ui.label("", "flag");
    private final Meter bar = new Meter();
    private String explanation = "";

    RowView() {
        Ui.styled(this, "row", "initiative-row");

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
        FireState fire = session.encounter().fire();
        String terms = session.explanations().fireTerms();
        badge.setText(Integer.toString(session.rules().fire().initiative()));
        Ui.mark(this, "fire", true);
        name.setText("Fire");
        figure.setText(Words.count(fire.burning().size(), "square"));
        Ui.show(bar, false);
        Ui.show(flag, false);
        Ui.fill(
                status,
                compact
                        ? ""
                        : (fire.engulfed()
                                        ? Names.title(fire.stage())
                                        : Words.count(fire.fires().size(), "origin"))
                                + Words.DOT
                                + terms);
        explanation =
                "The fire spreads on its turn. Starting a turn in it, or entering it: " + terms + ", half on a save.";
        setAccessibleText("Fire, " + figure.getText());
    }

    void showHazard(Session session, Hazard hazard) {
        Integer count = hazard.course().initiative();
        badge.setText(hazard.inOrder() && count != null ? count.toString() : "!");
        Ui.mark(this, "hazard", true);
        Ui.mark(this, "waits", !hazard.inOrder());
        name.setText(hazard.name());
        figure.setText(hazard.running() ? hazard.covered().size() + " sq" : "");
        Ui.show(bar, false);
        Ui.show(flag, false);
        Ui.fill(status, HazardWords.status(hazard, session.encounter().round()));
        explanation = HazardWords.terms(session.rules(), hazard.traits()) + ". Click to change it.";
        setAccessibleText(hazard.name() + ", " + status.getText());
    }

    /** A creature shares its badge with the others of its {@code row}. */
    void showCreature(Session session, Creature creature, InitiativeRow row, boolean compact) {
        int place = row.creatures().indexOf(creature.id());
        Explanations words = session.explanations();
        Health health = creature.health();
        int most = creature.maxHitPoints(session.rules());
        String statuses = words.statuses(creature);
        badge.setText(
                creature.initiative() == null ? "–" : creature.initiative().toString());
        for (Side side : Side.values()) {
            Ui.mark(this, Names.id(side), creature.side() == side);
        }
        Ui.mark(this, "follows", place > 0);
        Ui.mark(this, "followed", place < row.creatures().size() - 1);
        Ui.mark(this, "dead", creature.dead());
        Ui.mark(
                this,
                "all-dead",
                creature.dead()
                        && row.creatures().stream()
                                .allMatch(
                                        id -> requireNonNull(session.encounter().find(id))
                                                .dead()));
        Ui.mark(this, "urgent", creature.has(Condition.DYING) || creature.has(Condition.SUFFOCATING));
        Ui.mark(this, "picked", session.isSelected(creature));
        Integer crowd = creature.sheet().crowd();
        name.setText(Names.isolated(creature.name()) + (crowd == null || crowd == 1 ? "" : " × " + crowd));
        figure.setText((most == 0 ? "" : health.hp() + "/" + most)
                + (health.temporary() > 0 ? " +" + health.temporary() : ""));
        // When the status shares the line, it is the status that gives way.
        name.setMinWidth(name.getText().length() <= 14 ? USE_PREF_SIZE : USE_COMPUTED_SIZE);
        Ui.show(bar, most > 0);
        bar.set(most == 0 ? 0 : (double) health.hp() / most);
        Ui.fill(status, compact ? "" : statuses);
        Ui.show(flag, compact && !statuses.isEmpty());
        flag.setText(compact ? statuses : "");
        explanation = Stream.concat(
                        Explanations.chips(creature).stream().map(it -> words.condition(creature, it)),
                        Stream.ofNullable(creature.sheet().notes()))
                .collect(joining("\n\n"));
        setAccessibleText(Words.joinWithDots(List.of(creature.name(), figure.getText(), statuses)));
    }
}
