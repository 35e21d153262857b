package flashover.outrun;

import flashover.grid.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** What is wet and what is dry during one turn of a river, and the shapes of the dry ground ahead of it. */
final class Bed {
    /** A dry region that lies wholly within this many steps of the river is a nook, which fills without turning the river. */
    private static final int NOOK = 3;

    /** An array, since the quick compiler would make an iterator for every cell that is looked at. */
    static final Direction[] SIDES = Direction.STRAIGHT.toArray(Direction[]::new);

    /** A straight line of cells across a heading, from its western or northern end. */
    record Line(int first, int length, Direction heading) {}

    final Channel channel;
    /** The height that each cell was flooded at, or 0 while it is dry. */
    final int[] height;

    private final int[] regionMark;
    private final BitSet nookRegions = new BitSet();
    private int firstRegion = 1;
    private int regions = 1;
    private final int[] queue;

    Bed(Channel channel) {
        this.channel = channel;
        height = new int[channel.size];
        regionMark = new int[channel.size];
        queue = new int[channel.size];
    }

    static Direction across(Direction heading) {
        return heading.dx() == 0 ? Direction.EAST : Direction.SOUTH;
    }

    int cell(Line line, int index) {
        return line.first() + index * channel.offset(across(line.heading()));
    }

    int last(Line line) {
        return cell(line, line.length() - 1);
    }

    int[] wet() {
        int count = 0;
        for (int cell = 0; cell < height.length; cell++) {
            if (height[cell] > 0) {
                queue[count++] = cell;
            }
        }
        return Arrays.copyOf(queue, count);
    }

    boolean dryBeyond(int cell, Direction side) {
        return channel.open(cell, side) && height[cell + channel.offset(side)] == 0;
    }

    /** The unbroken runs of dry cells that lie directly beyond these, which are in order along a line. */
    List<Line> beyond(int[] cells, Direction heading) {
        List<Line> runs = new ArrayList<>(1);
        Direction across = across(heading);
        int first = 0;
        int length = 0;
        for (int cell : cells) {
            int next = cell + channel.offset(heading);
            if (dryBeyond(cell, heading)) {
                int end = first + (length - 1) * channel.offset(across);
                if (length > 0 && (next != end + channel.offset(across) || !channel.open(end, across))) {
                    runs.add(new Line(first, length, heading));
                    length = 0;
                }
                first = length++ == 0 ? next : first;
            }
        }
        if (length > 0) {
            runs.add(new Line(first, length, heading));
        }
        return runs;
    }

    int[] cells(Line line) {
        int[] cells = new int[line.length()];
        Arrays.setAll(cells, index -> cell(line, index));
        return cells;
    }

    /** Extends a line sideways to the walls, but not into side passages. */
    Line widen(Line line, int width) {
        Direction across = across(line.heading());
        int before = extension(line.first(), across.opposite(), line.heading(), width);
        int after = extension(last(line), across, line.heading(), width);
        return new Line(cell(line, -before), before + line.length() + after, line.heading());
    }

    /** A side passage is deeper than its mouth is long, or twice that if the mouth is wider than the river. */
    private int extension(int end, Direction side, Direction heading, int width) {
        int step = channel.offset(side);
        int reach = 0;
        while (dryBeyond(end + reach * step, side)) {
            reach++;
        }
        int[] mouths = new int[reach];
        int longest = Math.max(reach, width) + 1;
        Arrays.setAll(mouths, i -> mouth(end + i * step, side, heading, longest));
        for (int i = reach - 1; i >= 0; i--) {
            if ((i == 0 || mouths[i] < mouths[i - 1]) && reach - i > (mouths[i] > width ? 2 : 1) * mouths[i]) {
                reach = i;
            }
        }
        return reach;
    }

    /** How far along the flow the boundary on one side of a cell stays open. */
    private int mouth(int inner, Direction side, Direction heading, int longest) {
        int length = 1;
        for (int cell = inner; length < longest; cell += channel.offset(heading)) {
            if (!channel.open(cell, heading)
                    || !channel.open(cell + channel.offset(side), heading)
                    || !channel.open(cell + channel.offset(heading), side)) {
                break;
            }
            length++;
        }
        return length;
    }

    /**
     * The river's width at a line. It is the line's length only in a passage that goes on unchanged; always taking the
     * length would dry a river out in a cave, whose lines are often cut at a slant.
     */
    int measure(Line line, int width) {
        Line next = line;
        for (int ahead = 1; ahead <= 2; ahead++) {
            List<Line> runs = beyond(cells(next), line.heading());
            next = new Line(next.first() + channel.offset(line.heading()), line.length(), line.heading());
            if (runs.size() != 1 || !widen(runs.get(0), width).equals(next)) {
                int narrowest = Math.min(
                        channel.narrowest(cell(line, line.length() / 2), line.length()),
                        channel.narrowest(cell(line, (line.length() - 1) / 2), line.length()));
                return Math.min(line.length(), Math.max(width, narrowest));
            }
        }
        return line.length();
    }

    /** Forgets which regions were nooks, after more has been flooded. */
    void flooded() {
        firstRegion = regions;
    }

    boolean nook(int dry) {
        return regionMark[dry] >= firstRegion ? nookRegions.get(regionMark[dry]) : explore(dry).length > 0;
    }

    /** The cells of the nook around a dry cell, or none if it is no nook. */
    int[] explore(int dry) {
        int region = regions++;
        int count = 0;
        queue[count++] = dry;
        regionMark[dry] = region;
        for (int i = 0; i < count; i++) {
            int cell = queue[i];
            if (!nearWater(cell, NOOK)) {
                return new int[0];
            }
            for (Direction side : SIDES) {
                int next = cell + channel.offset(side);
                if (dryBeyond(cell, side) && regionMark[next] != region) {
                    if (regionMark[next] >= firstRegion && !nookRegions.get(regionMark[next])) {
                        return new int[0];
                    }
                    regionMark[next] = region;
                    queue[count++] = next;
                }
            }
        }
        nookRegions.set(region);
        return Arrays.copyOf(queue, count);
    }

    private boolean nearWater(int cell, int steps) {
        if (highestBeside(cell) > 0) {
            return true;
        }
        for (int i = 0; steps > 1 && i < SIDES.length; i++) {
            Direction side = SIDES[i];
            if (channel.open(cell, side) && nearWater(cell + channel.offset(side), steps - 1)) {
                return true;
            }
        }
        return false;
    }

    int highestBeside(int cell) {
        int highest = 0;
        for (Direction side : SIDES) {
            highest = Math.max(highest, channel.open(cell, side) ? height[cell + channel.offset(side)] : 0);
        }
        return highest;
    }
}
