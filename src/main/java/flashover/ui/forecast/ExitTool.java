package flashover.ui.forecast;

import flashover.grid.Area;
import flashover.play.MapCommand;
import flashover.ui.kit.Icon;
import flashover.ui.map.MapPoint;
import flashover.ui.map.Palette;
import flashover.ui.map.Pen;
import flashover.ui.map.Tool;
import flashover.ui.session.Session;

/** Marks squares as a way out. Begun on a mark, it takes marks away. */
record ExitTool(Session session) implements Tool {
    @Override
    public String name() {
        return "Mark exits";
    }

    @Override
    public Icon icon() {
        return Icon.RUN;
    }

    @Override
    public String key() {
        return "Shift+X";
    }

    @Override
    public String hint(MapPoint spot) {
        return marked(spot)
                ? "Click to take this exit away, or drag over several"
                : "Click a square, or drag a rectangle · whoever moves onto an exit leaves the map";
    }

    @Override
    public void preview(Pen pen, MapPoint spot) {
        draw(pen, spot, spot);
    }

    @Override
    public boolean click(MapPoint spot) {
        return mark(spot, spot);
    }

    @Override
    public Drag drag(MapPoint from) {
        return Drag.of(from, (pen, to) -> draw(pen, from, to), to -> hint(from), to -> mark(from, to));
    }

    private void draw(Pen pen, MapPoint from, MapPoint to) {
        pen.highlight(squares(from, to), marked(from) ? Palette.DANGER : Palette.FAVOURED);
    }

    private boolean mark(MapPoint from, MapPoint to) {
        Area squares = squares(from, to);
        if (squares.isEmpty()) {
            session.notices().warn("That is solid ground.");
            return false;
        }
        return session.play(new MapCommand.MarkExits(squares, marked(from)));
    }

    private Area squares(MapPoint from, MapPoint to) {
        return Area.between(from.square(), to.square())
                .within(session.encounter().board().open());
    }

    private boolean marked(MapPoint spot) {
        return session.encounter().board().extras().exits().contains(spot.square());
    }
}
