package flashover.ui.forecast;

import flashover.ui.kit.Action;
import flashover.ui.kit.Ui;
import flashover.ui.map.MapView;
import flashover.ui.session.Session;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The forecast, under the map. */
public final class ForecastPane extends VBox {
    public ForecastPane(Session session, MapView map) {
        Ui.show(this, false);
    }

    public List<Action> actions() {
        return List.of();
    }

    /** The button on the hint line that shows and hides it. */
    public Node toggle() {
        return Ui.row("forecast-toggle");
    }
}
