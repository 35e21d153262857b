package flashover.ui.map;

import static flashover.common.Numbers.clamp;

import flashover.encounter.Creature;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Square;
import flashover.ui.kit.Fonts;
import flashover.ui.scenery.View;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Affine;

/** Draws on the canvas in the map's own units. {@code textSize} is the GM's, in pixels. */
public record Pen(GraphicsContext g, View view, Board board, double textSize) {
    /** On squares of fewer pixels than this, dashes, dark edges and the leaves of doors run together. */
    static final int SMALLEST_WITH_DETAIL = 8;

    private static final int FEW_SQUARES = 50;

    /** Sizes the canvas to the view and wipes it. */
    static Pen on(Canvas canvas, View view, Board board, double textSize) {
        canvas.setWidth(view.width());
        canvas.setHeight(view.height());
        return on(canvas, new Affine(), view, board, textSize);
    }

    /** Wipes the canvas, on which the view is then slid and stretched to this placement. */
    static Pen on(Canvas canvas, Affine placement, View view, Board board, double textSize) {
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.setTransform(new Affine());
        g.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        g.setTransform(placement);
        g.setTextAlign(TextAlignment.CENTER);
        g.setTextBaseline(VPos.CENTER);
        g.setLineCap(StrokeLineCap.BUTT);
        g.setLineJoin(StrokeLineJoin.ROUND);
        return new Pen(g, view, board, textSize);
    }

    /** Squares within a margin of the view. */
    public boolean shows(Square square, int margin) {
        return square.x() >= view.firstColumn() - margin
                && square.x() <= view.endColumn(board)
                && square.y() >= view.firstRow() - margin
                && square.y() <= view.endRow(board);
    }

    public void rectangle(double x, double y, double width, double height, Color colour) {
        g.setFill(colour);
        g.fillRect(Math.rint(x), Math.rint(y), Math.rint(width), Math.rint(height));
    }

    /** Tints an area and outlines it. */
    public void highlight(Area area, Color colour) {
        tint(area, Palette.faded(colour, 0.2));
        outline(area, colour, 2);
    }

    /** What a spell or a breath would cover. It dims all but the {@code tokens} under it, or red would be lost among flames. */
    public void template(Area area, Area tokens, Color colour) {
        tint(area.minus(tokens), Palette.faded(colour.interpolate(Palette.INK, 0.55), 0.5));
        outline(area, colour, 3);
    }

    /** A border with a dark line on either side, which shows on any ground. */
    public void outline(Area area, Color colour, int weight) {
        // A few small squares need it most. Round many, it would be the larger part of the frame's work.
        if (view.cell() >= SMALLEST_WITH_DETAIL || area.size() < FEW_SQUARES) {
            border(area, Palette.INK, weight + 2, -1);
        }
        border(area, colour, weight, 0);
    }

    /** A bright frame that shows even among flames. */
    void spotlight(Area area) {
        tint(area, Palette.faded(Palette.ACCENT, 0.3));
        outline(area, Palette.ACCENT, 3);
    }

    public void tint(Area area, Color tint) {
        for (Square square : area.border()) {
            if (shows(square, Board.LARGEST) && !area.contains(square.x() - 1, square.y())) {
                int run = 1;
                while (area.contains(square.x() + run, square.y())) {
                    run++;
                }
                rectangle(view.x(square.x()), view.y(square.y()), (double) run * view.cell(), view.cell(), tint);
            }
        }
    }

    /** A broken outline, which can't be taken for a wall. */
    void dashes(Area area, Color colour, int weight) {
        if (view.cell() < SMALLEST_WITH_DETAIL) {
            border(area, colour, 1);
            return;
        }
        for (Square square : area.border()) {
            for (Direction side : Direction.STRAIGHT) {
                if (shows(square, 0) && !area.contains(square.x() + side.dx(), square.y() + side.dy())) {
                    Edge edge = Edge.of(square, side);
                    for (double from : new double[] {0.12, 0.62}) {
                        bar(edge, from, from + 0.26, weight + 2, 1, Palette.PILL);
                        bar(edge, from, from + 0.26, weight, 0, colour);
                    }
                }
            }
        }
    }

    /** A line just inside an area's edge. */
    public void border(Area area, Color colour, int weight) {
        border(area, colour, weight, 0);
    }

    private void border(Area area, Color colour, int weight, int inset) {
        int cell = view.cell();
        for (Square square : area.border()) {
            if (shows(square, 0)) {
                for (Direction side : Direction.STRAIGHT) {
                    if (!area.contains(square.x() + side.dx(), square.y() + side.dy())) {
                        int across = side.dx() + side.dy() > 0 ? cell - weight - inset : inset;
                        int from = cornerInset(area, square, side, -1, weight, inset);
                        int length = cell - from - cornerInset(area, square, side, 1, weight, inset);
                        double x = view.x(square.x());
                        double y = view.y(square.y());
                        if (side.dx() == 0) {
                            rectangle(x + from, y + across, length, weight, colour);
                        } else {
                            rectangle(x + across, y + from, weight, length, colour);
                        }
                    }
                }
            }
        }
    }

    /** How far short of one end of its square a side's line stops, so that it meets the next line at either kind of corner. */
    private static int cornerInset(Area area, Square square, Direction side, int end, int weight, int inset) {
        int x = square.x() + (side.dx() == 0 ? end : 0);
        int y = square.y() + (side.dx() == 0 ? 0 : end);
        if (!area.contains(x, y)) {
            return inset;
        }
        return area.contains(x + side.dx(), y + side.dy()) ? -weight - inset : 0;
    }

    /** A bar along part of an edge. {@code from} and {@code to} run from 0 to 1 along it; the rest are pixels. */
    public void bar(Edge edge, double from, double to, int thickness, int overhang, Color colour) {
        double start = from * view.cell() - overhang;
        double length = (to - from) * view.cell() + 2 * overhang;
        double x = view.x(edge.b().x());
        double y = view.y(edge.b().y());
        if (edge.upright()) {
            rectangle(x - thickness / 2.0, y + start, thickness, length, colour);
        } else {
            rectangle(x + start, y - thickness / 2.0, length, thickness, colour);
        }
    }

    public void disc(double x, double y, double radius, Color colour) {
        g.setFill(colour);
        g.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    public void ring(double x, double y, double radius, double weight, Color colour) {
        g.setStroke(colour);
        g.setLineWidth(weight);
        g.strokeOval(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    /** A dashed line from a creature along the squares that it would walk. */
    public void route(Creature walker, List<Square> path, Color colour) {
        double half = walker.span() / 2.0;
        Square from = walker.at();
        g.beginPath();
        g.moveTo(view.x(from.x() + half), view.y(from.y() + half));
        for (Square square : path) {
            if (from.stepsTo(square) > 1) {
                // The stairs' other end.
                g.moveTo(view.x(square.x() + half), view.y(square.y() + half));
            }
            g.lineTo(view.x(square.x() + half), view.y(square.y() + half));
            from = square;
        }
        strokeOnDark(colour, 7, 6);
    }

    /** From the edge of one token to the edge of another. */
    public void arrow(Creature from, Creature to, Color colour) {
        Point2D start = centre(from);
        Point2D end = centre(to);
        Point2D along = end.subtract(start).normalize();
        Point2D tail = start.add(along.multiply((from.span() / 2.0 - 0.25) * view.cell()));
        Point2D tip = end.subtract(along.multiply((to.span() / 2.0 - 0.25) * view.cell()));
        double head = clamp(view.cell() * 0.2, 4, 10);
        Point2D base = tip.subtract(along.multiply(head));
        g.beginPath();
        g.moveTo(tail.getX(), tail.getY());
        g.lineTo(tip.getX(), tip.getY());
        g.moveTo(base.getX() - along.getY() * head, base.getY() + along.getX() * head);
        g.lineTo(tip.getX(), tip.getY());
        g.lineTo(base.getX() + along.getY() * head, base.getY() - along.getX() * head);
        strokeOnDark(colour);
    }

    /** Where a token would stand. */
    public void outlineOfToken(Creature creature, Color colour) {
        Point2D centre = centre(creature);
        double radius = (creature.span() / 2.0 - 0.1) * view.cell();
        disc(centre.getX(), centre.getY(), radius, Palette.faded(Palette.of(creature.side()), 0.45));
        ring(centre.getX(), centre.getY(), radius, 2.5, colour);
    }

    private Point2D centre(Creature creature) {
        double half = creature.span() / 2.0;
        return new Point2D(
                view.x(creature.at().x() + half), view.y(creature.at().y() + half));
    }

    private void strokeOnDark(Color colour, double... dashes) {
        g.setStroke(Palette.INK);
        g.setLineWidth(7);
        g.stroke();
        g.setStroke(colour);
        g.setLineWidth(3);
        g.setLineDashes(dashes);
        g.stroke();
        g.setLineDashes();
    }

    /** Text centred on a point, in pixels. */
    public void text(String text, double x, double y, Font font, Color colour) {
        g.setFont(font);
        g.setFill(colour);
        g.fillText(text, Math.rint(x), Math.rint(y));
    }

    public static double pillWidth(String text, double size) {
        return Fonts.width(text, Fonts.bold(size)) + size;
    }

    /** Text on a dark lozenge, centred on a point. */
    public void pill(String text, double x, double y, double size, Color colour) {
        double width = pillWidth(text, size);
        g.setFill(Palette.PILL);
        g.fillRoundRect(x - width / 2, y - size * 0.75, width, size * 1.5, size * 0.7, size * 0.7);
        text(text, x, y, Fonts.bold(size), colour);
    }

    /** A few letters at the foot of a square, as large as fit across it. */
    void tag(String text, Square at, Color colour) {
        double size = Math.floor(
                Math.min(textSize * 0.9, (view.cell() - 3) * textSize / Fonts.width(text, Fonts.bold(textSize))));
        if (size >= 7 && shows(at, 0)) {
            double width = Fonts.width(text, Fonts.bold(size)) + 4;
            double x = view.x(at.x() + 0.5);
            double y = view.y(at.y() + 1) - size * 0.6 - 2;
            rectangle(x - width / 2, y - size * 0.6, width, size * 1.2, Palette.PILL);
            text(text, x, y, Fonts.bold(size), colour);
        }
    }

    /** A label just above a square, kept on screen. */
    public void callout(String text, Square square, int span, Color colour) {
        double half = pillWidth(text, textSize) / 2;
        double x = clamp(view.x(square.x() + span / 2.0), half + Math.max(4, view.left()), view.width() - half - 4);
        pill(text, x, Math.max(textSize, view.y(square.y()) - textSize), textSize, colour);
    }
}
