package flashover.ui.editor;

import flashover.common.Names;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Ground;
import flashover.grid.Shapes;
import flashover.play.MapCommand;
import flashover.ui.map.MapPoint;
import flashover.ui.map.Palette;
import flashover.ui.map.Pen;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Locale;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Makes a whole room indoors, outdoors or solid. With no {@code ground}, it swaps a room or an opening for the likeliest other kind. */
record RoomBrush(@Nullable Ground ground) implements Brush {
    private static final double OPENING_REACH = 0.3;

    static String word(Ground ground) {
        return ground == Ground.FLOOR ? "Indoors" : Names.title(ground);
    }

    static Color colour(Ground ground) {
        return switch (ground) {
            case FLOOR -> Palette.FIRE;
            case OUTDOORS -> Palette.HEALTHY;
            case SOLID -> Palette.TEXT;
        };
    }

    @Override
    public String name() {
        return ground == null ? "Swap" : word(ground);
    }

    @Override
    public String hint() {
        return ground == null
                ? "Click a room to swap indoors and outdoors, or an opening to make it a door, a window or a doorway"
                : "Click a room to make it " + word(ground).toLowerCase(Locale.ROOT);
    }

    @Override
    public void preview(Pen pen, MapPoint from, MapPoint to) {
        Board board = pen.board();
        if (onOpening(board, to)) {
            Barrier now = board.barrier(to.edge());
            pen.bar(to.edge(), 0, 1, Math.max(6, pen.view().cell() / 3), 0, Palette.faded(Palette.ACCENT, 0.7));
            pen.callout(
                    Names.title(now.opened(false)) + " → " + Names.title(after(now)),
                    to.edge().a(),
                    1,
                    Palette.ACCENT);
        } else {
            Ground now = board.ground(to.square());
            pen.border(Shapes.pocket(board, to.square()), colour(after(now)), 2);
            pen.callout(
                    word(now) + (now == after(now) ? "" : " → " + word(after(now))),
                    to.square(),
                    1,
                    colour(after(now)));
        }
    }

    @Override
    public void stroke(Session session, MapPoint from, MapPoint to) {
        Board board = session.encounter().board();
        session.play(
                onOpening(board, to)
                        ? new MapCommand.DrawEdges(List.of(to.edge()), after(board.barrier(to.edge())))
                        : new MapCommand.RecastRoom(to.square(), after(board.ground(to.square()))));
    }

    private boolean onOpening(Board board, MapPoint spot) {
        Barrier barrier = board.barrier(spot.edge());
        return ground == null
                && spot.distanceToEdge() <= OPENING_REACH
                && barrier != Barrier.NONE
                && barrier != Barrier.WALL;
    }

    private Ground after(Ground now) {
        return ground != null ? ground : now == Ground.FLOOR ? Ground.OUTDOORS : Ground.FLOOR;
    }

    private static Barrier after(Barrier now) {
        return now.opened(false) == Barrier.DOOR ? Barrier.WINDOW : now.window() ? Barrier.DOORWAY : Barrier.DOOR;
    }
}
