package flashover.ui.tables;

import flashover.common.Names;
import flashover.encounter.LogEntry;
import flashover.narration.Words;
import flashover.rules.CityFireRules;
import flashover.rules.Rules;
import flashover.storage.Scenes;
import flashover.ui.kit.Form;
import flashover.ui.scene.SceneForms;
import flashover.ui.session.Session;
import java.util.List;
import javafx.scene.control.ComboBox;
import org.jspecify.annotations.Nullable;

/** The city fire's panel. Closed and opened again, it is where the GM left it: at the form, or at an hour of the fire. */
public final class CityFireView {
    private final Session session;
    private @Nullable CityForm form;
    private @Nullable Form hours;

    public CityFireView(Session session) {
        this.session = session;
        session.navigation().onOpen(() -> hours = null);
    }

    /** A box for each thing that the GM weighs into the modifier. */
    public static List<ComboBox<CityFireRules.Choice>> factors(Rules rules) {
        return rules.cityFactors().stream()
                .map(factor -> Form.choice(
                        factor.name(),
                        factor.choices(),
                        factor.choices().get(0),
                        it -> Names.isolated(it.name())
                                + (it.modifier() == 0 ? "" : "  " + Words.signed(it.modifier()))))
                .toList();
    }

    /** From the library it starts an empty encounter, to keep the result in its log. */
    public void open() {
        if (!session.atTable()) {
            session.navigation()
                    .openNew(() -> SceneForms.asTheGmPlays(
                            session,
                            Scenes.quickRoom(30, 30, 1, SceneForms.freshSeed()).named("City fire")));
        }
        if (hours != null) {
            session.panels().show("City fire", hours);
            return;
        }
        if (form == null || !form.rules().equals(session.rules())) {
            form = new CityForm(session, this::burn);
        }
        session.offer("City fire", form.node());
    }

    private void burn(LogEntry fire) {
        hours = new CityHours(session, fire)
                .form(
                        () -> {
                            hours = null;
                            open();
                        },
                        () -> {
                            hours = null;
                            session.panels().close();
                        });
        open();
    }
}
