package flashover.ui.players;

import flashover.audience.TokenPosition;
import javafx.geometry.Point2D;

/** Where A1's corner lies on the screen, and a square's side. Unlike a frame's, they need not be whole pixels. */
record Viewpoint(double left, double top, double cell) {
    static Viewpoint of(Framing.Frame frame) {
        return new Viewpoint(
                frame.view().left() * frame.scale(),
                frame.view().top() * frame.scale(),
                frame.view().cell() * frame.scale());
    }

    Viewpoint towards(Viewpoint other, double part) {
        return part >= 1
                ? other
                : new Viewpoint(
                        left + (other.left - left) * part,
                        top + (other.top - top) * part,
                        cell + (other.cell - cell) * part);
    }

    Point2D at(TokenPosition token) {
        return new Point2D(left + token.x() * cell, top + token.y() * cell);
    }
}
