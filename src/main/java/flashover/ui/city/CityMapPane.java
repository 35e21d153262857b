package flashover.ui.city;

import static flashover.common.Numbers.clamp;

import flashover.audience.TownView;
import flashover.cityfire.CitySpread;
import flashover.encounter.City;
import flashover.narration.Words;
import flashover.ui.kit.Action;
import flashover.ui.kit.Clicks;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.map.Palette;
import flashover.ui.map.TownMap;
import flashover.ui.map.TownMarks;
import flashover.ui.scenery.TownFrame;
import flashover.ui.session.Session;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.math.Vector2D;

/** The GM's map of the town, with the hint line under it. It follows the fire until the GM moves it. */
final class CityMapPane extends VBox {
    private static final String IDLE = "Click a building, or use the arrow keys · right-click for more · drag to pan";
    private static final double ZOOM_STEP = 1.4;
    private static final double LEAST_SCALE = 0.01;
    private static final double MOST_SCALE = 6;
    private static final double REACH_PIXELS = 14;
    private static final double DRAG_PIXELS = 5;
    private static final Map<KeyCode, Vector2D> ARROWS = Map.of(
            KeyCode.UP, new Vector2D(0, -1),
            KeyCode.DOWN, new Vector2D(0, 1),
            KeyCode.LEFT, new Vector2D(-1, 0),
            KeyCode.RIGHT, new Vector2D(1, 0));

    private final Session session;
    private final CityActions actions;
    private final TownMap map;
    private final Label hint = Ui.paragraph(IDLE, "hint");
    private final HBox switches = Ui.row("city-switches");
    private final ContextMenu menu = new ContextMenu();
    private @Nullable Integer hovered;
    private @Nullable Action pointed;
    private Point2D grabbed = Point2D.ZERO;
    private boolean dragging;

    CityMapPane(Session session, CityActions actions) {
        this.session = session;
        this.actions = actions;
        Ui.styled(this, "map-pane");
        map = Ui.grown(new TownMap(session.preferences().get().textSize()));
        map.setId("town-map");
        map.setAccessibleText("The town's map");
        map.setFocusTraversable(true);
        map.setMinSize(0, 0);
        map.setPrefSize(0, 0);
        session.preferences().subscribe(liked -> map.textSize(liked.textSize()));
        session.navigation().onOpen(() -> {
            hovered = null;
            map.frame(null);
        });
        listen();
        List<Action> zooming = zooming();
        setMinSize(0, 0);
        getChildren()
                .addAll(
                        map,
                        Ui.row(
                                "status-line",
                                switches,
                                Ui.grown(Ui.styled(new StackPane(hint), "hint-line")),
                                Ui.row(
                                        "zoom",
                                        Ui.button(
                                                Icon.FIRE, Action.of("Follow the fire", () -> map.frame(null)), "flat"),
                                        Ui.button(Icon.MINUS, zooming.get(1), "flat"),
                                        Ui.button(Icon.FIT, zooming.get(2), "flat"),
                                        Ui.button(Icon.ADD, zooming.get(0), "flat"))));
    }

    TownMap map() {
        return map;
    }

    /** Where the switch for the players' screen goes. */
    HBox switches() {
        return switches;
    }

    /** In, out and the whole town, in the order of the View menu. */
    List<Action> zooming() {
        return List.of(
                Action.of("Zoom in", () -> zoom(ZOOM_STEP, map.getWidth() / 2, map.getHeight() / 2)),
                Action.of("Zoom out", () -> zoom(1 / ZOOM_STEP, map.getWidth() / 2, map.getHeight() / 2)),
                Action.of(
                        "The whole town",
                        () -> map.frame(TownFrame.fitting(
                                view().whole(), map.frame().width(), map.frame().height()))));
    }

    void refresh() {
        map.show(view());
        map.mark(this::mark);
    }

    void preview(@Nullable Action action) {
        pointed = action;
        map.mark(this::mark);
    }

    private TownView view() {
        return TownView.of(session.rules(), session.encounter());
    }

    private void listen() {
        map.setOnMousePressed(event -> {
            menu.hide();
            map.requestFocus();
            grabbed = new Point2D(event.getX(), event.getY());
            dragging = false;
        });
        map.setOnMouseDragged(event -> {
            dragging |= grabbed.distance(event.getX(), event.getY()) > DRAG_PIXELS;
            if (dragging) {
                map.frame(map.frame().moved(event.getX() - grabbed.getX(), event.getY() - grabbed.getY()));
                grabbed = new Point2D(event.getX(), event.getY());
            }
        });
        map.setOnMouseClicked(event -> {
            Integer building = at(event.getX(), event.getY());
            if (Clicks.isLeft(event) && !dragging) {
                if (building == null) {
                    actions.selected().set(null);
                } else {
                    actions.choose(building);
                }
            }
        });
        map.setOnContextMenuRequested(event -> {
            if (!event.isKeyboardTrigger()) {
                actions.selected().set(at(event.getX(), event.getY()));
            }
            menu.getItems()
                    .setAll(actions.all().stream()
                            .filter(Action::enabled)
                            .map(Action::item)
                            .toList());
            menu.show(map, event.getScreenX(), event.getScreenY());
        });
        map.setOnMouseMoved(event -> hover(at(event.getX(), event.getY())));
        map.setOnMouseExited(event -> hover(null));
        map.setOnZoom(event -> {
            dragging |= event.isDirect();
            zoom(event.getZoomFactor(), event.getX(), event.getY());
        });
        map.setOnScroll(event -> {
            // A finger on a touch screen also drags as the mouse does.
            if (event.isDirect()) {
                return;
            }
            if (event.isShortcutDown()
                    || event.isControlDown()
                    || session.preferences().get().wheelZooms()) {
                zoom(Math.exp(event.getDeltaY() / 300), event.getX(), event.getY());
            } else {
                map.frame(map.frame().moved(event.getDeltaX(), event.getDeltaY()));
            }
        });
        map.setOnKeyPressed(this::pressed);
    }

    private void pressed(KeyEvent event) {
        Vector2D way = ARROWS.get(event.getCode());
        Integer from = actions.selected().get();
        if (way != null) {
            event.consume();
            int next = from == null ? actions.town().nearest(map.frame().middle()) : neighbour(from, way);
            actions.selected().set(next);
            TownFrame frame = map.frame();
            Coordinate centre = actions.town().building(next).centre();
            if (!map.getLayoutBounds().contains(frame.x(centre.x), frame.y(centre.y))) {
                map.frame(TownFrame.around(centre, frame.scale(), frame.width(), frame.height()));
            }
        } else if (event.getCode() == KeyCode.ENTER && from != null) {
            actions.choose(from);
        }
    }

    /** The nearest that lies more or less that way. */
    private int neighbour(int from, Vector2D way) {
        Coordinate here = actions.town().building(from).centre();
        IntFunction<Vector2D> to =
                it -> Vector2D.create(here, actions.town().building(it).centre());
        return IntStream.range(0, actions.town().size())
                .filter(it -> to.apply(it).normalize().dot(way) > 0.7)
                .boxed()
                .min(Comparator.comparingDouble(it -> to.apply(it).length()))
                .orElse(from);
    }

    private void zoom(double factor, double x, double y) {
        TownFrame frame = map.frame();
        map.frame(frame.zoomed(clamp(frame.scale() * factor, LEAST_SCALE, MOST_SCALE), x, y));
    }

    private @Nullable Integer at(double x, double y) {
        if (!actions.inTown()) {
            return null;
        }
        TownFrame frame = map.frame();
        Coordinate point = frame.at(x, y);
        int nearest = actions.town().nearest(point);
        return actions.town().building(nearest).box().distance(new Envelope(point)) * frame.scale() <= REACH_PIXELS
                ? nearest
                : null;
    }

    private void hover(@Nullable Integer building) {
        if (!Objects.equals(building, hovered)) {
            hovered = building;
            hint.setText(building == null ? IDLE : actions.title(building) + Words.DOT + actions.about(building));
            map.mark(this::mark);
        }
    }

    private void mark(TownMarks marks) {
        if (!actions.inTown()) {
            return;
        }
        City city = actions.city();
        Integer selected = actions.selected().get();
        if (hovered != null) {
            marks.outline(hovered, Palette.TEXT);
        }
        if (selected != null) {
            marks.outline(selected, Palette.ACCENT);
        }
        if (city.hour() == 0 && city.origin() != null) {
            marks.outline(city.origin(), Palette.FIRE);
            marks.pin(city.origin(), Icon.FIRE, Palette.FIRE);
        }
        if (pointed == null || !pointed.enabled()) {
            return;
        }
        Integer entered = actions.toEnter();
        if (pointed.equals(actions.goIn) && entered != null) {
            marks.pin(entered, Icon.DOOR, Palette.ACCENT);
        } else if (pointed.equals(actions.hold) && selected != null) {
            marks.circle(selected, actions.rules().holdFeet(), Palette.WATER);
        } else if (pointed.equals(actions.firebreak) && selected != null) {
            City.Firebreak cut = CitySpread.firebreakThrough(actions.rules(), actions.town(), city, selected);
            cut.buildings().forEach(building -> marks.outline(building, Palette.DANGER));
            marks.line(cut.line(), Palette.WARNING);
        }
    }
}
