package flashover.ui.map;

import static java.util.Comparator.comparingDouble;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.outrun.HazardPaths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.paint.Color;

/** Puts words on areas of the map, each as near the middle as it can be without covering a token, a note or an earlier label. */
public final class AreaLabels {
    private static final int FURTHEST_SHIFT = 4;

    /** In squares. A smaller part is left unlabelled, and a larger area is not searched for parts. */
    private static final int SMALLEST_PART = 3;

    private static final int LARGEST_SEARCHED = 400;

    private final Pen pen;
    private final double size;
    private final Area.Builder taken = new Area.Builder();
    private final List<Runnable> held = new ArrayList<>();
    private boolean holding;

    public AreaLabels(Pen pen, Encounter encounter) {
        this.pen = pen;
        size = Math.rint(pen.textSize() * 0.85);
        taken.add(encounter.occupied());
        pen.board().extras().notes().forEach(note -> taken.add(note.at()));
    }

    Pen pen() {
        return pen;
    }

    /** Labels are placed but not drawn until {@link #release}, so that walls and tints don't cover them. */
    void hold() {
        holding = true;
    }

    void release() {
        holding = false;
        held.forEach(Runnable::run);
        held.clear();
    }

    Area taken() {
        return taken.build();
    }

    void keepClear(Area area) {
        taken.add(area);
    }

    public double width(String text) {
        return Pen.pillWidth(text, size);
    }

    public void put(String text, Area area, Color colour) {
        put(text, area, area, colour);
    }

    /** Once on each of the area's parts that don't touch, such as the branches of a river. */
    void putOnEachPart(String text, Area area, Color colour) {
        List<Area> parts =
                area.size() > LARGEST_SEARCHED ? List.of() : Lists.minus(parts(area), it -> it.size() < SMALLEST_PART);
        (parts.isEmpty() ? List.of(area) : parts).forEach(part -> put(text, part, colour));
    }

    static List<Area> parts(Area area) {
        Set<Square> left = new HashSet<>(area.squares());
        List<Area> parts = new ArrayList<>();
        for (Square start : area) {
            if (left.remove(start)) {
                List<Square> part = new ArrayList<>(List.of(start));
                for (int i = 0; i < part.size(); i++) {
                    for (Direction way : Direction.values()) {
                        Square next = part.get(i).step(way);
                        if (left.remove(next)) {
                            part.add(next);
                        }
                    }
                }
                parts.add(Area.of(part));
            }
        }
        return parts;
    }

    /** The words may move off their area, into the {@code room} around it. */
    void put(String text, Area area, Area room, Color colour) {
        for (Square middle : HazardPaths.middle(area)) {
            if (pen.shows(middle, FURTHEST_SHIFT)) {
                int reach = (int) Math.ceil(width(text) / 2 / pen.view().cell() - 0.6);
                Area near = Area.block(
                        middle.plus(-FURTHEST_SHIFT, -FURTHEST_SHIFT), 2 * FURTHEST_SHIFT + 1, 2 * FURTHEST_SHIFT + 1);
                Square at = covered(middle, reach) == 0 && room.contains(middle)
                        ? middle
                        : Collections.min(
                                near.within(room).squares(),
                                comparingDouble((Square it) -> covered(it, reach))
                                        .thenComparingDouble(middle::distanceTo));
                taken.add(Area.block(at.plus(-reach, 0), 2 * reach + 1, 1));
                Runnable drawing = () ->
                        pen.pill(text, pen.view().x(at.x() + 0.5), pen.view().y(at.y() + 0.5), size, colour);
                if (holding) {
                    held.add(drawing);
                } else {
                    drawing.run();
                }
            }
        }
    }

    private int covered(Square centre, int reach) {
        int count = 0;
        for (int x = centre.x() - reach; x <= centre.x() + reach; x++) {
            count += taken.contains(x, centre.y()) ? 1 : 0;
        }
        return count;
    }
}
