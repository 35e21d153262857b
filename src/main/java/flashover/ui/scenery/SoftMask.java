package flashover.ui.scenery;

import static flashover.common.Numbers.clamp;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;

/** How much of each point in view shows, from 0 to 1. It is an area blurred along the ground, so it ends sharply only at a wall. */
final class SoftMask {
    private static final int NIGHT = 0xFF06090D;
    private static final int PASSES = 3;

    /** Squares beyond the view that still blur into it. */
    private static final int MARGIN = 2;

    private final Board board;
    private final View view;

    /** Its own area, and those of the masks that it has been combined with. */
    private final List<Area> areas = new ArrayList<>();

    /** Samples along a square's side. Squares too small to show a soft edge have one. */
    private final int fine;

    private final int west;
    private final int north;
    private final int across;
    private final int down;
    private final float[] samples;

    /** For each square, whether it is open to the next one east, and south. */
    private final boolean[] eastward;

    private final boolean[] southward;

    SoftMask(Board board, View view, Area area) {
        this.board = board;
        this.view = view;
        areas.add(area);
        fine = view.cell() < 14 ? 1 : 4;
        west = Math.max(0, view.firstColumn() - MARGIN);
        north = Math.max(0, view.firstRow() - MARGIN);
        across = fine * Math.max(0, Math.min(board.width(), view.endColumn(board) + MARGIN) - west);
        down = fine * Math.max(0, Math.min(board.height(), view.endRow(board) + MARGIN) - north);
        samples = new float[across * down];
        eastward = new boolean[samples.length / (fine * fine)];
        southward = new boolean[eastward.length];
        for (int row = 0, i = 0; row < down; row += fine) {
            for (int column = 0; column < across; column += fine, i++) {
                int x = west + column / fine;
                int y = north + row / fine;
                eastward[i] = fine > 1 && open(board, x, y, Direction.EAST);
                southward[i] = fine > 1 && open(board, x, y, Direction.SOUTH);
                for (int line = row; line < row + fine && area.contains(x, y); line++) {
                    Arrays.fill(samples, line * across + column, line * across + column + fine, 1);
                }
            }
        }
        for (int pass = 0; fine > 1 && pass < PASSES; pass++) {
            blur(Direction.EAST);
            blur(Direction.SOUTH);
        }
    }

    /** Whether it is as it would be made again from these. */
    boolean madeFrom(Board otherBoard, View otherView, List<Area> otherAreas) {
        return areas.equals(otherAreas)
                && view.equals(otherView)
                && board.all().equals(otherBoard.all())
                && board.barriers().equals(otherBoard.barriers());
    }

    /** Replaces each value by a function of it and the other mask's, which must be of the same view. */
    SoftMask combine(SoftMask other, DoubleBinaryOperator function) {
        areas.addAll(other.areas);
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (float) function.applyAsDouble(samples[i], other.samples[i]);
        }
        return this;
    }

    static boolean open(Board board, int x, int y, Direction side) {
        return board.contains(x + side.dx(), y + side.dy())
                && board.barrier(x, y, side).passable();
    }

    /** Fades the view's pixels to the dark by as much as they don't show. */
    void darken(int[] pixels, List<CutOffPixels> cutOff) {
        List<int[]> kept = cutOff.stream().map(run -> run.copy(pixels)).toList();
        int[] patch = new int[(fine + 2) * (fine + 2)];
        for (int y = view.firstRow(); y < view.endRow(board); y++) {
            for (int x = view.firstColumn(); x < view.endColumn(board); x++) {
                int sum = gather(x, y, patch);
                if (sum < 256 * patch.length) {
                    darken(pixels, x, y, patch, sum == 0);
                }
            }
        }
        for (int i = 0; i < kept.size(); i++) {
            Square owner = cutOff.get(i).owner();
            int middle = ((owner.y() - north) * across + owner.x() - west) * fine + fine / 2 * (across + 1);
            int at = cutOff.get(i).start();
            for (int pixel : kept.get(i)) {
                pixels[at++] = faded(pixel, Math.round(256 * samples[middle]));
            }
        }
    }

    /** Each stretch between two walls is blurred by itself. */
    private void blur(Direction way) {
        boolean rows = way == Direction.EAST;
        int length = rows ? across : down;
        int stride = rows ? 1 : across;
        float[] sums = new float[length + 1];
        for (int line = 0; line < (rows ? down : across); line++) {
            int first = rows ? line * across : line;
            for (int i = 0; i < length; i++) {
                sums[i + 1] = sums[i] + samples[first + i * stride];
            }
            int start = 0;
            int square = rows ? line / fine * across / fine : line / fine;
            for (int end = fine; sums[length] > 0 && end <= length; end += fine, square += rows ? 1 : across / fine) {
                if (end == length || !(rows ? eastward : southward)[square]) {
                    for (int i = start; i < end; i++) {
                        int from = Math.max(start, i - fine / 2);
                        int to = Math.min(end, i + fine / 2 + 1);
                        samples[first + i * stride] = (sums[to] - sums[from]) / (to - from);
                    }
                    start = end;
                }
            }
        }
    }

    /** A square's samples out of 256, in a ring of its neighbours', or of its own where a wall parts them. Returns their sum. */
    private int gather(int x, int y, int[] patch) {
        int left = (x - west) * fine;
        int top = (y - north) * fine;
        int columns = across / fine;
        int square = (y - north) * columns + x - west;
        int leftmost = left > 0 && eastward[square - 1] ? left - 1 : left;
        int rightmost = left + (eastward[square] ? fine : fine - 1);
        int topmost = top > 0 && southward[square - columns] ? top - 1 : top;
        int lowest = top + (southward[square] ? fine : fine - 1);
        int sum = 0;
        for (int row = -1, i = 0; row <= fine; row++) {
            int first = clamp(top + row, topmost, lowest) * across;
            for (int column = -1; column <= fine; column++, i++) {
                patch[i] = (int) (0.5f + 256 * samples[first + Math.max(leftmost, Math.min(rightmost, left + column))]);
                sum += patch[i];
            }
        }
        return sum;
    }

    private void darken(int[] pixels, int x, int y, int[] patch, boolean wholly) {
        int cell = view.cell();
        int left = view.left() + x * cell;
        int top = view.top() + y * cell;
        int from = Math.max(0, left);
        int to = Math.min(view.width(), left + cell);
        // Places among the samples have 16 binary places.
        int step = (fine << 16) / cell;
        int start = (1 << 15) + step / 2;
        int[] line = new int[fine + 2];
        for (int row = Math.max(0, top); from < to && row < Math.min(view.height(), top + cell); row++) {
            int first = row * view.width();
            if (wholly) {
                Arrays.fill(pixels, first + from, first + to, NIGHT);
                continue;
            }
            int v = start + (row - top) * step;
            for (int i = 0, above = (v >> 16) * line.length; i < line.length; i++, above++) {
                line[i] = between(patch[above], patch[above + line.length], v);
            }
            for (int at = first + from, u = start + (from - left) * step; at < first + to; at++, u += step) {
                int shown = between(line[u >> 16], line[(u >> 16) + 1], u);
                pixels[at] = faded(pixels[at], shown);
            }
        }
    }

    private static int faded(int pixel, int shown) {
        return 0xFF000000 | (Argb.scale(pixel, shown) + Argb.scale(NIGHT, 256 - shown));
    }

    private static int between(int from, int to, int place) {
        return from + (((to - from) * (place & 0xFFFF)) >> 16);
    }
}
