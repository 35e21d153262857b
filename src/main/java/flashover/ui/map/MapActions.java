package flashover.ui.map;

import static java.util.Objects.requireNonNull;

import flashover.encounter.Creature;
import flashover.ui.creature.CreatureActions;
import flashover.ui.creature.RescueActions;
import flashover.ui.kit.Action;
import flashover.ui.session.Session;
import java.util.List;

/** What the menus and buttons can do to the GM's map. */
public final class MapActions {
    private static final double ZOOM_STEP = 1.25;

    private final Session session;
    private final MapView map;
    private final MapKeys keys;
    private final StoreyView storeys;

    MapActions(Session session, MapView map, MapKeys keys, StoreyView storeys) {
        this.session = session;
        this.map = map;
        this.keys = keys;
        this.storeys = storeys;
    }

    public Action taking(Tool tool) {
        return Action.of(tool.name(), () -> map.take(tool))
                .on(tool.key())
                .tickedIf(() -> tool.equals(map.tool().get()));
    }

    public Action moving() {
        return Action.of("Pick up and move", () -> {
                    map.requestFocus();
                    keys.pickUp();
                })
                .on("M");
    }

    public Action menuAtCursor() {
        return Action.of("Everything at the cursor", () -> map.showMenu(MapPoint.centreOf(keys.cursor())))
                .on("Shift+M");
    }

    public Action digging() {
        return Action.of("Dig", () -> {
                    Creature digger = requireNonNull(session.selection().focus());
                    map.aim(digger.at(), new DigDrag(session, digger));
                })
                .on("Shift+D")
                .offeredIf(new CreatureActions(session)::hasAction)
                .when(() -> new RescueActions(session).couldDig());
    }

    public List<Action> zooming() {
        return List.of(
                Action.of("Zoom in", () -> map.zoom(ZOOM_STEP)).on("Shortcut+Plus"),
                Action.of("Zoom out", () -> map.zoom(1 / ZOOM_STEP)).on("Shortcut+Minus"),
                Action.of("Fit the map", map::fit).on("Shortcut+0"));
    }

    public List<Action> changingStorey() {
        return storeys.actions();
    }
}
