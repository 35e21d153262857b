package flashover.ui.map;

import static flashover.common.Numbers.clamp;

import flashover.grid.Board;
import flashover.grid.Square;
import flashover.ui.scenery.View;

/** Pan and zoom. Until the GM does either, the whole map is kept in view. */
final class Camera {
    private static final int LARGEST_FITTED = 72;
    private static final int LARGEST = 128;

    private View view = new View(1, 0, 0, 1, 1);
    private double exactCell = 1;
    private boolean fitted = true;
    private View chosen = view;
    private boolean wandered;

    View view() {
        return view;
    }

    /** The latest view that the players' screen may follow. One that went to someone by itself could give them away. */
    View chosen() {
        return chosen;
    }

    void fit() {
        fitted = true;
        wandered = false;
    }

    /** Takes in the size of the pane and the board, and keeps at least part of the board in view. */
    View frame(Board board, int width, int height, double textSize, double toolsHeight) {
        if (fitted) {
            view = View.fitting(
                    board,
                    width,
                    height,
                    (int) (textSize * 2.3),
                    (int) (toolsHeight + textSize * 1.7),
                    (int) (textSize * 0.5),
                    LARGEST_FITTED);
            exactCell = view.cell();
        } else {
            int keep = 60;
            int left = clamp(view.left(), keep - board.width() * view.cell(), width - keep);
            int top = clamp(view.top(), 2 * keep - board.height() * view.cell(), height - 2 * keep);
            view = new View(view.cell(), left, top, width, height);
        }
        chosen = wandered || view.equals(chosen) ? chosen : view;
        return view;
    }

    MapPoint spot(double x, double y) {
        return new MapPoint((x - view.left()) / view.cell(), (y - view.top()) / view.cell());
    }

    void pan(double dx, double dy) {
        moveTo(view.cell(), view.left() + dx, view.top() + dy);
    }

    /** Zooms about a point, which stays where it is on screen. */
    void zoom(double factor, MapPoint about) {
        exactCell = clamp(exactCell * factor, 1, LARGEST);
        int cell = (int) Math.round(exactCell);
        moveTo(cell, view.x(about.x()) - about.x() * cell, view.y(about.y()) - about.y() * cell);
    }

    /** Pans just enough to bring a square well into view. */
    void reveal(Square square, boolean secret) {
        if (!fitted) {
            double margin = Math.min(view.cell() + 60.0, view.height() / 3.0);
            double x = view.x(square.x() + 0.5);
            double y = view.y(square.y() + 0.5);
            pan(clamp(x, margin, view.width() - margin) - x, clamp(y, margin, view.height() - margin) - y);
            wandered = secret;
        }
    }

    private void moveTo(int cell, double left, double top) {
        fitted = false;
        wandered = false;
        view = new View(cell, (int) Math.round(left), (int) Math.round(top), view.width(), view.height());
    }
}
