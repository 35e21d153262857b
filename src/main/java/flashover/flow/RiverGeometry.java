package flashover.flow;

import flashover.grid.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What is wet and what is dry during one turn of a river, and the shapes of the dry ground ahead of it. */
final class RiverGeometry {
    /** An array, since the quick compiler would make an iterator for every cell that is looked at. */
    static final Direction[] SIDES = Direction.STRAIGHT.toArray(Direction[]::new);

    /** A straight line of cells across a heading, from its western or northern end. */
    record Line(int first, int length, Direction heading) {}

    final RiverGrid channel;
    /** The height that each cell was flooded at, or 0 while it is dry. */
    final int[] height;

    RiverGeometry(RiverGrid channel) {
        this.channel = channel;
        height = new int[channel.size];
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

    /** How far a line lies along its own heading. */
    int along(Line line) {
        return line.heading().along(channel.square(line.first()));
    }

    /** In order, each wet cell that has a dry one beside it, even beyond a wall. */
    int[] shores() {
        IntStream.Builder shores = IntStream.builder();
        for (int cell = 0; cell < height.length; cell++) {
            if (height[cell] > 0 && shore(cell)) {
                shores.add(cell);
            }
        }
        return shores.build().toArray();
    }

    private boolean shore(int cell) {
        int stride = channel.stride;
        return height[cell - 1] == 0
                || height[cell + 1] == 0
                || height[cell - stride] == 0
                || height[cell + stride] == 0;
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
        int ahead = channel.offset(heading);
        for (int cell : cells) {
            int next = cell + ahead;
            if (height[next] == 0 && channel.open(cell, heading)) {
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

    int highestBeside(int cell) {
        int highest = 0;
        for (Direction side : SIDES) {
            highest = Math.max(highest, channel.open(cell, side) ? height[cell + channel.offset(side)] : 0);
        }
        return highest;
    }
}
