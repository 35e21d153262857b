package flashover.importers;

import flashover.common.Lists;
import flashover.grid.Ground;
import java.util.List;
import java.util.function.Function;

/** Tells windows and bars from fences and furniture, which a file may draw alike. Creatures climb over the latter, so they are left out. */
final class Railings {
    private Railings() {}

    /** With each railing made a window, or gone. */
    static List<Stroke> resolved(List<Stroke> strokes, Function<List<Stroke>, RoomClassifier> classify) {
        if (strokes.stream().noneMatch(Railings::railing)) {
            return strokes;
        }
        DrawnWalls built = DrawnWalls.of(Lists.minus(strokes, it -> !it.built()));
        List<Stroke> glazed =
                Lists.changed(strokes, it -> railing(it) && built.spannedBy(it), it -> it.as(Stroke.Kind.WINDOW));
        if (glazed.stream().noneMatch(Railings::railing)) {
            return glazed;
        }
        RoomClassifier trial = classify.apply(glazed);
        return glazed.stream()
                .filter(it -> !railing(it) || dividesRooms(it, trial))
                .map(it -> railing(it) ? it.as(Stroke.Kind.WINDOW) : it)
                .toList();
    }

    private static boolean railing(Stroke stroke) {
        return stroke.kind() == Stroke.Kind.RAILING;
    }

    /** Whether it is part of an outer wall, or stands between two rooms that each have a door, as a cell's bars do. */
    private static boolean dividesRooms(Stroke stroke, RoomClassifier trial) {
        RoomOutlines.Outline left = trial.outlines().beside(stroke, 1);
        RoomOutlines.Outline right = trial.outlines().beside(stroke, -1);
        if (left == null || right == null || left.equals(right)) {
            return false;
        }
        boolean leftOpen = trial.ground(left) == Ground.OUTDOORS;
        boolean rightOpen = trial.ground(right) == Ground.OUTDOORS;
        return leftOpen != rightOpen || (!leftOpen && left.doors > 0 && right.doors > 0);
    }
}
