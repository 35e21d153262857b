package flashover.ui.now;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.encounter.Expiry;
import flashover.encounter.Zone;
import flashover.narration.Words;
import flashover.play.TableCommand;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.Iterator;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;

/** What events have left in force, with the time that each has left. A click ends one. */
final class ZoneChips extends FlowPane {
    private final Session session;
    private final NodePool<Button> pool = new NodePool<>(this, StatusChips::chip);

    ZoneChips(Session session) {
        this.session = session;
        Ui.styled(this, "chips", "zones");
    }

    void refresh() {
        List<Zone> zones = session.encounter().zones();
        Ui.show(this, !zones.isEmpty());
        Iterator<Button> chips = pool.show(zones.size()).iterator();
        for (Zone zone : zones) {
            Button chip = Ui.withTooltip(
                    chips.next(), requireNonNullElse(zone.effect().text(), "") + " Click to end it.");
            Expiry until = zone.until();
            chip.setText(Names.isolated(zone.name())
                    + (zone.effect().roams() == null || zone.squares().isEmpty()
                            ? ""
                            : " at " + zone.squares().first())
                    + Words.DOT
                    + (until == null
                            ? "until dismissed"
                            : until.equals(Expiry.ENCOUNTER_END)
                                    ? "this encounter"
                                    : until.round() - session.encounter().round() > 1
                                            ? Words.countdown(until.round()
                                                    - session.encounter().round())
                                            : "this round"));
            chip.setOnAction(event -> session.play(new TableCommand.Dismiss(
                    zone.name(),
                    zone.squares().isEmpty() ? null : zone.squares().first())));
        }
    }
}
