package flashover.ui.tables;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import flashover.dice.SeededRandom;
import flashover.encounter.GmChoice;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.ui.kit.Fonts;
import flashover.ui.kit.Icon;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** A small drawn town, in which a fire spreads outwards from one house. */
final class TownPicture extends Canvas {
    private static final int ACROSS = 20;
    private static final int DOWN = 9;
    private static final List<Color> ROOFS = Stream.of("#8a5a44", "#6f6a66", "#9a7b4f", "#7a4b3c")
            .map(Color::web)
            .toList();

    private final List<Square> houses;

    TownPicture(double width) {
        super(width, width / ACROSS * DOWN);
        Square origin = new Square(7, 4);
        SeededRandom random = new SeededRandom(1);
        Map<Square, Double> distance = new HashMap<>();
        // Every fifth column and fourth row is a street. The fire runs further downwind, to the east.
        Area.block(new Square(0, 0), ACROSS, DOWN)
                .filter(at -> at.x() % 5 != 4 && at.y() % 4 != 2)
                .forEach(at -> distance.put(
                        at,
                        at.equals(origin)
                                ? 0
                                : Math.hypot(
                                                (at.x() - origin.x()) * (at.x() > origin.x() ? 0.7 : 1),
                                                at.y() - origin.y())
                                        + random.below(100) / 90.0));
        houses = Area.of(distance.keySet()).squares().stream()
                .sorted(comparingDouble(at -> requireNonNull(distance.get(at))))
                .toList();
        setAccessibleText("The town");
    }

    /** The first so many houses are burnt out, and those after them up to {@code reached} are alight. */
    void show(int burnt, int reached) {
        GraphicsContext g = getGraphicsContext2D();
        double cell = getWidth() / ACROSS;
        g.setFill(Color.web("#23262b"));
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setTextAlign(TextAlignment.CENTER);
        g.setTextBaseline(VPos.CENTER);
        for (int i = 0; i < houses.size(); i++) {
            Square at = houses.get(i);
            SeededRandom random = new SeededRandom(GmChoice.number(at));
            double x = (at.x() + 0.06 + random.below(10) / 100.0) * cell;
            double y = (at.y() + 0.06 + random.below(10) / 100.0) * cell;
            double side = cell * 0.78;
            Color roof = i < burnt
                    ? Color.web("#0e0d0c")
                    : i < reached ? Color.web("#c2410c") : ROOFS.get(random.below(ROOFS.size()));
            boolean ridgeAcross = random.below(2) == 0;
            g.setFill(roof);
            g.fillRect(x, y, side, side);
            g.setFill(i < burnt ? Color.web("#4a443e") : roof.darker());
            g.fillRect(
                    x + (ridgeAcross ? 0 : side / 2),
                    y + (ridgeAcross ? side / 2 : 0),
                    ridgeAcross ? side : side / 2,
                    ridgeAcross ? side / 2 : side);
            if (i >= burnt && i < reached) {
                g.setFill(Color.web("#ffd24a"));
                g.setFont(Fonts.icons(side * 0.9));
                g.fillText(Icon.FIRE.glyph(), x + side / 2, y + side * 0.4);
            }
        }
    }
}
