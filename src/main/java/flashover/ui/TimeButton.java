package flashover.ui;

import flashover.common.Names;
import flashover.encounter.TimeOfDay;
import flashover.ui.kit.Action;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.scene.LightActions;
import flashover.ui.session.Session;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.text.Text;

/** The time of day in the top bar, as a sun or a moon. A click offers the others. */
final class TimeButton extends Button {
    private final Session session;
    private final Text icon = Icon.DAY.node();

    TimeButton(Session session) {
        this.session = session;
        Ui.withTooltip(Ui.whole(Ui.styled(this, "flat", "time-of-day")), "Time of day");
        setGraphic(icon);
        setFocusTraversable(false);
        setOnAction(event -> new ContextMenu(new LightActions(session)
                        .times().stream().map(Action::item).toArray(MenuItem[]::new))
                .show(this, Side.BOTTOM, 0, 0));
    }

    void refresh() {
        TimeOfDay time = session.encounter().settings().timeOfDay();
        setAccessibleText("Time of day: " + Names.id(time));
        setText(Names.title(time));
        icon.setText(
                switch (time) {
                    case DAY -> Icon.DAY.glyph();
                    case DUSK -> Icon.DUSK.glyph();
                    case NIGHT -> Icon.NIGHT.glyph();
                });
    }
}
