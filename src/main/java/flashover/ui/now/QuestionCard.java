package flashover.ui.now;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.encounter.Answer;
import flashover.encounter.Creature;
import flashover.encounter.Question;
import flashover.encounter.RollKey;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.narration.RollPrompt;
import flashover.play.ActionCommand;
import flashover.play.Command;
import flashover.play.HealthCommand;
import flashover.rules.Condition;
import flashover.ui.kit.Icon;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.RollField;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Asks the table for its rolls, a row each. The step goes on when every row has an answer. */
final class QuestionCard extends VBox {
    private static final int ROWS_IN_VIEW = 6;

    private final Session session;
    private final Label title = Ui.paragraph("", "headline");
    private final Label detail = Ui.paragraph("", "muted");
    private final Label problem = Ui.paragraph("", "problem");
    private final VBox list = Ui.column("asks");
    private final ScrollPane scroll = Ui.scrolling(list);
    private final NodePool<AskRow> pool = new NodePool<>(list, AskRow::new).reserve(ROWS_IN_VIEW);
    private final Button pass = answering("Pass", Answer.PASS);
    private final Button fail = answering("Fail", Answer.FAIL);
    private final Button skip = answering("Skip", Answer.SKIP);
    private final Button rest = Ui.withTooltip(
            Ui.button("Roll the rest", this::rollTheRest, "chip"),
            "A rolls all that are left; R rolls one row, and S skips it");
    private final Button held = excuse("Held their breath", "B", ActionCommand.HoldBreath::new);
    private final Button crawled =
            excuse("Crawled", "C", who -> HealthCommand.SetCondition.adding(who, Condition.PRONE));
    private final HBox excuses = Ui.row("answers", held, crawled);
    private List<Question.Ask> asks = List.of();
    private List<AskRow> rows;

    private final class AskRow extends HBox {
        final Label name = Ui.grown(Ui.label(""));
        final Label hint = Ui.paragraph("", "muted");
        final RollField field = new RollField(this::record, reason -> Ui.fill(problem, reason));
        final Button roll = Ui.withTooltip(Ui.button("Roll for me", () -> field.give(Answer.ROLL), "chip"), "R");

        @Nullable
        Answer given;

        AskRow() {
            Ui.styled(this, "row", "ask");
            roll.setGraphic(Icon.DICE.node());
            hint.setMaxWidth(Double.MAX_VALUE);
            field.textProperty().subscribe(() -> given = null);
            field.focusedProperty().subscribe((was, focused) -> {
                if (focused) {
                    point(this);
                }
            });
            getChildren().addAll(field, hint, name, roll);
        }

        void show(RollRequest request, boolean alone) {
            field.askFor(request, "");
            given = null;
            name.setText(alone ? "" : RollPrompt.label(request));
            hint.setText(RollPrompt.hint(request));
            // Beside the button it is the hint that gives way, by wrapping.
            hint.setMinWidth(alone ? 0 : USE_PREF_SIZE);
            Ui.show(name, !alone);
            Ui.show(roll, alone);
            HBox.setHgrow(hint, alone ? Priority.ALWAYS : Priority.NEVER);
        }

        /** A number that was typed and tabbed past counts as entered. */
        @Nullable
        Answer answer() {
            return given != null ? given : field.typed();
        }

        private void record(Answer answer) {
            if (!answer.equals(field.typed())) {
                field.clear();
                field.setPromptText(Names.id(answer.kind()));
            }
            given = answer;
            goOn();
        }
    }

    QuestionCard(Session session) {
        this.session = session;
        Ui.styled(this, "now-card", "question");
        rest.setGraphic(Icon.DICE.node());
        scroll.setMinHeight(USE_PREF_SIZE);
        addEventFilter(KeyEvent.KEY_TYPED, key -> {
            Map<String, Button> lettered =
                    excuses.isVisible() ? Map.of("a", rest, "b", held, "c", crawled) : Map.of("a", rest);
            Button meant = lettered.get(key.getCharacter().toLowerCase(Locale.ROOT));
            if (meant != null && !key.isShortcutDown()) {
                key.consume();
                meant.fire();
            }
        });
        Button cancel =
                Ui.withTooltip(Ui.button("Cancel", session::cancel, "chip", "flat"), "Take the step back (Esc)");
        getChildren()
                .addAll(
                        title,
                        detail,
                        scroll,
                        problem,
                        Ui.row("answers", pass, fail, skip, rest, Ui.spacer(), cancel),
                        excuses);
        rows = pool.show(1);
    }

    void show(Question question) {
        RollPrompt prompt = RollPrompt.of(session.rules(), question);
        asks = question.asks();
        boolean alone = asks.size() == 1;
        title.setText(prompt.title());
        detail.setText(prompt.detail());
        Ui.fill(problem, "");
        rows = pool.show(asks.size());
        for (int i = 0; i < asks.size(); i++) {
            rows.get(i).show(asks.get(i).request(), alone);
        }
        scroll.setPrefHeight(
                asks.size() > ROWS_IN_VIEW
                        ? ROWS_IN_VIEW * 2.6 * session.preferences().get().textSize()
                        : USE_COMPUTED_SIZE);
        Ui.show(pass, alone && asks.get(0).request().dc() != null);
        Ui.show(fail, pass.isVisible());
        Ui.show(skip, alone);
        Ui.show(rest, !alone);
        Creature roller = session.game()
                .encounter()
                .find(requireNonNullElse(asks.get(0).request().roller(), ""));
        Ui.show(
                excuses,
                asks.get(0).request().purpose() == RollPurpose.FUMES_SAVE
                        && roller != null
                        && !roller.has(Condition.HOLDING_BREATH));
        Ui.show(held, roller != null && !roller.has(Condition.SUFFOCATING));
    }

    /** Puts the keys in the first field that has no answer, or else in the last. */
    void focus() {
        AskRow open =
                rows.stream().filter(row -> row.answer() == null).findFirst().orElse(rows.get(rows.size() - 1));
        if (open.field.getSkin() == null) {
            applyCss();
        }
        open.field.requestFocus();
        point(open);
        scroll.setVvalue(rows.indexOf(open) / Math.max(1.0, rows.size() - 1));
    }

    /** Shows on the map what a row is about. */
    private void point(AskRow row) {
        Question question = session.game().question();
        int place = rows.indexOf(row);
        if (question != null && place >= 0 && place < asks.size()) {
            session.requests().spotlight().set(question.subject(asks.get(place).request()));
        }
    }

    /** The key for each is its first letter. */
    private Button answering(String label, Answer answer) {
        return Ui.withTooltip(Ui.button(label, () -> rows.get(0).field.give(answer), "chip"), label.substring(0, 1));
    }

    private Button excuse(String label, String key, Function<String, Command> command) {
        return Ui.withTooltip(
                Ui.button(
                        label,
                        () -> session.precede(command.apply(
                                requireNonNull(asks.get(0).request().roller()))),
                        "chip"),
                "Does that first, so that no save is needed (" + key + ")");
    }

    private void rollTheRest() {
        rows.forEach(row -> row.given = requireNonNullElse(row.answer(), Answer.ROLL));
        goOn();
    }

    private void goOn() {
        Map<RollKey, Answer> answers = new HashMap<>();
        for (int i = 0; i < asks.size(); i++) {
            Answer answer = rows.get(i).answer();
            if (answer != null) {
                answers.put(asks.get(i).key(), answer);
            }
        }
        Ui.fill(problem, "");
        if (answers.size() == asks.size()) {
            session.answer(answers);
        } else {
            focus();
        }
    }
}
