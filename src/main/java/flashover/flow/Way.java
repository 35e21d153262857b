package flashover.flow;

import static flashover.common.Numbers.clamp;
import static java.util.Comparator.comparing;

import flashover.encounter.Lists;
import java.util.ArrayList;
import java.util.List;

/** A line that a river could flood next, with the width and height that it brings there. */
record Way(Bed.Line line, int width, int height, List<Integer> parents) {
    /** Overlapping ways with one heading join: the greatest height and the sum of the widths, but no more water than {@code volume}. */
    static List<Way> merged(List<Way> ways, Bed bed, int volume) {
        List<Way> sorted = new ArrayList<>(ways);
        sorted.sort(comparing((Way way) -> way.line.heading())
                .thenComparingInt(way -> bed.along(way.line))
                .thenComparingInt(way -> way.line.first()));
        List<Way> merged = new ArrayList<>();
        for (Way way : sorted) {
            int last = merged.size() - 1;
            if (last >= 0 && merged.get(last).overlaps(way, bed)) {
                merged.set(last, merged.get(last).joining(way, bed, volume));
            } else {
                merged.add(way);
            }
        }
        return merged;
    }

    private boolean overlaps(Way later, Bed bed) {
        return line.heading() == later.line.heading()
                && bed.along(line) == bed.along(later.line)
                && later.line.first() <= bed.last(line);
    }

    private Way joining(Way later, Bed bed, int volume) {
        int last = Math.max(bed.last(line), bed.last(later.line));
        int length = (last - line.first()) / bed.channel.offset(Bed.across(line.heading())) + 1;
        int higher = Math.max(height, later.height);
        return new Way(
                new Bed.Line(line.first(), length, line.heading()),
                clamp(width + later.width, 1, volume - higher),
                higher,
                Lists.concat(parents, later.parents));
    }
}
