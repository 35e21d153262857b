package flashover.ui.forecast;

import static flashover.common.Numbers.clamp;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.forecast.Escape;
import flashover.forecast.EscapeOdds;
import flashover.grid.Square;
import flashover.ui.map.MapOverlay;
import flashover.ui.map.Palette;
import flashover.ui.map.Pen;
import flashover.ui.session.Session;
import java.util.List;
import java.util.function.Predicate;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Each party member's route out, and to high ground where that is safer. */
record EscapeLayer(Session session, ForecastUpdater feed) implements MapOverlay {

    private static final Color ROUTE = Color.web("#4dd8ff");

    @Override
    public void under(Pen pen) {
        EscapeOdds odds = feed.odds();
        if (odds != null) {
            Creature selected = session.selection().last();
            Predicate<Escape> picked = it -> selected != null && it.creature().id() == selected.id();
            boolean anyPicked = odds.escapes().stream().anyMatch(picked);
            Lists.minus(odds.escapes(), it -> anyPicked && !picked.test(it)).forEach(it -> route(pen, it));
        }
    }

    private static void route(Pen pen, Escape escape) {
        route(pen, escape.creature(), escape.route(), ROUTE);
        if (escape.refuge() != null) {
            route(pen, escape.creature(), escape.refuge().route(), Palette.WARNING);
        }
    }

    private static void route(Pen pen, Creature runner, List<Square> route, Color colour) {
        if (route.size() > 1) {
            double weight = clamp(pen.view().cell() / 9.0, 2, 4);
            trace(pen, runner, route, weight + 3, Palette.INK);
            trace(pen, runner, route, weight, colour);
        }
    }

    /** A flight of stairs is a gap in the line, with a dot at each end. */
    private static void trace(Pen pen, Creature runner, List<Square> route, double weight, Color colour) {
        double middle = runner.span() / 2.0;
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
