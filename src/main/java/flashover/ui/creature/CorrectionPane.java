package flashover.ui.creature;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.importers.ImportedCreature;
import flashover.rules.Rules;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.Ui;
import java.util.Iterator;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** A creature's source, where the GM can correct it, beside the stat block that it gives and the doubts about that. */
final class CorrectionPane extends HBox {
    private final Rules rules;
    private final Runnable changed;
    private final TextArea text = Ui.grown(Ui.styled(new TextArea(), "review-text"));
    private final Label caption = Ui.label("", "title");
    private final Button switching = Ui.button("", this::switchOver, "chip");
    private final VBox left = Ui.grown(Ui.column("review-source"));
    private final Label problem = Ui.paragraph("", "problem");
    private final VBox doubtList = Ui.column("doubts");
    private final NodePool<Label> doubts = new NodePool<>(doubtList, () -> Ui.paragraph(""));
    private final StatBlockView block = new StatBlockView();
    private final ScrollPane page =
            Ui.grown(Ui.styled(Ui.scrolling(Ui.column("review-result", problem, doubtList, block)), "review-page"));
    private final PauseTransition pause = new PauseTransition(Duration.millis(250));
    private final HBox heading = Ui.row("review-heading", caption, Ui.spacer(), switching);

    private ReviewedCreature creature;
    private boolean correcting;
    private @Nullable SheetFields fields;

    CorrectionPane(Rules rules, ReviewedCreature first, Runnable changed) {
        this.rules = rules;
        this.changed = changed;
        creature = first;
        Ui.styled(this, "correction");
        getChildren().addAll(left, page);
        text.setWrapText(true);
        text.setAccessibleText("The stat block's text");
        text.textProperty().subscribe(pause::playFromStart);
        // Tab is of no use in a stat block, and would otherwise trap the keys here.
        text.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && !event.isControlDown() && !event.isShiftDown()) {
                event.consume();
                text.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, true, false, false));
            }
        });
        pause.setOnFinished(event -> takeCorrections());
        show(first);
    }

    void show(ReviewedCreature next) {
        takeCorrectionsQuietly();
        creature = next;
        arrange(next.sourceIsText() || (next.corrected() && !next.correctedInAForm()));
        page.setVvalue(0);
    }

    /** Reads what has been typed now, without waiting for a pause. */
    void takeCorrections() {
        takeCorrectionsQuietly();
        showResult();
        changed.run();
    }

    private void takeCorrectionsQuietly() {
        pause.stop();
        if (fields != null) {
            creature.correct(fields::sheet);
        } else if (correcting) {
            creature.correct(text.getText());
        }
    }

    void startCorrecting() {
        arrange(true);
        text.requestFocus();
    }

    private void switchOver() {
        takeCorrections();
        arrange(!correcting);
    }

    private void arrange(boolean correct) {
        correcting = correct;
        fields = correct && creature.correctedInAForm()
                ? new SheetFields(rules, creature.entry().sheet(), true)
                : null;
        text.setText(correct && fields == null ? creature.text() : creature.source());
        text.setEditable(correct);
        pause.stop();
        Ui.mark(text, "raw", !correct);
        caption.setText(!correct ? "THE SOURCE" : fields == null ? "THE TEXT: CORRECT IT HERE" : "CORRECTIONS");
        switching.setText(correct ? "Show the source" : "Correct it");
        Ui.show(switching, !creature.sourceIsText());
        Ui.setChildren(left, List.of(heading, fields == null ? text : Ui.grown(Ui.scrolling(fields.form()))));
        Ui.mark(this, "form", fields != null);
        Ui.show(block, fields == null);
        showResult();
    }

    private void showResult() {
        List<ImportedCreature.Doubt> all = creature.doubts();
        Ui.fill(problem, requireNonNullElse(creature.problem(), ""));
        Iterator<Label> line = doubts.show(all.size()).iterator();
        all.forEach(it -> line.next()
                .setText(it.about().isEmpty() ? it.sentence() : Names.isolated(it.about()) + ": " + it.sentence()));
        Ui.show(doubtList, !all.isEmpty());
        block.show(creature.sheet(rules), false);
        block.markDoubts(all.stream().map(ImportedCreature.Doubt::about).toList());
    }
}
