package flashover.ui.map;

import flashover.audience.SceneryAreas;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Extent;
import flashover.grid.Square;
import flashover.rules.Side;
import flashover.storage.Preferences;
import flashover.ui.creature.PortraitActions;
import flashover.ui.kit.Icon;
import flashover.ui.scenery.FogPainter;
import flashover.ui.scenery.View;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;

/** The map itself: the scenery, and a canvas over it that is redrawn at most once a pulse. */
public final class MapView extends Region {
    private final Session session;
    private final Camera camera = new Camera();
    private final SceneryView sceneryView;
    private final SceneryUpdater scenery;

    private final OverlayPainter overlay;
    private final RippleLayer ripples = new RippleLayer();

    private final ObjectProperty<View> shown = new SimpleObjectProperty<>(camera.view());
    private final ContextMenu menu = new ContextMenu();
    private final List<Tool> tools;

    private final HazardPathCache pathCache;
    private final ToolController hand;
    private final MapMouse mouse;
    private final MapKeys keys;
    private final StoreyView storeys;
    private final MapActions actions;
    private final StoreyBar storeyBar = new StoreyBar();

    private List<Integer> acting = List.of();

    private @Nullable Integer picked;

    private double toolsHeight;

    public MapView(Session session, List<Tool> moreTools) {
        this.session = session;
        pathCache = new HazardPathCache(session);
        sceneryView = new SceneryView(session.artLoader(), this::requestLayout);
        scenery = new SceneryUpdater(session, this::sceneryArrived);
        tools = Stream.concat(
                        Stream.of(
                                new PlayTool(session, pathCache),
                                new DouseTool(session),
                                new IgniteTool(session),
                                new WindTool(session)),
                        moreTools.stream())
                .toList();
        hand = new ToolController(tools.get(0), this::requestLayout);
        storeys = new StoreyView(session, camera, hand, this::storeyChanged);
        overlay = new OverlayPainter(session, pathCache, hand);
        keys = new MapKeys(session, pathCache, hand, this::reveal, camera::drawn);
        actions = new MapActions(session, this, keys, storeys);
        mouse = new MapMouse(
                this, hand, camera, () -> session.preferences().get().wheelZooms(), this::requestLayout);
        setId("map");
        setAccessibleText("Map. The arrow keys move a cursor, and Enter clicks.");
        accessibleHelpProperty().bind(overlay.accessibleTextProperty());
        setFocusTraversable(true);
        setMinSize(0, 0);
        setPrefSize(0, 0);

        getChildren().addAll(sceneryView, overlay, ripples);
        setOnKeyPressed(event -> {
            if (keys.press(event)) {
                event.consume();
            }
        });
        setOnContextMenuRequested(event -> showMenu(
                event.isKeyboardTrigger()
                        ? MapPoint.centreOf(keys.cursor())
                        : camera.pointedAt(event.getX(), event.getY())));
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> closeMenu(event));
        new PortraitActions(session)
                .takeDrops(
                        this,
                        event -> TokenPainter.at(session.encounter(), camera.pointedAt(event.getX(), event.getY())));
        session.preferences().subscribe(this::requestLayout);
        session.requests().spotlight().subscribe(this::redraw);
        session.navigation().onOpen(this::opened);
        session.requests().onPickSquare(this::askForSquare);
        session.watch(this::changed);
    }

    /** What the thing under the pointer is, and what a click on it would do. */
    public ReadOnlyStringProperty hint() {
        return overlay.hint();
    }

    /** Whether something is in the GM's hand, waiting to be put down. */
    public ObservableValue<Boolean> carrying() {
        return hand.carrying();
    }

    public ReadOnlyObjectProperty<Tool> tool() {
        return hand.tool();
    }

    public List<Tool> tools() {
        return tools;
    }

    /** Puts a tool in the GM's hand, whether or not it is one of those on the bar. */
    public void take(Tool tool) {
        hand.take(tool);
    }

    /** Takes a tool that is aimed, with the cursor on this square, so that Enter is enough. A mouse that is already on a target keeps it. */
    public void take(Tool tool, Square start, Predicate<MapPoint> onTarget) {
        MapPoint pointer = hand.pointer();
        boolean stays = pointer != null && !hand.byKeys() && onTarget.test(pointer);
        requestFocus();
        hand.take(tool);
        hand.point(stays ? pointer : MapPoint.centreOf(start), true, false);
        if (!stays) {
            reveal(start);
        }
    }

    /** The cursor, if it is out, goes back to the creature in focus. */
    public void followFocus() {
        Creature focus = session.selection().focus();
        if (focus != null) {
            keys.follow(focus);
        }
    }

    /** The tool on the bar that has this icon. */
    public void take(Icon icon) {
        tools.stream().filter(tool -> tool.icon() == icon).findFirst().ifPresent(hand::take);
    }

    public void add(MapOverlay layer) {
        overlay.layers().add(layer);
    }

    /** For a layer that has something new to show. */
    public void redraw() {
        overlay.outdate();
        requestLayout();
    }

    public MapActions actions() {
        return actions;
    }

    /** How far down the floating tools reach, which a fitted map keeps clear of. */
    void keepClear(double height) {
        toolsHeight = height;
        requestLayout();
    }

    /** How many tokens reach into the strip between these two heights of the pane. */
    long tokensBetween(double top, double bottom) {
        View view = camera.view();
        return session.encounter().creatures().stream()
                .filter(it -> !it.dead()
                        && view.y(it.at().y()) < bottom
                        && view.y(it.at().y() + it.span()) > top)
                .count();
    }

    Node storeyBar() {
        return storeyBar;
    }

    /** Returns whether something is being dragged, which the waypoint is then for. */
    public boolean waypoint() {
        return hand.waypoint();
    }

    /** Esc. Returns whether the map had anything to let go of. */
    public boolean release() {
        return hand.release();
    }

    public void windowFocused(boolean focused) {
        mouse.windowFocused(focused);
    }

    /** Whether the fire and smoke on screen are the present ones. They can follow a command by a frame or two. */
    public boolean sceneryUpToDate() {
        return scenery.upToDate() && sceneryView.upToDate();
    }

    public void animate(boolean on) {
        sceneryView.animate(on);
    }

    /** What the GM has chosen to have in view. */
    public ReadOnlyObjectProperty<View> view() {
        return shown;
    }

    /** Passes on the square under the mouse or the cursor. With neither on the map, the GM is asked for one, since a guess could give a secret away. */
    public void atPointer(Consumer<Square> effect) {
        MapPoint pointer = hand.pointer();
        if (pointer != null && session.encounter().board().contains(pointer.square())) {
            effect.accept(pointer.square());
        } else {
            askForSquare("Where?", effect);
        }
    }

    public void ripple(Square square) {
        ripples.add(square, camera.view().cell());
    }

    /** Where a point of the map is on screen. */
    public Point2D onScreen(MapPoint spot) {
        return localToScreen(camera.view().x(spot.x()), camera.view().y(spot.y()));
    }

    @Override
    protected void layoutChildren() {
        Encounter encounter = session.encounter();
        Preferences liked = session.preferences().get();
        Extent drawn = storeys.choice().drawn(encounter);
        sceneryView.cropTo(drawn);
        View view = camera.frame(
                storeys.choice().fitted(encounter),
                drawn,
                Math.max(1, (int) getWidth()),
                Math.max(1, (int) getHeight()),
                liked.textSize(),
                toolsHeight);
        sceneryView.show(scenery.latest(), view, FogPainter.NONE);
        ripples.follow(view, new Affine());
        shown.set(camera.chosen());
        overlay.show(view, drawn, storeys.choice().shown(encounter.board()) != null, toolsHeight);
    }

    private void sceneryArrived(SceneryAreas next) {
        if (!sceneryView.prepare(next, camera.view())) {
            requestLayout();
        }
    }

    private void storeyChanged() {
        storeyBar.show(session.encounter(), storeys);
        requestLayout();
    }

    private void askForSquare(String question, Consumer<Square> answered) {
        aim(keys.cursorInView(), new SquareDrag(question, keys.cursorInView(), answered));
    }

    void aim(Square start, Tool.Drag drag) {
        requestFocus();
        hand.carry(drag);
        hand.point(MapPoint.centreOf(start), true, false);
    }

    private void changed() {
        overlay.outdate();
        hand.carry(null);
        storeys.update();
        Creature focus = session.selection().focus();

        List<Integer> actors = session.encounter().turn().actors();
        if (focus != null && !actors.equals(acting)) {
            camera.reveal(focus.at(), focus.side() != Side.PARTY);
        }
        if (focus != null
                && (!actors.equals(acting)
                        || (!Objects.equals(focus.id(), picked)
                                && session.selection().all().size() < 2))) {
            keys.follow(focus);
        }
        acting = actors;
        picked = focus == null ? null : focus.id();
        scenery.changed();
    }

    /** A blank map is waiting for its first room, and an empty room for its first spark, so the next click gives it that. */
    private void opened() {
        Encounter encounter = session.encounter();
        boolean bare = encounter.steps() == 0
                && !encounter.townOnTable()
                && !encounter.fire().alight()
                && encounter.hazards().isEmpty();
        Icon wanted = encounter.board().flammable().isEmpty()
                ? Icon.MAP
                : encounter.creatures().isEmpty() ? Icon.FIRE : Icon.POINTER;
        hand.point(null, false, false);
        take(bare ? wanted : Icon.POINTER);
        fit();
        storeys.opened();
    }

    void fit() {
        camera.fit();
        requestLayout();
    }

    private void reveal(Square square) {
        storeys.reveal(square, false);
        camera.reveal(square, false);
        requestLayout();
    }

    void zoom(double factor) {
        MapPoint pointer = hand.pointer();
        camera.zoom(factor, pointer != null ? pointer : camera.spot(getWidth() / 2, getHeight() / 2));
        requestLayout();
    }

    void showMenu(MapPoint spot) {
        if (hand.drag() == null) {
            Point2D at = onScreen(spot);
            menu.getItems().setAll(new MapMenu(session, pathCache, hand, spot).items(overlay.layers()));
            menu.show(this, at.getX(), at.getY());
        }
    }

    /** The click that dismisses the menu does nothing else. */
    private void closeMenu(MouseEvent event) {
        if (menu.isShowing()) {
            menu.hide();
            event.consume();
        }
    }
}
