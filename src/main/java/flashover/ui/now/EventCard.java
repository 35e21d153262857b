package flashover.ui.now;

import flashover.audience.EventHold;
import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.ui.kit.Action;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.Iterator;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The events of the latest step, a section for each. */
public final class EventCard extends VBox {
    private final Session session;
    private final NodePool<EventSection> sections;
    private final Label waitingNote = Ui.paragraph("");
    private final Button showButton = Ui.button("Show the players", () -> {}, "chip", "accent");
    private final VBox forPlayers = Ui.column("event-section", waitingNote, showButton);
    private boolean fixed;
    private List<LogEntry> shown = List.of();
    private boolean changeable;

    EventCard(Session session) {
        this.session = session;
        VBox events = Ui.column("event-section");
        sections = new NodePool<>(events, () -> new EventSection(session)).reserve(1);
        getChildren().addAll(forPlayers, events);
        Ui.show(forPlayers, false);
        Ui.styled(this, "now-card", "event-card");
        Ui.show(this, false);
    }

    /** Says whether the players are waiting for this event. Once it is shown to them, it can't be changed here. */
    public void hold(EventHold.State state, Action showing) {
        boolean ready = state == EventHold.State.AWAITING_GM;
        waitingNote.setText(
                ready
                        ? "The players are waiting. Their screen shows none of this until you show it ("
                                + showing.keyName() + ") or play on."
                        : "The players are waiting. Their screen shows none of this until its dice are in and you show it.");
        showButton.setOnAction(event -> showing.run());
        Ui.show(showButton, ready);
        Ui.show(forPlayers, ready || state == EventHold.State.AWAITING_DICE);
        if (fixed != (state == EventHold.State.SHOWN)) {
            fixed = !fixed;
            refresh();
        }
    }

    void refresh() {
        Encounter encounter = session.encounter();
        boolean waiting = session.game().question() != null;
        List<LogEntry> wanted = waiting
                ? Lists.minus(encounter.log().ofStep(encounter.steps()), entry -> entry.what() != LogKind.EVENT)
                : encounter.log().eventOfStep(encounter.steps());
        boolean open = waiting || (!fixed && !wanted.isEmpty() && session.game().canRevise(wanted.get(0)));
        Ui.show(this, !wanted.isEmpty());
        if (wanted.isEmpty() || (wanted.equals(shown) && open == changeable)) {
            return;
        }
        shown = wanted;
        changeable = open;
        int events = Lists.minus(wanted, entry -> entry.what() != LogKind.EVENT).size();
        Iterator<EventSection> section = sections.show(events).iterator();
        for (int i = 0; i < wanted.size(); i++) {
            if (wanted.get(i).what() == LogKind.EVENT) {
                List<LogEntry> effects = wanted.stream()
                        .skip(i + 1L)
                        .takeWhile(entry -> entry.what() != LogKind.EVENT)
                        .toList();
                section.next().show(wanted.get(i), effects, events > 1, open);
            }
        }
    }
}
