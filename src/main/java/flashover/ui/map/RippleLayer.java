package flashover.ui.map;

import flashover.grid.Square;
import flashover.ui.scenery.View;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.transform.Affine;
import javafx.scene.transform.Transform;

/** The pings on a map. Each keeps to its square when the map moves. */
final class RippleLayer extends Group {
    private View view = new View(1, 0, 0, 1, 1);
    private Transform placement = new Affine();

    RippleLayer() {
        setManaged(false);
        setMouseTransparent(true);
    }

    /** {@code cell} is the size of a square on screen. */
    void add(Square square, double cell) {
        Ripple ripple = new Ripple(square, cell);
        getChildren().add(ripple);
        place(ripple);
        ripple.play(() -> getChildren().remove(ripple));
    }

    /** {@code placement} takes the view to the screen. */
    void follow(View view, Transform placement) {
        this.view = view;
        this.placement = placement;
        for (Node child : getChildren()) {
            place((Ripple) child);
        }
    }

    private void place(Ripple ripple) {
        Square square = ripple.square();
        Point2D centre = placement.transform(view.x(square.x() + 0.5), view.y(square.y() + 0.5));
        ripple.setTranslateX(centre.getX());
        ripple.setTranslateY(centre.getY());
    }
}
