package flashover.ui.map;

import static flashover.common.Numbers.clamp;

import flashover.grid.Extent;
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
    private Extent drawn = new Extent(0, 0, 1, 1);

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

    /** Takes in the size of the pane, the part of the map to fit and the part that is drawn, some of which it keeps in view. */
    View frame(Extent toFit, Extent part, int width, int height, double textSize, double toolsHeight) {
        drawn = part;
        if (fitted) {
            view = View.fitting(
                    toFit,
                    width,
                    height,
                    (int) (textSize * 2.3),
                    (int) (toolsHeight + textSize * 1.7),
                    (int) (textSize * 0.5),
                    LARGEST_FITTED);
            exactCell = view.cell();
        } else {
            int keep = 60;
            int left = clamp(
                    view.left(), keep - (part.x() + part.width()) * view.cell(), width - keep - part.x() * view.cell());
            int top = clamp(
                    view.top(),
                    2 * keep - (part.y() + part.height()) * view.cell(),
                    height - 2 * keep - part.y() * view.cell());
            view = new View(view.cell(), left, top, width, height);
        }
        chosen = wandered || view.equals(chosen) ? chosen : view;
        return view;
    }

    MapPoint spot(double x, double y) {
        return new MapPoint((x - view.left()) / view.cell(), (y - view.top()) / view.cell());
    }

    /** The same, but no further out than the squares round the part that is drawn, since another storey may lie hidden beyond them. */
    MapPoint pointedAt(double x, double y) {
        MapPoint spot = spot(x, y);
        return new MapPoint(
                clamp(spot.x(), drawn.x() - 0.5, drawn.x() + drawn.width() + 0.5),
                clamp(spot.y(), drawn.y() - 0.5, drawn.y() + drawn.height() + 0.5));
    }

    Extent drawn() {
        return drawn;
    }

    /** Moves by so many squares, to the same place on another storey. */
    void slide(Square by, boolean secret) {
        view = new View(
                view.cell(),
                view.left() - by.x() * view.cell(),
                view.top() - by.y() * view.cell(),
                view.width(),
                view.height());
        wandered = secret;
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
        wandered &= secret;
    }

    private void moveTo(int cell, double left, double top) {
        fitted = false;
        wandered = false;
        view = new View(cell, (int) Math.round(left), (int) Math.round(top), view.width(), view.height());
    }
}
