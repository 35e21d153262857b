package flashover.ui.now;

import flashover.encounter.Encounter;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Lists;
import flashover.ui.kit.Pool;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.Iterator;
import java.util.List;
import javafx.scene.layout.VBox;

/** The events of the latest step, a section for each. */
final class EventCard extends VBox {
    private final Session session;
    private final Pool<EventSection> sections;
    private List<Entry> shown = List.of();
    private boolean changeable;

    EventCard(Session session) {
        this.session = session;
        sections = new Pool<>(this, () -> new EventSection(session));
        Ui.styled(this, "now-card", "event-card");
        Ui.show(this, false);
    }

    void refresh() {
        Encounter encounter = session.encounter();
        boolean waiting = session.game().question() != null;
        List<Entry> wanted = waiting
                ? Lists.minus(encounter.log().ofStep(encounter.steps()), entry -> entry.what() != Happening.EVENT)
                : encounter.log().eventOfStep(encounter.steps());
        boolean open = waiting || (!wanted.isEmpty() && session.game().canRevise(wanted.get(0)));
        Ui.show(this, !wanted.isEmpty());
        if (wanted.isEmpty() || (wanted.equals(shown) && open == changeable)) {
            return;
        }
        shown = wanted;
        changeable = open;
        int events =
                Lists.minus(wanted, entry -> entry.what() != Happening.EVENT).size();
        Iterator<EventSection> section = sections.show(events).iterator();
        for (int i = 0; i < wanted.size(); i++) {
            if (wanted.get(i).what() == Happening.EVENT) {
                List<Entry> effects = wanted.stream()
                        .skip(i + 1L)
                        .takeWhile(entry -> entry.what() != Happening.EVENT)
                        .toList();
                section.next().show(wanted.get(i), effects, events > 1, open);
            }
        }
    }
}
