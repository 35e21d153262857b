package flashover.ui.forecast;

import static java.util.Objects.requireNonNull;

import flashover.forecast.HeatMap;
import flashover.ui.kit.Action;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.map.MapView;
import flashover.ui.session.Session;
import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** The forecast, under the map. While it is closed nothing is worked out, and until it is first opened nothing of it is built. */
public final class ForecastPane extends VBox {
    private final Session session;
    private final MapView map;
    private final ForecastUpdater feed;
    private final IntegerProperty round = new SimpleIntegerProperty(3);
    private final Action showing;
    private final Action marking;
    private final Button toggle;

    public ForecastPane(Session session, MapView map) {
        this.session = session;
        this.map = map;
        feed = new ForecastUpdater(session);
        showing = Action.toggle("Forecast", feed::wanted, this::open).on("F");
        marking = map.actions().taking(new ExitTool(session));
        toggle = Ui.button(showing, "flat", "chip");
        toggle.setGraphic(Icon.FORECAST.node());
        Ui.show(Ui.styled(this, "forecast"), false);
        map.add(new HeatLayer(session, feed, round, map.tool()));
        map.add(new EscapeLayer(session, feed));
        feed.watch(map::redraw);
        round.subscribe(map::redraw);
    }

    public List<Action> actions() {
        return List.of(
                showing,
                Action.of("Keys to the forecast, and back", this::passKeys).on("Shortcut+F"),
                Action.of("Forecast a round further", () -> round.set(round.get() + 1))
                        .on("Period")
                        .when(() -> feed.wanted() && round.get() < HeatMap.ROUNDS),
                Action.of("Forecast a round nearer", () -> round.set(round.get() - 1))
                        .on("Comma")
                        .when(() -> feed.wanted() && round.get() > 1),
                marking);
    }

    /** The button on the hint line that shows and hides it. */
    public Node toggle() {
        return toggle;
    }

    private void open(boolean open) {
        if (open && getChildren().isEmpty()) {
            build();
        }
        if (!open && isFocusWithin()) {
            map.requestFocus();
        }
        Ui.show(this, open);
        Ui.mark(toggle, "chosen", open);
        feed.want(open);
    }

    /** Tab and the arrows go on from the slider. */
    private void passKeys() {
        if (isFocusWithin()) {
            map.requestFocus();
            return;
        }
        if (!feed.wanted()) {
            open(true);
        }
        lookup(".slider").requestFocus();
    }

    private void build() {
        getStylesheets()
                .add(requireNonNull(ForecastPane.class.getResource("/flashover/ui/forecast.css"))
                        .toExternalForm());
        HeatBar heat = new HeatBar(round);
        DangerChoice danger = new DangerChoice(session, feed);
        EscapeCards escapes = new EscapeCards(session, marking, danger);
        TuningPane tuning = new TuningPane(session, map, feed);
        round.subscribe(() -> heat.showCatching(feed, session.encounter()));
        getChildren().addAll(heat, escapes, tuning);
        feed.watch(() -> {
            if (feed.wanted()) {
                heat.show(feed);
                heat.showCatching(feed, session.encounter());
                escapes.show(feed);
                danger.show();
                tuning.show();
            }
        });
        getScene().getWindow().showingProperty().subscribe((was, shown) -> feed.want(shown && isVisible()));
    }
}
