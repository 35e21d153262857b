package flashover.ui.map;

import static java.util.Comparator.comparingDouble;

import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.outrun.HazardPaths;
import java.util.Collections;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/** Puts words on areas of the map, each as near the middle as it can be without covering a token, a note or an earlier label. */
public final class AreaLabels {
    private static final int FURTHEST_SHIFT = 4;

    private final Pen pen;
    private final double size;
    private final Area.Builder taken = new Area.Builder();

    public AreaLabels(Pen pen, Encounter encounter) {
        this.pen = pen;
        size = Math.rint(pen.textSize() * 0.85);
        taken.add(encounter.occupied());
        pen.board().extras().notes().forEach(note -> taken.add(note.at()));
    }

    Pen pen() {
        return pen;
    }

    public double width(String text) {
        return Pen.pillWidth(text, size);
    }

    public void put(String text, Area area, Color colour) {
        put(text, area, area, colour);
    }

    /** The words may move off their area, into the {@code room} around it. */
    void put(String text, Area area, Area room, Color colour) {
        for (Square middle : HazardPaths.middle(area)) {
            if (pen.shows(middle, FURTHEST_SHIFT)) {
                int reach = (int) Math.ceil(width(text) / 2 / pen.view().cell() - 0.6);
                Area near = Area.block(
                        middle.plus(-FURTHEST_SHIFT, -FURTHEST_SHIFT), 2 * FURTHEST_SHIFT + 1, 2 * FURTHEST_SHIFT + 1);
                Square at = Collections.min(
                        near.within(room).squares(),
                        comparingDouble((Square it) -> covered(it, reach)).thenComparingDouble(middle::distanceTo));
                taken.add(Area.block(at.plus(-reach, 0), 2 * reach + 1, 1));
                pen.pill(text, pen.view().x(at.x() + 0.5), pen.view().y(at.y() + 0.5), size, colour);
            }
        }
    }

    private long covered(Square centre, int reach) {
        return IntStream.rangeClosed(centre.x() - reach, centre.x() + reach)
                .filter(x -> taken.contains(x, centre.y()))
                .count();
    }
}
