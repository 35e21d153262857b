package flashover.ui.now;

import flashover.narration.Difficulty;
import flashover.narration.TurnSummary;
import flashover.narration.TurnSummary.Summary;
import flashover.ui.fight.RulingList;
import flashover.ui.fight.Rulings;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Whose turn it is, what has just happened, and how they stand. */
final class TurnCard extends VBox {
    private final Session session;
    private final RulingList attacks;
    private final Label headline = Ui.paragraph("", "headline");
    private final Label brief = Ui.paragraph("", "brief");
    private final Label happened = Ui.paragraph("");
    private final Label standing = Ui.paragraph("", "muted");
    private final Label difficulty = Ui.paragraph("", "muted");
    private final Label terms = Ui.paragraph("", "terms");

    TurnCard(Session session, Rulings rulings) {
        attacks = new RulingList(session, rulings);
        this.session = session;
        Ui.styled(this, "now-card");
        getChildren().addAll(headline, brief, attacks, happened, standing, difficulty, terms);
    }

    void refresh() {
        TurnSummary turn = new TurnSummary(session.rules(), session.encounter());
        Summary words = turn.summary(session.selection().acting());
        attacks.show(turn.rulings());
        headline.setText(words.headline());
        Ui.fill(brief, words.brief());
        Ui.fill(happened, words.happened());
        Ui.fill(standing, words.standing());
        Ui.fill(difficulty, Difficulty.inPrep(session.rules(), session.encounter()));
        Ui.fill(terms, words.terms());
    }
}
