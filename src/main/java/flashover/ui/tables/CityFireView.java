package flashover.ui.tables;

import flashover.encounter.LogEntry;
import flashover.storage.Scenes;
import flashover.ui.kit.Form;
import flashover.ui.scene.SceneForms;
import flashover.ui.session.Session;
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
