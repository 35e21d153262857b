package flashover.ui.now;

import flashover.narration.TurnSummary;
import flashover.narration.TurnSummary.Summary;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Whose turn it is, what has just happened, and how they stand. */
final class TurnCard extends VBox {
    private final Session session;
    private final Label headline = Ui.paragraph("", "headline");
    private final Label brief = Ui.paragraph("", "brief");
    private final Label happened = Ui.paragraph("");
    private final Label standing = Ui.paragraph("", "muted");
    private final Label terms = Ui.paragraph("", "terms");

    TurnCard(Session session) {
        this.session = session;
        Ui.styled(this, "now-card");
        getChildren().addAll(headline, brief, happened, standing, terms);
    }

    void refresh() {
        Summary words = new TurnSummary(session.rules(), session.encounter()).summary(session.focus());
        headline.setText(words.headline());
        Ui.fill(brief, words.brief());
        Ui.fill(happened, words.happened());
        Ui.fill(standing, words.standing());
        Ui.fill(terms, words.terms());
    }
}
