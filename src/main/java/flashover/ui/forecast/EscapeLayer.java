package flashover.ui.forecast;

import static flashover.common.Numbers.clamp;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.forecast.Escape;
import flashover.forecast.EscapeOdds;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.ui.kit.Fonts;
import flashover.ui.kit.Icon;
import flashover.ui.map.MapOverlay;
import flashover.ui.map.Palette;
import flashover.ui.map.Pen;
import flashover.ui.scenery.View;
import flashover.ui.session.Session;
import java.util.List;
import java.util.function.Predicate;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** The exits that the GM has marked, faintly while the forecast is closed, and each party member's route. */
record EscapeLayer(Session session, ForecastUpdater feed) implements MapOverlay {
    static final Color EXIT = Color.web("#56e07a");

    private static final Color ROUTE = Color.web("#4dd8ff");

    @Override
    public void under(Pen pen) {
        Area exits = pen.board().extras().exits();
        Color colour = Palette.faded(EXIT, feed.wanted() ? 1 : 0.5);
        pen.tint(feed.wanted() ? exits : Area.NONE, Color.web("#0f3d1e", 0.85));
        pen.border(exits, colour, feed.wanted() ? 2 : 1);
        View view = pen.view();
        for (Square square : exits) {
            if (view.cell() >= 12 && pen.shows(square, 0)) {
                pen.text(
                        Icon.RUN.glyph(),
                        view.x(square.x() + 0.5),
                        view.y(square.y() + 0.5),
                        Fonts.icons(Math.rint(view.cell() * 0.55)),
                        colour);
            }
        }
        EscapeOdds odds = feed.odds();
        if (odds != null) {
            Creature selected = session.selected();
            Predicate<Escape> picked = it -> selected != null && it.creature().id() == selected.id();
            boolean anyPicked = odds.escapes().stream().anyMatch(picked);
            Lists.minus(odds.escapes(), it -> anyPicked && !picked.test(it)).forEach(it -> route(pen, it));
        }
    }

    @Override
    public String hint(Square square) {
        return session.encounter().board().extras().exits().contains(square) ? "Exit" : "";
    }

    private static void route(Pen pen, Escape escape) {
        if (escape.route().size() > 1) {
            double weight = clamp(pen.view().cell() / 9.0, 2, 4);
            trace(pen, escape, weight + 3, Palette.INK);
            trace(pen, escape, weight, ROUTE);
        }
    }

    /** A flight of stairs is a gap in the line, with a dot at each end. */
    private static void trace(Pen pen, Escape escape, double weight, Color colour) {
        List<Square> route = escape.route();
        double middle = escape.creature().span() / 2.0;
        GraphicsContext g = pen.g();
        g.setStroke(colour);
        g.setLineWidth(weight);
        for (int i = 0; i < route.size(); i++) {
            Square square = route.get(i);
            double x = pen.view().x(square.x() + middle);
            double y = pen.view().y(square.y() + middle);
            boolean starts = i == 0 || route.get(i - 1).stepsTo(square) > 1;
            boolean ends = i == route.size() - 1 || route.get(i + 1).stepsTo(square) > 1;
            if (starts) {
                g.beginPath();
                g.moveTo(x, y);
            }
            g.lineTo(x, y);
            if (ends) {
                g.stroke();
            }
            if (starts || ends) {
                pen.disc(x, y, weight / 2 + 3, colour);
            }
        }
    }
}
