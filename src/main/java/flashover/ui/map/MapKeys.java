package flashover.ui.map;

import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Extent;
import flashover.grid.Square;
import flashover.ui.session.Session;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The map from the keyboard: a cursor that points, clicks and carries as the mouse does. */
public final class MapKeys {
    private static final Map<KeyCode, Direction> ARROWS = Map.of(
            KeyCode.UP, Direction.NORTH,
            KeyCode.RIGHT, Direction.EAST,
            KeyCode.DOWN, Direction.SOUTH,
            KeyCode.LEFT, Direction.WEST);

    private final Session session;
    private final HazardPathCache pathCache;
    private final ToolController hand;
    private final Consumer<Square> reveal;
    private final Supplier<Extent> shown;

    MapKeys(
            Session session,
            HazardPathCache pathCache,
            ToolController hand,
            Consumer<Square> reveal,
            Supplier<Extent> shown) {
        this.shown = shown;
        this.session = session;
        this.pathCache = pathCache;
        this.hand = hand;
        this.reveal = reveal;
    }

    /** Returns whether the key was the map's. */
    boolean press(KeyEvent event) {
        Direction side = ARROWS.get(event.getCode());
        MapPoint pointer = hand.pointer();
        if (event.getCode() == KeyCode.ENTER && pointer != null && (hand.byKeys() || hand.drag() != null)) {
            hand.point(pointer, true, event.isShiftDown());
            hand.click(pointer, event.isShiftDown());
        } else if (side == null || event.isShortcutDown()) {
            return false;
        } else if (event.isShiftDown() && hand.drag() == null) {
            MapPoint centre = MapPoint.centreOf(cursor());
            if (hand.tool().get() instanceof PlayTool
                    && !session.encounter()
                            .board()
                            .barrier(Edge.of(cursor(), side))
                            .hinged()) {
                session.notices()
                        .warn("There is no door or window on the " + Names.id(side) + " side of " + cursor() + ".");
            } else {
                hand.click(new MapPoint(centre.x() + side.dx() * 0.47, centre.y() + side.dy() * 0.47), true);
            }
        } else {
            Square next = hand.byKeys() ? cursor().step(side) : cursor();
            moveCursor(session.encounter().board().contains(next) ? next : cursor(), event.isShiftDown());
        }
        return true;
    }

    /** Picks up what is under the cursor, or else the creature in focus. The arrows or the mouse then carry it. */
    void pickUp() {
        Square at = cursor();
        Tool.Drag drag = hand.tool().get().drag(MapPoint.centreOf(at));
        Creature focus = session.selection().focus();
        if (focus != null && (drag == null || (!hand.byKeys() && hand.tool().get() instanceof PlayTool))) {
            at = focus.at();
            drag = GroupDrag.possible(session)
                    ? new GroupDrag(session, at)
                    : TokenDrag.of(session, pathCache, focus, at);
        }
        hand.carry(drag);
        moveCursor(at, false);
    }

    /** Where the cursor is or, if it is not out yet, where it will appear. */
    Square cursor() {
        Board board = session.encounter().board();
        MapPoint pointer = hand.pointer();
        Creature focus = session.selection().focus();
        if (pointer != null && board.contains(pointer.square()) && (hand.byKeys() || focus == null)) {
            return pointer.square();
        }
        return focus != null ? focus.at() : middle();
    }

    /** The same, unless that is on a storey out of view. */
    Square cursorInView() {
        return shown.get().contains(cursor()) ? cursor() : middle();
    }

    private Square middle() {
        Extent part = shown.get();
        return part.corner().plus(part.width() / 2, part.height() / 2);
    }

    /** The cursor, if it is out, goes to this creature: left behind, it would pick up whoever acted last. */
    void follow(Creature creature) {
        if (hand.byKeys() && !creature.squares(session.encounter().board()).contains(cursor())) {
            moveCursor(creature.at(), false);
        }
    }

    private void moveCursor(Square square, boolean free) {
        hand.point(MapPoint.centreOf(square), true, free);
        reveal.accept(square);
    }
}
