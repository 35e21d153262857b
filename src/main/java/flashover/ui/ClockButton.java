package flashover.ui;

import flashover.encounter.BuildingState;
import flashover.encounter.Encounter;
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

    void refresh() {
        Encounter encounter = session.encounter();
        BuildingState building = encounter.building();
        Integer due = encounter.fire().engulfed() || building.engulfAt() == null
                ? building.collapseAt()
                : building.engulfAt();
        text.setText(session.explanations().clocks());
        meter.set(
                encounter.fire().collapsed()
                        ? 1
                        : due == null ? 0 : Math.min(1, (double) building.burned() / Math.max(1, due)));
        Ui.mark(this, "engulfed", encounter.fire().engulfed());
    }
}
