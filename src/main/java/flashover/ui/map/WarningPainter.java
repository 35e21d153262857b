package flashover.ui.map;

import flashover.audience.PlayersView;
import flashover.building.GrowingFire;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.outrun.HazardPaths;
import flashover.ui.scenery.View;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;

/** Marks what the fire is about to do or has just done, on the GM's map and the players'. */
final class WarningPainter {
    private static final Color FLASHOVER = Color.web("#ff5c8a");

    /** In squares: its middle is at {@code x}, and it reaches {@code half} either way. */
    private record Label(String text, double x, int row, double half, Color colour) {
        Area squares() {
            return Area.between(new Square((int) Math.max(0, x - half), row), new Square((int) (x + half), row));
        }
    }

    private WarningPainter() {}

    /** Stripes, which show among flames and can't be taken for anything that is already there. */
    static void under(Pen pen, List<PlayersView.Warning> warnings) {
        for (PlayersView.Warning warning : warnings) {
            switch (warning.kind()) {
                case FLASHOVER -> stripes(pen, warning.squares(), Palette.faded(FLASHOVER, 0.6), 1);
                case STRUCK -> pen.tint(warning.squares(), Palette.faded(Palette.FIRE, 0.55));
                case EVENT, HOT_DOOR -> {
                    pen.tint(warning.squares(), Palette.faded(Palette.INK, 0.55));
                    stripes(pen, warning.squares(), Palette.faded(colour(warning), 0.75), 2);
                }
            }
            pen.outline(warning.squares(), colour(warning), 3);
        }
    }

    static void over(Pen pen, List<PlayersView.Warning> warnings) {
        for (Label label : labels(pen, warnings)) {
            pen.pill(label.text(), pen.view().x(label.x()), pen.view().y(label.row() + 0.5), size(pen), label.colour());
        }
    }

    /** The squares that the marks' words lie over. */
    static Area labelled(Pen pen, List<PlayersView.Warning> warnings) {
        return Area.union(labels(pen, warnings), Label::squares);
    }

    /** A room's label goes inside it, and any other above its squares, which it would hide. One in another's way moves down. */
    private static List<Label> labels(Pen pen, List<PlayersView.Warning> warnings) {
        List<Label> labels = new ArrayList<>();
        for (PlayersView.Warning warning : warnings) {
            double half =
                    Pen.pillWidth(warning.label(), size(pen)) / 2 / pen.view().cell();
            boolean room = warning.kind() == GrowingFire.Warning.Kind.FLASHOVER;
            for (Area part :
                    room ? List.of(HazardPaths.middle(warning.squares())) : AreaLabels.parts(warning.squares())) {
                Square first = part.first();
                int span = part.filter(it -> it.y() == first.y()).size();
                Label label = new Label(
                        warning.label(),
                        first.x() + span / 2.0,
                        Math.max(0, first.y() - (room ? 0 : 1)),
                        half,
                        room ? Palette.TEXT : colour(warning));
                Area taken = Area.union(labels, Label::squares);
                while (label.squares().overlaps(taken)) {
                    label = new Label(label.text(), label.x(), label.row() + 1, half, label.colour());
                }
                labels.add(label);
            }
        }
        return labels;
    }

    private static double size(Pen pen) {
        return Math.rint(pen.textSize() * 0.85);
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
            case STRUCK -> Palette.FIRE;
        };
    }
}
