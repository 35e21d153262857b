package flashover.flow;

import flashover.grid.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** What is wet and what is dry during one turn of a river, and the shapes of the dry ground ahead of it. */
final class RiverGeometry {
    /** An array, since a list would allocate an iterator for every cell that is looked at. */
    static final Direction[] SIDES = Direction.STRAIGHT.toArray(Direction[]::new);

    /** A straight line of cells across a heading, from its western or northern end. */
    record Line(int first, int length, Direction heading) {}

    /** How deep the river is somewhere, and the floor that this is measured from. */
    record Level(int height, int floor) {}

    private final RiverGrid whole;
    private final int[] floor;

    /** The map as the part of the river that is being worked out finds it. */
    RiverGrid grid;

    /** The height that each cell was flooded at, or 0 while it is dry. */
    final int[] height;

    RiverGeometry(RiverGrid grid) {
        this.grid = grid;
        whole = grid;
        height = new int[grid.size];
        floor = new int[grid.size];
    }

    /** From now on, floors that are too high for water at this level count as walls. */
    void setLevel(Level level) {
        grid = whole.below(level.floor() + level.height());
    }

    Level level(int cell) {
        return new Level(height[cell], floor[cell]);
    }

    /** A cell that is flooded twice keeps the greater height. */
    void flood(int[] cells, Level level) {
        for (int cell : cells) {
            if (level.height() > height[cell]) {
                height[cell] = level.height();
                floor[cell] = level.floor();
            }
        }
    }

    static Direction across(Direction heading) {
        return heading.dx() == 0 ? Direction.EAST : Direction.SOUTH;
    }

    int cell(Line line, int index) {
        return line.first() + index * grid.offset(across(line.heading()));
    }

    int last(Line line) {
        return cell(line, line.length() - 1);
    }

    /** How far a line lies along its own heading. */
    int along(Line line) {
        return line.heading().along(grid.square(line.first()));
    }

    /** In order, each wet cell that has a dry one beside it, even beyond a wall. */
    int[] edgeCells() {
        IntStream.Builder edge = IntStream.builder();
        for (int cell = 0; cell < height.length; cell++) {
            if (height[cell] > 0 && besideDry(cell)) {
                edge.add(cell);
            }
        }
        return edge.build().toArray();
    }

    private boolean besideDry(int cell) {
        int stride = grid.stride;
        return height[cell - 1] == 0
                || height[cell + 1] == 0
                || height[cell - stride] == 0
                || height[cell + stride] == 0;
    }

    boolean dryBeyond(int cell, Direction side) {
        return grid.open(cell, side) && height[cell + grid.offset(side)] == 0;
    }

    /** The unbroken runs of dry cells that lie directly beyond these, which are in order along a line. */
    List<Line> beyond(int[] cells, Direction heading) {
        List<Line> runs = new ArrayList<>(1);
        Direction across = across(heading);
        int first = 0;
        int length = 0;
        int ahead = grid.offset(heading);
        for (int cell : cells) {
            int next = cell + ahead;
            if (height[next] == 0 && grid.open(cell, heading)) {
                int end = first + (length - 1) * grid.offset(across);
                if (length > 0 && (next != end + grid.offset(across) || !grid.open(end, across))) {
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
        int step = grid.offset(side);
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

    /** The length of a mouth: how far along the flow the boundary on one side of a cell stays open. */
    private int mouth(int inner, Direction side, Direction heading, int longest) {
        int length = 1;
        for (int cell = inner; length < longest; cell += grid.offset(heading)) {
            if (!grid.open(cell, heading)
                    || !grid.open(cell + grid.offset(side), heading)
                    || !grid.open(cell + grid.offset(heading), side)) {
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
            next = new Line(next.first() + grid.offset(line.heading()), line.length(), line.heading());
            if (runs.size() != 1 || !widen(runs.get(0), width).equals(next)) {
                int narrowest = Math.min(
                        grid.narrowest(cell(line, line.length() / 2), line.length()),
                        grid.narrowest(cell(line, (line.length() - 1) / 2), line.length()));
                return Math.min(line.length(), Math.max(width, narrowest));
            }
        }
        return line.length();
    }

    /** The level of the highest wet cell beside this one, which must have one. */
    Level levelBeside(int cell) {
        int highest = highestBeside(cell);
        return Arrays.stream(SIDES)
                .filter(side -> grid.open(cell, side))
                .map(side -> level(cell + grid.offset(side)))
                .filter(level -> level.height() == highest)
                .max(Comparator.comparingInt(Level::floor))
                .orElseThrow();
    }

    int highestBeside(int cell) {
        int highest = 0;
        for (Direction side : SIDES) {
            highest = Math.max(highest, grid.open(cell, side) ? height[cell + grid.offset(side)] : 0);
        }
        return highest;
    }
}
