package flashover.ui.initiative;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.audience.Badge;
import flashover.audience.TokenFace;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.FireState;
import flashover.encounter.Hazard;
import flashover.encounter.Health;
import flashover.encounter.Structure;
import flashover.narration.Explanations;
import flashover.narration.HazardWords;
import flashover.narration.Words;
import flashover.rules.Condition;
import flashover.rules.Side;
import flashover.ui.kit.Fonts;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Meter;
import flashover.ui.kit.Ui;
import flashover.ui.map.FaceView;
import flashover.ui.map.Palette;
import flashover.ui.session.Session;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** One line of the initiative list. It is kept and refilled from turn to turn, since making nodes is what is slow. */
final class RowView extends HBox {
    /** The width that a name, its icons and its hit points share: the list's, less the count, the face and the padding. */
    private static final double HEADING_EMS = 10.9;

    private final Label badge = Ui.label("", "badge");
    private final Label name = Ui.label("", "name");
    private final Label figure = Ui.whole(Ui.label("", "figure"));
    private final Label status = Ui.paragraph("", "status");
    private final FaceView face = new FaceView();
    private final BadgeRow conditions = new BadgeRow();
    private final Meter bar = new Meter();
    private Supplier<String> explanation = () -> "";
    private List<Object> filledFrom = List.of();
    private double roomForIcons;

    RowView() {
        Ui.styled(this, "row", "initiative-row");

        VBox body = Ui.grown(Ui.column("body", Ui.row("heading", name, conditions, Ui.spacer(), figure), bar, status));
        body.setMinWidth(0);
        getChildren().addAll(badge, face, body);
        setMinHeight(USE_PREF_SIZE);
    }

    Label badge() {
        return badge;
    }

    /** What hovering over the row should say. */
    String explanation() {
        return conditions.pointedAt().isEmpty() ? explanation.get() : conditions.pointedAt();
    }

    void showFire(Session session, Density density) {
        FireState fire = session.encounter().fire();
        Structure.Stage stage = session.encounter().building().stage();
        String terms = session.explanations().fireTerms();
        badge.setText(Integer.toString(session.rules().fire().initiative()));
        Ui.mark(this, "fire", true);
        name.setText("Fire");
        figure.setText(Words.count(fire.burning().size(), "square"));
        Ui.show(bar, false);
        face.show(Icon.FIRE, Palette.FIRE, faceWidth(session, density));
        Ui.fill(
                status,
                density == Density.ICONS_ONLY
                        ? ""
                        : (stage != Structure.Stage.STANDING
                                        ? Names.title(stage)
                                        : Words.count(fire.fires().size(), "origin"))
                                + Words.DOT
                                + terms);
        explanation = () ->
                "The fire spreads on its turn. Starting a turn in it, or entering it: " + terms + ", half on a save.";
        setAccessibleText("Fire, " + figure.getText());
    }

    void showHazard(Session session, Hazard hazard, Density density) {
        Integer count = hazard.course().initiative();
        badge.setText(hazard.inOrder() && count != null ? count.toString() : "!");
        Ui.mark(this, "hazard", true);
        Ui.mark(this, "waits", !hazard.inOrder());
        name.setText(hazard.name());
        name.setWrapText(density == Density.SPACIOUS);
        figure.setText(hazard.running() ? hazard.covered().size() + " sq" : "");
        Ui.show(bar, false);
        face.show(hazard.traits().look(), faceWidth(session, density));
        Ui.fill(status, HazardWords.status(session.encounter(), hazard));
        explanation = () -> HazardWords.terms(session.rules(), hazard.traits()) + ". Click to change it.";
        setAccessibleText(hazard.name() + ", " + status.getText());
    }

    /** The row that the dead fold into. */
    void showDead(Session session, List<Creature> dead, boolean unfolded, Density density) {
        List<String> names = dead.stream().map(Creature::name).toList();
        Ui.mark(this, "fold", true);
        face.show(Icon.SKULL, Color.GRAY, faceWidth(session, density));
        name.setText(dead.size() + " dead");
        figure.setText(unfolded ? "Hide" : "Show");
        Ui.show(bar, false);
        Ui.fill(status, density == Density.ICONS_ONLY || unfolded ? "" : Words.names(names));
        explanation = () -> names.stream().map(Names::isolated).collect(joining(", "));
        setAccessibleText(name.getText() + ": " + explanation.get());
    }

    private static double faceWidth(Session session, Density density) {
        return Math.rint(session.preferences().get().textSize() * density.faceWidth());
    }

    /** Whether it shares its count with the line above, and with the line below. */
    void join(boolean follows, boolean followed) {
        Ui.mark(this, "follows", follows);
        Ui.mark(this, "followed", followed);
    }

    void showCreature(Session session, Creature creature, TokenFace token, String statuses, Density density) {
        face.show(token, session.artLoader().portraits(), faceWidth(session, density));
        Ui.mark(this, "picked", session.selection().has(creature));
        // A command changes few of a long list's rows.
        List<Object> state = List.of(creature, session.rules(), statuses, density);
        if (!state.equals(filledFrom)) {
            filledFrom = state;
            fill(session, creature, statuses, density);
        }
        conditions.show(Badge.of(session.rules(), session.encounter(), creature), roomForIcons);
    }

    private void fill(Session session, Creature creature, String statuses, Density density) {
        face.setOpacity(creature.dead() ? 0.4 : 1);
        Health health = creature.health();
        int most = creature.maxHitPoints(session.rules());
        badge.setText(
                creature.initiative() == null ? "–" : creature.initiative().toString());
        for (Side side : Side.values()) {
            Ui.mark(this, Names.id(side), creature.side() == side);
        }
        Ui.mark(this, "dead", creature.dead());

        Ui.mark(this, "urgent", creature.has(Condition.DYING) || creature.has(Condition.SUFFOCATING));

        name.setText(Names.isolated(creature.name()));
        name.setWrapText(density == Density.SPACIOUS);
        // A crowd's row counts heads, until it is down to its last.
        boolean many = creature.heads() > 1;
        figure.setText(many ? "× " + creature.heads() : health.outOf(most));
        roomForIcons = HEADING_EMS
                - (1.05 * Fonts.width(creature.name(), Fonts.bold(10))
                                + Fonts.width(figure.getText(), Fonts.regular(9)))
                        / 10;
        Ui.show(bar, most > 0);
        bar.set(
                most == 0
                        ? 0
                        : (health.hp() + (creature.heads() - 1.0) * most)
                                / most
                                / requireNonNullElse(creature.sheet().crowd(), 1));
        Ui.fill(status, density == Density.ICONS_ONLY ? "" : statuses);

        explanation = () -> Stream.of(
                        Stream.of(density == Density.ICONS_ONLY ? statuses : ""),
                        Explanations.chips(creature).stream()
                                .map(it -> session.explanations().condition(creature, it)),
                        Stream.ofNullable(creature.sheet().notes()))
                .flatMap(it -> it)
                .filter(it -> !it.isEmpty())
                .collect(joining("\n\n"));
        setAccessibleText(Words.joinWithDots(List.of(creature.name(), figure.getText(), statuses)));
    }
}
