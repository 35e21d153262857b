package flashover.ui.editor;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Room;
import flashover.grid.Sight;
import flashover.grid.Square;
import flashover.narration.Words;
import flashover.play.LightCommand;
import flashover.play.MapCommand;
import flashover.rules.LightRules;
import flashover.ui.map.MapPoint;
import flashover.ui.map.Palette;
import flashover.ui.map.Pen;
import flashover.ui.session.Session;
import org.jspecify.annotations.Nullable;

/** Fixes a light of one {@code kind} on a square, or takes away the one that is there. With no kind, it makes a room dark, or light again. */
record LightBrush(LightRules.@Nullable LampKind kind) implements Brush {
    @Override
    public String name() {
        return kind == null ? "Dark room" : kind.name();
    }

    @Override
    public String hint() {
        return kind == null
                ? "Click a room to make it dark even by day, or light again"
                : "Click a square for a light that is " + Words.light(kind.light()) + ", or a light to remove it";
    }

    @Override
    public void preview(Pen pen, MapPoint from, MapPoint to) {
        Board board = pen.board();
        Room room = board.rooms().at(to.square());
        if (room == null) {
            return;
        }
        if (kind == null) {
            pen.highlight(room.area(), Palette.ACCENT);
        } else if (board.extras().lampAt(to.square()) != null) {
            pen.highlight(Area.of(to.square()), Palette.DANGER);
        } else {
            pen.border(Sight.roundField(board, to.square(), kind.light().reach(), Area.NONE), Palette.WARNING, 1);
            pen.highlight(
                    Sight.roundField(board, to.square(), kind.light().bright() / Square.FEET, Area.NONE),
                    Palette.WARNING);
        }
    }

    @Override
    public void stroke(Session session, MapPoint from, MapPoint to) {
        Board board = session.encounter().board();
        Square at = to.square();
        Room room = board.rooms().at(at);
        if (room == null) {
            session.notices().warn(at + " is not in a room.");
        } else if (kind == null) {
            session.play(
                    MapCommand.LabelRoom.of(room.label().withDark(!room.label().dark())));
        } else {
            session.play(
                    board.extras().lampAt(at) == null
                            ? new LightCommand.PlaceLamp(at, kind.id(), null)
                            : new LightCommand.RemoveLamp(at));
        }
    }
}
