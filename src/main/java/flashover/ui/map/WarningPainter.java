package flashover.ui.map;

import flashover.audience.PlayersView;
import flashover.building.GrowingFire;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.outrun.HazardPaths;
import flashover.ui.scenery.View;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;

/** Marks what the fire is about to do, on the GM's map and the players'. */
final class WarningPainter {
    private static final Color FLASHOVER = Color.web("#ff5c8a");

    private WarningPainter() {}

    /** Stripes, which show among flames and can't be taken for anything that is already there. */
    static void under(Pen pen, List<PlayersView.Warning> warnings) {
        for (PlayersView.Warning warning : warnings) {
            boolean room = warning.kind() == GrowingFire.Warning.Kind.FLASHOVER;
            if (!room) {
                pen.tint(warning.squares(), Palette.faded(Palette.INK, 0.55));
            }
            stripes(pen, warning.squares(), Palette.faded(colour(warning), room ? 0.5 : 0.75), room ? 1 : 2);
            pen.outline(warning.squares(), colour(warning), 3);
        }
    }

    /** A room's label goes inside it, and any other above its squares, which it would hide. */
    static void over(Pen pen, List<PlayersView.Warning> warnings) {
        View view = pen.view();
        for (PlayersView.Warning warning : warnings) {
            if (warning.kind() == GrowingFire.Warning.Kind.FLASHOVER) {
                for (Square at : HazardPaths.middle(warning.squares())) {
                    pen.pill(
                            warning.label(),
                            view.x(at.x() + 0.5),
                            view.y(at.y() + 0.5),
                            Math.rint(pen.textSize() * 0.85),
                            Palette.TEXT);
                }
            } else {
                Square first = warning.squares().first();
                int span = 1;
                while (warning.squares().contains(first.plus(span, 0))) {
                    span++;
                }
                pen.callout(warning.label(), first, span, colour(warning));
            }
        }
    }

    private static void stripes(Pen pen, Area area, Color colour, int eachSquare) {
        View view = pen.view();
        GraphicsContext g = pen.g();
        g.save();
        g.setStroke(colour);
        g.setLineCap(StrokeLineCap.BUTT);
        g.setLineWidth(Math.max(1, view.cell() / 12.0));
        for (Square square : area) {
            for (int i = 0; i < 2 * eachSquare && pen.shows(square, 0); i++) {
                double sum = (i + 0.5) / eachSquare;
                double near = Math.max(0, sum - 1);
                double far = Math.min(1, sum);
                g.strokeLine(
                        view.x(square.x() + near), view.y(square.y() + far),
                        view.x(square.x() + far), view.y(square.y() + near));
            }
        }
        g.restore();
    }

    private static Color colour(PlayersView.Warning warning) {
        return switch (warning.kind()) {
            case FLASHOVER -> FLASHOVER;
            case EVENT -> Palette.WARNING;
            case HOT_DOOR -> Palette.DANGER;
        };
    }
}
