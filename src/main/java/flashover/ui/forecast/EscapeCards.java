package flashover.ui.forecast;

import flashover.encounter.Creature;
import flashover.forecast.EscapeOdds;
import flashover.ui.kit.Action;
import flashover.ui.kit.Icon;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** "Can they make it?": a card for each party member, and what the figures take for granted. */
final class EscapeCards extends VBox {
    private final Session session;
    private final Label verdict = Ui.label("");
    private final Label assumption = Ui.paragraph("", "caption");
    private final HBox row = Ui.row("escapes");
    private final ScrollPane scroller = new ScrollPane(row);
    private final NodePool<EscapeCard> cards;

    /** {@code beside} shares the last line. */
    EscapeCards(Session session, Action marking, Node beside) {
        this.session = session;
        Ui.styled(this, "escape-section");
        cards = new NodePool<>(row, () -> new EscapeCard(session));
        scroller.setFitToWidth(true);
        scroller.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroller.minViewportHeightProperty().bind(row.heightProperty());
        Button exits = Ui.button(marking, "chip");
        exits.setGraphic(Icon.RUN.node());
        getChildren()
                .addAll(
                        Ui.row("verdict", Ui.whole(Ui.label("Can they make it?", "lead")), Ui.grown(verdict), exits),
                        scroller,
                        Ui.row("verdict", Ui.grown(assumption), beside));
    }

    void show(ForecastUpdater feed) {
        List<Creature> party = feed.encounter().wholeParty();
        EscapeOdds odds = feed.odds();
        List<EscapeCard> shown = cards.show(party.size());
        for (int i = 0; i < party.size(); i++) {
            shown.get(i).show(party.get(i), odds == null ? null : odds.escapes().get(i));
        }
        Ui.show(scroller, !party.isEmpty());
        if (odds != null || party.isEmpty()) {
            verdict.setText(
                    odds == null
                            ? EscapeWords.NO_PARTY
                            : EscapeWords.verdict(
                                    odds,
                                    !feed.encounter().board().extras().exits().isEmpty()));
        }
        Ui.mark(verdict, "stale", odds == null && !party.isEmpty());
        assumption.setText(
                EscapeWords.assumption(feed.encounter(), session.game().question() != null));
    }
}
