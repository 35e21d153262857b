package flashover.ui.chase;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Settings;
import flashover.play.TurnCommand;
import flashover.rules.ChaseRules;
import flashover.rules.RollTable;
import flashover.ui.kit.Form;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;

/** The switch that makes dashing tiring, and the choice of a table of complications. */
final class ChaseForm {
    private ChaseForm() {}

    static void open(Session session) {
        Settings.Chase now = session.game().encounter().settings().chase();
        ChaseRules.Dashes rule = session.rules().dashes();
        List<RollTable> tables = Lists.minus(session.rules().tables(), it -> !it.complications());
        CheckBox on = Form.tick("Use dashes and complications", now != null);
        ComboBox<Optional<RollTable>> table =
                Form.optionalChoice("Complications", tables, "None", it -> Names.isolated(it.name()));
        table.setValue(tables.stream()
                .filter(it -> now != null && it.id().equals(now.complications()))
                .findFirst());
        table.valueProperty().subscribe((was, chosen) -> on.setSelected(on.isSelected() || chosen.isPresent()));
        session.offer(
                "Dashes and complications",
                new Form()
                        .row(on)
                        .note(
                                "A creature dashes freely %d times, plus its %s modifier. Each further Dash is a DC %d check, or a level of exhaustion until the scene ends."
                                        .formatted(rule.free(), rule.ability().fullName(), rule.dc()))
                        .row(Form.captioned(table))
                        .note("Whoever has moved rolls on the table as its turn ends, once the hazard is running.")
                        .submit(
                                "Save",
                                () -> session.playAndClose(new TurnCommand.Configure(
                                        session.game()
                                                .encounter()
                                                .settings()
                                                .withChase(
                                                        on.isSelected()
                                                                ? new Settings.Chase(table.getValue()
                                                                        .map(RollTable::id)
                                                                        .orElse(null))
                                                                : null),
                                        null))));
    }
}
