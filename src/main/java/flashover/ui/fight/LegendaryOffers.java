package flashover.ui.fight;

import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.FeatureUses;
import flashover.encounter.Creature;
import flashover.narration.Words;
import flashover.rules.Feature;
import flashover.ui.kit.KeyNames;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.Iterator;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The legendary actions that can be taken as another creature's turn ends. */
public final class LegendaryOffers extends VBox {
    private static final int MOST_CREATURES = 2;
    private final Session session;
    private final FightActions fight;
    private final NodePool<Offer> offers = new NodePool<>(this, Offer::new);

    private static final class Offer extends VBox {
        final Label title = Ui.paragraph("", "legendary-title");
        final FlowPane chips = Ui.styled(new FlowPane(), "chips");
        final NodePool<Button> buttons = new NodePool<>(chips, () -> Ui.button("", () -> {}, "chip"));

        Offer() {
            Ui.styled(this, "statuses");
            getChildren().addAll(title, chips);
        }
    }

    public LegendaryOffers(Session session, FightActions fight) {
        this.session = session;
        this.fight = fight;
        Ui.styled(this, "statuses");
    }

    public void refresh() {
        List<Creature> legends = session.encounter().active().isEmpty()
                ? List.of()
                : OutOfTurnList.waiting(session)
                        .filter(it -> FeatureUses.legendaryLeft(it) > 0
                                && !it.equals(session.selection().last()))
                        .limit(MOST_CREATURES)
                        .toList();
        Ui.show(this, !legends.isEmpty());
        Iterator<Offer> offer = offers.show(legends.size()).iterator();
        legends.forEach(legend -> fill(offer.next(), legend));
    }

    private void fill(Offer offer, Creature legend) {
        List<Feature> features = Lists.minus(
                requireNonNull(legend.sheet().statBlock()).in(Feature.Section.LEGENDARY),
                it -> !FeatureUses.available(legend, it));
        offer.title.setText("As this turn ends: " + Names.isolated(legend.name()) + ", "
                + Words.count(FeatureUses.legendaryLeft(legend), "legendary action") + " left");
        Iterator<Button> buttons = offer.buttons.show(features.size()).iterator();
        for (Feature feature : features) {
            Button button = Ui.withTooltip(buttons.next(), feature.text() + KeyNames.inText(" (Shift+L)"));
            Integer cost = feature.uses() == null ? null : feature.uses().cost();
            button.setText(feature.name() + (cost == null || cost == 1 ? "" : " (" + cost + ")"));
            button.setOnAction(event -> fight.use(legend, feature));
        }
    }
}
