package flashover.flow;

import static flashover.common.Numbers.clamp;
import static java.util.Comparator.comparing;

import flashover.common.Lists;
import java.util.ArrayList;
import java.util.List;

/** A line that a river could flood next, with the width and height that it brings there. */
record RiverBranch(RiverGeometry.Line line, int width, RiverGeometry.Level level, List<Integer> parents) {
    /** Overlapping branches with one heading join: the greatest height and the sum of the widths, but with height plus width no more than {@code volume}. */
    static List<RiverBranch> merged(List<RiverBranch> branches, RiverGeometry geometry, int volume) {
        List<RiverBranch> sorted = new ArrayList<>(branches);
        sorted.sort(comparing((RiverBranch branch) -> branch.line.heading())
                .thenComparingInt(branch -> geometry.along(branch.line))
                .thenComparingInt(branch -> branch.line.first()));
        List<RiverBranch> merged = new ArrayList<>();
        for (RiverBranch branch : sorted) {
            int last = merged.size() - 1;
            if (last >= 0 && merged.get(last).overlaps(branch, geometry)) {
                merged.set(last, merged.get(last).joining(branch, geometry, volume));
            } else {
                merged.add(branch);
            }
        }
        return merged;
    }

    private boolean overlaps(RiverBranch later, RiverGeometry geometry) {
        return line.heading() == later.line.heading()
                && geometry.along(line) == geometry.along(later.line)
                && later.line.first() <= geometry.last(line);
    }

    private RiverBranch joining(RiverBranch later, RiverGeometry geometry, int volume) {
        int last = Math.max(geometry.last(line), geometry.last(later.line));
        int length = (last - line.first()) / geometry.grid.offset(RiverGeometry.across(line.heading())) + 1;
        int higher = Math.max(level.height(), later.level.height());
        return new RiverBranch(
                new RiverGeometry.Line(line.first(), length, line.heading()),
                clamp(width + later.width, 1, volume - higher),
                new RiverGeometry.Level(higher, Math.max(level.floor(), later.level.floor())),
                Lists.concat(parents, later.parents));
    }
}
