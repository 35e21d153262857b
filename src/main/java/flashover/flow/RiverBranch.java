package flashover.flow;

import static flashover.common.Numbers.clamp;
import static java.util.Comparator.comparing;

import flashover.common.Lists;
import java.util.ArrayList;
import java.util.List;

/** A line that a river could flood next, with the width and height that it brings there. */
record RiverBranch(RiverGeometry.Line line, int width, int height, List<Integer> parents) {
    /** Overlapping ways with one heading join: the greatest height and the sum of the widths, but no more water than {@code volume}. */
    static List<RiverBranch> merged(List<RiverBranch> ways, RiverGeometry bed, int volume) {
        List<RiverBranch> sorted = new ArrayList<>(ways);
        sorted.sort(comparing((RiverBranch way) -> way.line.heading())
                .thenComparingInt(way -> bed.along(way.line))
                .thenComparingInt(way -> way.line.first()));
        List<RiverBranch> merged = new ArrayList<>();
        for (RiverBranch way : sorted) {
            int last = merged.size() - 1;
            if (last >= 0 && merged.get(last).overlaps(way, bed)) {
                merged.set(last, merged.get(last).joining(way, bed, volume));
            } else {
                merged.add(way);
            }
        }
        return merged;
    }

    private boolean overlaps(RiverBranch later, RiverGeometry bed) {
        return line.heading() == later.line.heading()
                && bed.along(line) == bed.along(later.line)
                && later.line.first() <= bed.last(line);
    }

    private RiverBranch joining(RiverBranch later, RiverGeometry bed, int volume) {
        int last = Math.max(bed.last(line), bed.last(later.line));
        int length = (last - line.first()) / bed.channel.offset(RiverGeometry.across(line.heading())) + 1;
        int higher = Math.max(height, later.height);
        return new RiverBranch(
                new RiverGeometry.Line(line.first(), length, line.heading()),
                clamp(width + later.width, 1, volume - higher),
                higher,
                Lists.concat(parents, later.parents));
    }
}
