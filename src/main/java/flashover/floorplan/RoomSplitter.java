package flashover.floorplan;

import static flashover.common.Numbers.clamp;
import static java.util.Comparator.comparing;

import flashover.dice.SeededRandom;
import flashover.rules.BuildingTemplate;
import java.util.ArrayList;
import java.util.List;

/** Divides a storey into rooms. */
final class RoomSplitter {
    private static final int ATTEMPTS = 80;
    private static final int NARROWEST = 2;

    private RoomSplitter() {}

    /** The best of many random ways to cut the outline up. The first kind is the front room, and comes first. */
    static List<RoomPlot> groundFloor(RoomPlot outline, List<BuildingTemplate.RoomKind> kinds, SeededRandom random) {
        List<RoomPlot> best = List.of(outline);
        double least = Double.MAX_VALUE;
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            List<RoomPlot> plots = new ArrayList<>();
            cut(outline, random.shuffled(kinds), random, plots);
            plots.sort(comparing(plot -> !plot.kind().equals(kinds.get(0))));
            double faults = plots.size() == kinds.size() ? faults(outline, plots) : Double.MAX_VALUE;
            if (faults < least) {
                least = faults;
                best = plots;
            }
        }
        return best;
    }

    /** A landing from end to end, which comes first, with a row of rooms on either side of it. It lies further south by up to {@code lean}. */
    static List<RoomPlot> upperFloor(
            RoomPlot outline, List<BuildingTemplate.RoomKind> kinds, int lean, SeededRandom random) {
        int landing = outline.depth() >= 10 ? 2 : 1;
        int north = (outline.depth() - landing + lean) / 2;
        int south = outline.depth() - landing - north;
        List<RoomPlot> plots = new ArrayList<>(
                List.of(new RoomPlot(outline.kind(), outline.x(), outline.y() + north, outline.width(), landing)));
        for (int[] row : new int[][] {{outline.y(), north}, {outline.y() + north + landing, south}}) {
            for (int x = 0; x < outline.width(); ) {
                BuildingTemplate.RoomKind kind = kinds.get((plots.size() - 1) % kinds.size());
                int wanted = Math.max(3, kind.area() - 2 + random.below(2));
                int left = outline.width() - x;
                int width = left - wanted < 3 ? (left >= 6 ? left / 2 : left) : wanted;
                plots.add(new RoomPlot(kind, outline.x() + x, row[0], width, row[1]));
                x += width;
            }
        }
        return plots;
    }

    private static void cut(
            RoomPlot plot, List<BuildingTemplate.RoomKind> kinds, SeededRandom random, List<RoomPlot> into) {
        boolean across = plot.width() + random.below(3) > plot.depth() + random.below(3);
        int length = across ? plot.width() : plot.depth();
        if (kinds.size() == 1 || length < 2 * NARROWEST) {
            into.add(new RoomPlot(kinds.get(0), plot.x(), plot.y(), plot.width(), plot.depth()));
            return;
        }
        List<BuildingTemplate.RoomKind> first = kinds.subList(0, 1 + random.below(kinds.size() - 1));
        int part = clamp(Math.round((float) length * share(first) / share(kinds)), NARROWEST, length - NARROWEST);
        List<BuildingTemplate.RoomKind> rest = kinds.subList(first.size(), kinds.size());
        if (across) {
            cut(new RoomPlot(plot.kind(), plot.x(), plot.y(), part, plot.depth()), first, random, into);
            cut(new RoomPlot(plot.kind(), plot.x() + part, plot.y(), length - part, plot.depth()), rest, random, into);
        } else {
            cut(new RoomPlot(plot.kind(), plot.x(), plot.y(), plot.width(), part), first, random, into);
            cut(new RoomPlot(plot.kind(), plot.x(), plot.y() + part, plot.width(), length - part), rest, random, into);
        }
    }

    private static int share(List<BuildingTemplate.RoomKind> kinds) {
        return kinds.stream().mapToInt(BuildingTemplate.RoomKind::area).sum();
    }

    /** Rooms should be roomy and not much longer than wide, the first on the street, and none behind only dead ends. */
    private static double faults(RoomPlot outline, List<RoomPlot> plots) {
        RoomPlot front = plots.get(0);
        double faults = front.y() + front.depth() == outline.y() + outline.depth() ? 0 : 100;
        for (RoomPlot plot : plots) {
            int narrow = Math.min(plot.width(), plot.depth());
            faults += 4 * Math.max(0, (double) Math.max(plot.width(), plot.depth()) / narrow - 1.8)
                    + (narrow == NARROWEST ? 2 : 0);
            boolean served = plot.equals(front)
                    || plots.stream().anyMatch(other -> !other.kind().deadEnd() && other.contact(plot) > 1);
            faults += served ? 0 : 10;
        }
        return faults;
    }
}
