package flashover.ui.scenery;

import static flashover.common.Numbers.clamp;

/** A rectangle of a view's pixels. */
public record Box(int x, int y, int width, int height) {
    static final Box NONE = new Box(0, 0, 0, 0);

    /** The part of a block of squares that is in view. */
    public static Box of(View view, int column, int row, int columns, int rows) {
        int x = clamp(view.left() + column * view.cell(), 0, view.width());
        int y = clamp(view.top() + row * view.cell(), 0, view.height());
        int width = clamp(view.left() + (column + columns) * view.cell(), 0, view.width()) - x;
        int height = clamp(view.top() + (row + rows) * view.cell(), 0, view.height()) - y;
        return width == 0 || height == 0 ? NONE : new Box(x, y, width, height);
    }

    public boolean isEmpty() {
        return width == 0;
    }

    /** The part that is also in the other. */
    public Box within(Box other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        int across = Math.min(x + width, other.x + other.width) - left;
        int down = Math.min(y + height, other.y + other.height) - top;
        return across <= 0 || down <= 0 ? NONE : new Box(left, top, across, down);
    }

    /** The smallest that holds both. */
    Box plus(Box other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new Box(
                left,
                top,
                Math.max(x + width, other.x + other.width) - left,
                Math.max(y + height, other.y + other.height) - top);
    }
}
