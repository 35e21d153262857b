package flashover.ui.scenery;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The pixels of one view, and the stamps that have been made at its scale. */
final class Raster {
    private record Key(Object kind, int variant) {}

    private Map<Key, int[]> stamps = new HashMap<>();
    private View view = new View(0, 0, 0, 0, 0);
    private int[] pixels = new int[0];

    View view() {
        return view;
    }

    int[] pixels() {
        return pixels;
    }

    void aim(View next, int[] target) {
        if (next.cell() != view.cell()) {
            stamps.clear();
        }
        view = next;
        pixels = target;
    }

    /** The stamp of this kind and variant, painted the first time that it is wanted. */
    int[] stamp(Object kind, int variant, UnaryOperator<Stamp> painter) {
        return stamps.computeIfAbsent(
                new Key(kind, variant),
                key -> painter.apply(new Stamp(view.cell())).pixels());
    }

    /** The same for one that is made of other stamps, painted on a raster of a single square. */
    int[] composed(Object kind, int variant, Consumer<Raster> painter) {
        Key key = new Key(kind, variant);
        int[] made = stamps.get(key);
        if (made == null) {
            Raster square = new Raster();
            made = new int[view.cell() * view.cell()];
            square.aim(new View(view.cell(), 0, 0, view.cell(), view.cell()), made);
            square.stamps = stamps;
            painter.accept(square);
            stamps.put(key, made);
        }
        return made;
    }

    /** A run of pixels along one row of a square, clipped to the view. */
    @FunctionalInterface
    interface Run {
        void paint(int x, int y, int inStamp, int length);
    }

    /** Calls back for each row of a square, moved right and up by so many pixels. */
    void runs(int column, int row, int shift, int lift, Run run) {
        int cell = view.cell();
        int left = view.left() + column * cell + shift;
        int top = view.top() + row * cell - lift;
        int x = Math.max(0, left);
        int length = Math.min(view.width(), left + cell) - x;
        for (int y = Math.max(0, top); length > 0 && y < Math.min(view.height(), top + cell); y++) {
            run.paint(x, y, (y - top) * cell + x - left, length);
        }
    }

    void copy(int[] stamp, int column, int row) {
        runs(
                column,
                row,
                0,
                0,
                (x, y, from, length) -> System.arraycopy(stamp, from, pixels, y * view.width() + x, length));
    }

    void blend(int[] stamp, int column, int row) {
        blend(stamp, column, row, 0, 0);
    }

    void blend(int[] stamp, int column, int row, int shift, int lift) {
        int[] target = pixels;
        runs(column, row, shift, lift, (x, y, from, length) -> {
            int at = y * view.width() + x;
            for (int i = 0; i < length; i++) {
                int colour = stamp[from + i];
                if (colour != 0) {
                    target[at + i] = Ink.over(colour, target[at + i]);
                }
            }
        });
    }

    /** Draws a square's own grid lines, along its top and its left. */
    void rule(int column, int row, int colour) {
        runs(column, row, 0, 0, (x, y, from, length) -> {
            int count = from < view.cell() ? length : from % view.cell() == 0 ? 1 : 0;
            for (int at = y * view.width() + x; at < y * view.width() + x + count; at++) {
                pixels[at] = Ink.over(colour, pixels[at]);
            }
        });
    }
}
