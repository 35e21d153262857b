package flashover.ui.map;

import static flashover.common.Numbers.clamp;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.narration.Words;
import flashover.ui.session.Session;
import java.util.List;

/** A box dragged over the map, which adds the living creatures in it to the selection. */
final class SelectionBox implements Tool.Drag {
    private final Session session;
    private final Square from;
    private Square to;

    SelectionBox(Session session, MapPoint start) {
        this.session = session;
        from = start.square();
        to = from;
    }

    @Override
    public void moveTo(MapPoint spot, boolean free) {
        to = spot.square();
    }

    @Override
    public void draw(Pen pen) {
        pen.highlight(box(), Palette.ACCENT);
        caught().forEach(it -> pen.border(it.squares(pen.board()), Palette.TEXT, 2));
    }

    @Override
    public String hint() {
        return "Let go to select " + Words.count(caught().size(), "creature") + " · Esc cancels";
    }

    @Override
    public boolean drop() {
        session.selection().setAll(Lists.concat(session.selection().all(), caught()));
        return true;
    }

    private List<Creature> caught() {
        return session.encounter().livingIn(box());
    }

    private Area box() {
        Board board = session.encounter().board();
        int left = clamp(Math.min(from.x(), to.x()), 0, board.width() - 1);
        int top = clamp(Math.min(from.y(), to.y()), 0, board.height() - 1);
        int right = clamp(Math.max(from.x(), to.x()), 0, board.width() - 1);
        int bottom = clamp(Math.max(from.y(), to.y()), 0, board.height() - 1);
        return Area.block(new Square(left, top), right - left + 1, bottom - top + 1);
    }
}
