package flashover.ui.scenery;

import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The pixels of one view, and the stamps that have been made at its scale. */
final class Raster {
    private record Key(Object kind, int variant) {}

    /** The part of a stamp that lands in its square and in view, and where in the stamp that part starts. */
    private record Clip(int x, int y, int width, int height, int inStamp) {}

    private final Map<Key, int[]> stamps = new HashMap<>();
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

    void copy(int[] stamp, int column, int row) {
        Clip clip = clip(column, row, 0, 0);
        for (int i = 0; i < clip.height; i++) {
            System.arraycopy(
                    stamp, clip.inStamp + i * view.cell(), pixels, (clip.y + i) * view.width() + clip.x, clip.width);
        }
    }

    void blend(int[] stamp, int column, int row) {
        blend(stamp, column, row, 0, 0);
    }

    /** With the stamp moved right and down by so many pixels. What that takes out of the square is left unpainted. */
    void blend(int[] stamp, int column, int row, int dx, int dy) {
        Clip clip = clip(column, row, dx, dy);
        int[] target = pixels;
        for (int i = 0; i < clip.height; i++) {
            int from = clip.inStamp + i * view.cell();
            int at = (clip.y + i) * view.width() + clip.x;
            for (int end = at + clip.width; at < end; at++) {
                int colour = stamp[from++];
                if (colour != 0) {
                    target[at] = Argb.over(colour, target[at]);
                }
            }
        }
    }

    private Clip clip(int column, int row, int dx, int dy) {
        int cell = view.cell();
        int left = view.left() + column * cell;
        int top = view.top() + row * cell;
        int x = Math.max(0, left + Math.max(0, dx));
        int y = Math.max(0, top + Math.max(0, dy));
        int width = Math.min(view.width(), left + cell + Math.min(0, dx)) - x;
        int height = Math.min(view.height(), top + cell + Math.min(0, dy)) - y;
        return new Clip(x, y, width, width > 0 ? height : 0, (y - top - dy) * cell + x - left - dx);
    }

    /** Draws a square's own grid lines, along its top and its left. */
    void rule(int column, int row, int colour) {
        int x = view.left() + column * view.cell();
        int y = view.top() + row * view.cell();
        fill(x, y, view.cell(), 1, colour);
        fill(x, y + 1, 1, view.cell() - 1, colour);
    }

    /** Blends a colour over the part of a rectangle that is in view. */
    void fill(int x, int y, int width, int height, int colour) {
        int[] target = pixels;
        int stride = view.width();
        int left = Math.max(0, x);
        int length = Math.min(stride, x + width) - left;
        int end = Math.min(view.height(), y + height) * stride;
        for (int start = Math.max(0, y) * stride; start < end; start += stride) {
            for (int at = start + left; at < start + left + length; at++) {
                target[at] = Argb.over(colour, target[at]);
            }
        }
    }
}
