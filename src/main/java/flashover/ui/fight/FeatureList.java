package flashover.ui.fight;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.AttackOptions;
import flashover.encounter.Creature;
import flashover.narration.FeatureWords;
import flashover.rules.Feature;
import flashover.ui.creature.StatBlockView;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What the monster in focus can do, on the Now card. Nothing in it is made until there is such a monster. */
public final class FeatureList extends VBox {
    private static final int MOST_KEYS = 9;
    private final Session session;
    private final FightActions fight;
    private @Nullable Parts parts;

    private final class Parts {
        final Label whose = Ui.label("", "title");
        final Label keys = Ui.paragraph("", "muted", "small");
        final VBox list = Ui.column("feature-rows");
        final NodePool<FeatureButton> buttons = new NodePool<>(list, FeatureButton::new);
        final Label traits = Ui.withTooltip(Ui.paragraph("", "muted", "small"), "");
        final Button roll = Ui.button(fight.overruling(), "chip");
        final Button cover = Ui.button(fight.covering(), "chip");
        final HBox options = Ui.row("answers", roll, cover);

        Parts() {
            Button block = Ui.button(
                    "Stat block",
                    () -> StatBlockView.open(
                            session, requireNonNull(session.selection().focus())),
                    "flat",
                    "tiny");
            block.setGraphic(Ui.label("S", "keycap"));
            block.setContentDisplay(ContentDisplay.RIGHT);
            getChildren().addAll(Ui.row("heading", whose, Ui.spacer(), block), list, options, keys, traits);
        }
    }

    public FeatureList(Session session, FightActions fight) {
        this.session = session;
        this.fight = fight;
        Ui.styled(this, "features");
        fight.onAimChanged(this::refresh);
    }

    /** Returns whether it has anything to show. */
    public boolean refresh() {
        Creature user = session.selection().focus();
        boolean shown = user != null
                && session.game().question() == null
                && session.selection().all().size() < 2
                && !user.sheet().features().isEmpty()
                && !user.downOrDead();
        Ui.show(this, shown);
        if (shown) {
            parts = parts == null ? new Parts() : parts;
            fill(parts, requireNonNull(user));
        }
        return shown;
    }

    private void fill(Parts parts, Creature user) {
        boolean ownTurn = session.encounter().turn().belongsTo(user);
        boolean acted = session.encounter().turn().spending(user.id()).actions() > 0;
        boolean numbered = session.selection().numbersAreActions();
        List<Feature> features = FightActions.usable(user, ownTurn);
        FeatureWords words = new FeatureWords(session.rules(), user);
        AimTool aim = fight.aim();
        parts.whose.setText(user.name().toUpperCase(Locale.ROOT));
        List<FeatureButton> buttons = parts.buttons.show(features.size());
        for (int i = 0; i < features.size(); i++) {
            Feature feature = features.get(i);
            buttons.get(i)
                    .show(
                            words,
                            feature,
                            numbered && i < MOST_KEYS ? Integer.toString(i + 1) : "",
                            () -> fight.use(user, feature));
            buttons.get(i).shrink(feature.section() == Feature.Section.ACTION && (!ownTurn || acted));
            Ui.mark(buttons.get(i), "aiming", aim != null && aim.aims(user, feature));
        }
        boolean aiming = aim != null && aim.rollsToHit();
        Ui.show(parts.options, aiming);
        if (aiming) {
            AttackOptions options = requireNonNull(aim).attackOptions();
            parts.roll.setText("Roll: " + Names.id(options.roll()).replace('-', ' '));
            parts.cover.setText("Cover: " + Names.id(options.cover()));
        }
        Ui.fill(
                parts.keys,
                aim != null || !ownTurn
                        ? ""
                        : numbered
                                ? "A number, then its target. H damages it."
                                : session.selection().has(user)
                                        ? "It is selected, so a number is damage. Esc lets go."
                                        : "");
        List<Feature> textOnly = Lists.minus(
                user.sheet().features(),
                it -> it.section() != Feature.Section.TRAIT
                        || it.coverage() == Feature.Coverage.ALL
                        || features.contains(it));
        Ui.fill(
                parts.traits,
                textOnly.isEmpty()
                        ? ""
                        : textOnly.stream()
                                .map(Feature::name)
                                .map(Names::isolated)
                                .collect(joining(", ", "Yours to apply: ", "")));
        parts.traits.setAccessibleHelp(
                textOnly.stream().map(it -> it.name() + ". " + it.text()).collect(joining("\n\n")));
    }
}
