package flashover.ui.scenery;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The pixels of one view, and the stamps that have been made at its scale. */
final class Raster {
    private record Key(Object kind, int variant) {}

    /** The part of a stamp that lands in its square and in view, and where in the stamp that part starts. */
    private record Clip(int x, int y, int width, int height, int inStamp) {}

    private static final int MOST_RARE_PIXELS = 2_000_000;

    private Map<Key, int[]> stamps = new HashMap<>();
    private int rarePixels;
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
            rarePixels = 0;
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

    /**
     * The same for an opaque one that is made of other stamps, painted on a raster of a single square. A {@code rare} one
     * is made only while there is room for such, and is otherwise null.
     */
    int @Nullable [] composed(Object kind, int variant, boolean rare, Consumer<Raster> painter) {
        Key key = new Key(kind, variant);
        int[] made = stamps.get(key);
        if (made == null && (!rare || rarePixels < MOST_RARE_PIXELS)) {
            Raster square = new Raster();
            made = new int[view.cell() * view.cell()];
            square.aim(new View(view.cell(), 0, 0, view.cell(), view.cell()), made);
            square.stamps = stamps;
            painter.accept(square);
            stamps.put(key, made);
            rarePixels += rare ? made.length : 0;
        }
        return made;
    }

    /** A run of pixels along one row of a square, clipped to the view. */
    @FunctionalInterface
    interface Run {
        void paint(int x, int y, int inStamp, int length);
    }

    /** Calls back for each row of a square. */
    void runs(int column, int row, Run run) {
        Clip clip = clip(column, row, 0, 0);
        for (int i = 0; i < clip.height; i++) {
            run.paint(clip.x, clip.y + i, clip.inStamp + i * view.cell(), clip.width);
        }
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
        runs(column, row, (x, y, from, length) -> {
            int count = from < view.cell() ? length : from % view.cell() == 0 ? 1 : 0;
            for (int at = y * view.width() + x; at < y * view.width() + x + count; at++) {
                pixels[at] = Argb.over(colour, pixels[at]);
            }
        });
    }
}
