package flashover.ui.map;

import flashover.grid.Area;
import flashover.grid.Square;
import flashover.play.ActionCommand;
import flashover.ui.kit.Fonts;
import flashover.ui.kit.Icon;
import flashover.ui.scenery.View;
import flashover.ui.session.Session;

/** Douses a square whatever stands on it. */
record DouseTool(Session session) implements Tool {
    static void mark(Pen pen, Square square) {
        View view = pen.view();
        double x = view.x(square.x() + 0.5);
        double y = view.y(square.y() + 0.5);
        pen.outline(Area.of(square), Palette.WATER, 2);
        pen.disc(x, y, view.cell() * 0.28, Palette.PILL);
        pen.text(Icon.WATER.glyph(), x, y, Fonts.icons(view.cell() * 0.38), Palette.WATER);
    }

    @Override
    public String name() {
        return "Douse";
    }

    @Override
    public Icon icon() {
        return Icon.WATER;
    }

    @Override
    public String key() {
        return "D";
    }

    @Override
    public String hint(MapPoint spot) {
        return "Click a burning square to douse it, even under a token: an action and a gallon of water";
    }

    @Override
    public void preview(Pen pen, MapPoint spot) {
        if (session.encounter().fire().burning().contains(spot.square())) {
            mark(pen, spot.square());
        }
    }

    @Override
    public boolean click(MapPoint spot) {
        return session.play(new ActionCommand.Douse(spot.square(), null));
    }
}
