package flashover.ui.map;

import flashover.grid.Area;
import flashover.grid.Square;
import flashover.narration.Words;
import flashover.play.FireCommand;
import flashover.ui.session.Session;

/** Swaps a newly lit square for another. */
final class FireDrag implements Tool.Drag {
    private final Session session;
    private final Square from;
    private Square to;

    FireDrag(Session session, Square from) {
        this.session = session;
        this.from = from;
        to = from;
    }

    @Override
    public void moveTo(MapPoint spot, boolean free) {
        to = spot.square();
    }

    @Override
    public void draw(Pen pen) {
        pen.highlight(Area.of(from), Palette.INK);
        pen.highlight(Area.of(to), Palette.FIRE);
    }

    @Override
    public String hint() {
        return "The fire takes " + (to.equals(from) ? "another square" : to) + " instead of " + from + Words.DOT
                + "Esc cancels";
    }

    @Override
    public boolean drop() {
        return to.equals(from) || session.play(new FireCommand.SwapFire(from, to));
    }
}
