package flashover.ui.creature;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.narration.Words;
import flashover.play.HealthCommand;
import flashover.rules.Condition;
import flashover.rules.ConditionRule;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import org.jspecify.annotations.Nullable;

/** Every condition as a button that sets or clears it, with how long a new one lasts. */
public final class ConditionsForm {
    private enum Lasting {
        UNTIL_REMOVED,
        SO_MANY_ROUNDS,
        TO_THE_END_OF_ITS_NEXT_TURN,
        TO_THE_END_OF_THE_ENCOUNTER
    }

    private final Session session;
    private final List<Creature> creatures;
    private final Form form = new Form();
    private final ComboBox<Lasting> lasting =
            Form.choice("Lasts", List.of(Lasting.values()), Lasting.UNTIL_REMOVED, Names::title);
    private final TextField rounds = Form.number("Rounds (10 to a minute)", null, "");

    private ConditionsForm(Session session) {
        this.session = session;
        creatures = session.selection().inFocus();
    }

    /** For all who are in focus. */
    public static void open(Session session) {
        ConditionsForm conditions = new ConditionsForm(session);
        session.offer(
                Words.names(conditions.creatures.stream().map(Creature::name).toList()) + ": conditions",
                conditions.build());
    }

    private Form build() {
        rounds.textProperty()
                .subscribe((before, now) ->
                        lasting.setValue(now.isBlank() ? Lasting.UNTIL_REMOVED : Lasting.SO_MANY_ROUNDS));
        FlowPane grid = Ui.styled(new FlowPane(), "chips");
        for (ConditionRule rule : session.rules().conditions()) {
            Condition condition = rule.condition();
            boolean allHave = creatures.stream().allMatch(it -> it.has(condition));
            boolean clears = allHave && !condition.equals(Condition.EXHAUSTION);
            if (!condition.equals(Condition.REMINDER)) {
                Button button = Ui.button(rule.name(), () -> form.attempt(() -> set(condition, clears, null)), "chip");
                Ui.mark(button, "chosen", allHave);
                grid.getChildren()
                        .add(Ui.withTooltip(button, rule.text() + " " + requireNonNullElse(rule.attacks(), "")));
            }
        }
        TextField reminder = Ui.field("Or a reminder of your own", "", 20);
        reminder.setPromptText("such as Blessed: +1d4 to attacks");
        return Ui.styled(form, "wide")
                .row(Form.captioned(rounds), Form.captioned(lasting))
                .row(Ui.grown(grid))
                .row(Form.captioned(reminder))
                .submit("Add reminder", () -> set(Condition.REMINDER, false, reminder.getText()));
    }

    private void set(Condition condition, boolean clear, @Nullable String note) {
        HealthCommand.Until until = switch (lasting.getValue()) {
            case UNTIL_REMOVED, SO_MANY_ROUNDS -> null;
            case TO_THE_END_OF_ITS_NEXT_TURN -> HealthCommand.Until.END_OF_ITS_TURN;
            case TO_THE_END_OF_THE_ENCOUNTER -> HealthCommand.Until.END_OF_ENCOUNTER;
        };
        Integer count =
                lasting.getValue() == Lasting.SO_MANY_ROUNDS && !clear ? Integer.valueOf(Form.required(rounds)) : null;
        boolean stacks = condition.equals(Condition.EXHAUSTION) || condition.equals(Condition.REMINDER);
        if (session.playTogether(creatures.stream()
                .filter(it -> clear || stacks || !it.has(condition))
                .map(it -> clear
                        ? HealthCommand.SetCondition.removing(it.name(), condition, null)
                        : new HealthCommand.SetCondition(it.name(), condition, null, count, until, note))
                .toList())) {
            session.panels().close();
        }
    }
}
