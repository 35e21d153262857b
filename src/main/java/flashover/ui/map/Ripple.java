package flashover.ui.map;

import flashover.ui.kit.Ui;
import java.util.List;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.util.Duration;

/** Rings that spread from a point for a moment, to draw the eye. */
public final class Ripple extends Group {
    private static final int RINGS = 3;
    private static final Duration LIFE = Duration.millis(900);

    private Ripple() {}

    /** In the units of the parent whose children these are. It takes itself away afterwards. */
    public static Ripple at(List<Node> children, double x, double y, double cell) {
        Ripple ripple = Ui.styled(new Ripple(), "ripple");
        ripple.setManaged(false);
        ripple.setMouseTransparent(true);
        Timeline spreading = new Timeline();
        for (int i = 0; i < RINGS; i++) {
            Circle ring = new Circle(x, y, 0, null);
            ring.setStroke(Palette.WARNING);
            ring.setStrokeWidth(Math.max(3, cell / 8));
            ripple.getChildren().add(ring);
            Duration start = LIFE.multiply(0.55 * i);
            spreading
                    .getKeyFrames()
                    .addAll(
                            new KeyFrame(
                                    start,
                                    new KeyValue(ring.radiusProperty(), 0),
                                    new KeyValue(ring.opacityProperty(), 1)),
                            new KeyFrame(
                                    start.add(LIFE),
                                    new KeyValue(
                                            ring.radiusProperty(), Math.max(40, 1.6 * cell), Interpolator.EASE_OUT),
                                    new KeyValue(ring.opacityProperty(), 0, Interpolator.EASE_IN)));
        }
        spreading.setOnFinished(event -> children.remove(ripple));
        children.add(ripple);
        spreading.play();
        return ripple;
    }
}
