package flashover.ui.map;

import flashover.audience.TownView;
import flashover.cityfire.Fate;
import flashover.common.Names;
import flashover.encounter.City;
import flashover.town.Shape;
import flashover.town.Town;
import flashover.ui.kit.Fonts;
import flashover.ui.kit.Icon;
import flashover.ui.scenery.TownFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** What is drawn over a town's picture: names, the party's work, the wind and a scale. */
public final class TownMarks {
    /** With fewer pixels than this to a foot, only the places that the fire has reached are named. */
    private static final double NAMES_FROM = 0.55;

    private final GraphicsContext pen;
    private final TownView view;
    private final TownFrame frame;
    private final double em;
    private final List<Rectangle2D> taken = new ArrayList<>();

    public TownMarks(GraphicsContext pen, TownView view, TownFrame frame, double textSize) {
        this.pen = pen;
        this.view = view;
        this.frame = frame;
        em = textSize;
        pen.setTextAlign(TextAlignment.CENTER);
        pen.setTextBaseline(VPos.CENTER);
    }

    public void drawAll() {
        view.firebreaks().forEach(line -> line(line, Palette.WARNING));
        if (view.held() != null) {
            Coordinate post = view.town().building(view.held()).centre();
            circle(view.held(), view.holdFeet(), Palette.WATER);
            label(
                    "Held by the party",
                    frame.x(post.x),
                    frame.y(post.y - view.holdFeet()),
                    Fonts.bold(0.9 * em),
                    Palette.WATER);
        }
        drawWindAndScale();
        for (Town.Landmark place : view.landmarks()) {
            Fate fate = view.fates().get(place.building());
            Envelope box = view.town().building(place.building()).box();
            if (fate != Fate.UNTOUCHED || frame.scale() >= NAMES_FROM) {
                label(
                        place.name(),
                        frame.x(box.centre().x),
                        frame.y(box.getMaxY()) + 0.8 * em,
                        Fonts.regular(0.85 * em),
                        fate == Fate.UNTOUCHED ? Palette.TEXT : Palette.FIRE);
            }
        }
        for (Town.District district : view.town().districts()) {
            Coordinate centre = district.outline().centre();
            label(
                    district.name().toUpperCase(Locale.ROOT),
                    frame.x(centre.x),
                    frame.y(centre.y),
                    Fonts.bold(0.9 * em),
                    Palette.WALL);
        }
    }

    public void outline(int building, Color colour) {
        Shape shape = view.town().building(building);
        double[] xs = IntStream.range(0, shape.size())
                .mapToDouble(i -> frame.x(shape.x(i)))
                .toArray();
        double[] ys = IntStream.range(0, shape.size())
                .mapToDouble(i -> frame.y(shape.y(i)))
                .toArray();
        twice(colour, () -> pen.strokePolygon(xs, ys, xs.length));
    }

    public void circle(int building, int feet, Color colour) {
        Coordinate centre = view.town().building(building).centre();
        double radius = feet * frame.scale();
        twice(
                colour,
                () -> pen.strokeOval(frame.x(centre.x) - radius, frame.y(centre.y) - radius, 2 * radius, 2 * radius));
    }

    public void line(Shape line, Color colour) {
        pen.setLineDashes(0.6 * em, 0.6 * em);
        twice(
                colour,
                () -> pen.strokeLine(frame.x(line.x(0)), frame.y(line.y(0)), frame.x(line.x(1)), frame.y(line.y(1))));
        pen.setLineDashes();
    }

    /** An icon on a disc just above a building. */
    public void pin(int building, Icon icon, Color colour) {
        Envelope box = view.town().building(building).box();
        badge(icon.glyph(), frame.x(box.centre().x), frame.y(box.getMinY()) - 1.1 * em, colour);
    }

    private void drawWindAndScale() {
        double y = frame.height() - 1.6 * em;
        int feet = 50;
        while (feet * frame.scale() < 4 * em) {
            feet *= 2;
        }
        double length = feet * frame.scale();
        double right = frame.width() - 1.2 * em;
        twice(Palette.TEXT, () -> pen.strokeLine(right - length, y + 0.6 * em, right, y + 0.6 * em));
        label(feet + " ft", right - length / 2, y - 0.5 * em, Fonts.regular(0.8 * em), Palette.TEXT);
        if (view.wind() != City.Wind.CALM) {
            pen.save();
            pen.translate(1.8 * em, y);
            pen.rotate(Math.toDegrees(
                    Math.atan2(view.towards().dx(), -view.towards().dy())));
            badge(Icon.UP.glyph(), 0, 0, Palette.TEXT);
            pen.restore();
            String words = Names.title(view.wind()) + " wind";
            Font font = Fonts.regular(0.85 * em);
            label(words, 3.4 * em + Fonts.width(words, font) / 2, y, font, Palette.TEXT);
        }
    }

    private void badge(String glyph, double x, double y, Color colour) {
        pen.setFill(Palette.PILL);
        pen.fillOval(x - em, y - em, 2 * em, 2 * em);
        pen.setFill(colour);
        pen.setFont(Fonts.icons(1.1 * em));
        pen.fillText(glyph, x, y);
    }

    /** One that would cover an earlier one, or be cut off, is left out. */
    private void label(String text, double x, double y, Font font, Color colour) {
        double width = Fonts.width(text, font) + 0.8 * em;
        Rectangle2D box = new Rectangle2D(x - width / 2, y - 0.7 * em, width, 1.4 * em);
        if (new Rectangle2D(0, 0, frame.width(), frame.height()).contains(box)
                && taken.stream().noneMatch(box::intersects)) {
            taken.add(box);
            pen.setFill(Palette.PILL);
            pen.fillRoundRect(box.getMinX(), box.getMinY(), width, box.getHeight(), 0.7 * em, 0.7 * em);
            pen.setFill(colour);
            pen.setFont(font);
            pen.fillText(text, x, y);
        }
    }

    /** A dark line under the coloured one, so that it reads over fire and roofs alike. */
    private void twice(Color colour, Runnable stroking) {
        pen.setStroke(Palette.PILL);
        pen.setLineWidth(0.32 * em);
        stroking.run();
        pen.setStroke(colour);
        pen.setLineWidth(0.16 * em);
        stroking.run();
    }
}
