package flashover.ui;

import static java.util.Objects.requireNonNullElse;

import flashover.building.Structures;
import flashover.encounter.Encounter;
import flashover.encounter.Structure;
import flashover.grid.Area;
import flashover.ui.kit.Action;
import flashover.ui.kit.Meter;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import javafx.scene.control.Button;
import javafx.scene.control.Label;

/** The building's clocks in the top bar, with a bar that fills towards whichever falls due next. A click edits them. */
final class ClockButton extends Button {
    private final Session session;
    private final Label text = Ui.label("");
    private final Meter meter = new Meter();

    ClockButton(Session session, Action editing) {
        this.session = session;
        Ui.withTooltip(Ui.styled(this, "flat", "clocks"), editing.tip());
        setAccessibleText("Clocks");
        setGraphic(Ui.column("clock-body", text, meter));
        setMinWidth(0);
        setOnAction(event -> editing.run());
    }

    void say(String clocks) {
        text.setText(clocks);
    }

    void refresh() {
        Encounter encounter = session.encounter();
        Structure structure = requireNonNullElse(Structures.mostUrgent(encounter), Structure.of(Area.NONE));
        Integer due =
                structure.engulfed() || structure.engulfAt() == null ? structure.collapseAt() : structure.engulfAt();
        meter.set(
                structure.collapsed()
                        ? 1
                        : due == null ? 0 : Math.min(1, (double) structure.burned() / Math.max(1, due)));
        Ui.mark(this, "engulfed", structure.engulfed());
    }
}
