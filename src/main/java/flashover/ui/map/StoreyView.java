package flashover.ui.map;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.encounter.Creature;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.grid.Storeys;
import flashover.rules.Side;
import flashover.ui.kit.Action;
import flashover.ui.session.Session;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves the GM's view from storey to storey, when asked to and after the creature in focus. */
final class StoreyView {
    private final Session session;
    private final Camera camera;
    private final ToolController hand;
    private final Runnable changed;
    private final StoreyChoice choice = new StoreyChoice();
    private List<Object> followed = List.of();
    private int levels;

    StoreyView(Session session, Camera camera, ToolController hand, Runnable changed) {
        this.session = session;
        this.camera = camera;
        this.hand = hand;
        this.changed = changed;
    }

    StoreyChoice choice() {
        return choice;
    }

    List<Action> actions() {
        return List.of(
                stepping("The storey above", 1).on("Page Up"),
                stepping("The storey below", -1).on("Page Down"),
                Action.toggle("All storeys side by side", () -> choice.shown(board()) == null, this::sideBySide)
                        .when(() -> board().storeys().levels().size() > 1));
    }

    void opened() {
        choice.reset(board());
        followed = List.of();
        update();
    }

    /** The view follows a new turn, a new selection, and a creature in focus that has gone up or down. It fits again when a storey comes or goes. */
    void update() {
        int now = board().storeys().levels().size();
        if (now != levels) {
            camera.fit();
        }
        levels = now;
        Creature focus = session.selection().focus();
        List<Object> place = focus == null
                ? List.of()
                : List.of(
                        focus.id(),
                        Storeys.height(board(), focus.at()),
                        session.encounter().round(),
                        session.encounter().turn().actors());
        if (focus != null && !place.equals(followed)) {
            reveal(focus.at(), focus.side() != Side.PARTY);
        }
        followed = place;
        changed.run();
    }

    /** Goes to the storey that holds a square. The players' screen doesn't follow if it is {@code secret}. */
    void reveal(Square square, boolean secret) {
        Storeys.Level level = board().storeys().levelAt(square);
        if (level != null) {
            Square moved = goTo(level, secret);
            if (!hand.byKeys() && !moved.equals(new Square(0, 0))) {
                movePointer(moved);
            }
        }
    }

    /** By its place among the storeys, from the lowest. */
    void show(int index) {
        show(board().storeys().levels().get(index));
    }

    private void show(Storeys.Level level) {
        if (choice.sideBySide()) {
            choice.choose(level);
            sideBySide(false);
            return;
        }
        movePointer(goTo(level, false));
    }

    /** The pointer stays where it is on screen, so a token can be dragged up the stairs and a key acts on what is seen. */
    private void movePointer(Square moved) {
        MapPoint pointer = hand.pointer();
        if (pointer != null) {
            hand.point(new MapPoint(pointer.x() + moved.x(), pointer.y() + moved.y()), hand.byKeys(), false);
        }
    }

    void sideBySide(boolean on) {
        choice.sideBySide(on);
        camera.fit();
        changed.run();
    }

    /** Returns how many squares east and south the view has moved. */
    private Square goTo(Storeys.Level level, boolean secret) {
        Storeys.Level was = choice.shown(board());
        choice.choose(level);
        if (was == null || was.height() == level.height()) {
            return new Square(0, 0);
        }
        Square to = StoreyChoice.shift(board(), level);
        Square moved = StoreyChoice.shift(board(), was).plus(-to.x(), -to.y());
        camera.slide(moved, secret);
        changed.run();
        return moved;
    }

    private Action stepping(String label, int way) {
        return Action.of(label, () -> show(requireNonNull(next(way)))).when(() -> next(way) != null);
    }

    /** From all side by side, the step is taken from the ground. */
    private Storeys.@Nullable Level next(int way) {
        Storeys.Level shown = choice.shown(board());
        int from = shown == null ? 0 : shown.height();
        List<Storeys.Level> all = board().storeys().levels();
        return all.stream()
                .filter(level -> all.size() > 1 && (level.height() - from) * way > 0)
                .min(comparingInt(level -> level.height() * way))
                .orElse(null);
    }

    private Board board() {
        return session.encounter().board();
    }
}
