package flashover.ui.map;

import flashover.grid.Square;
import flashover.ui.kit.Ui;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.util.Duration;

/** Rings that spread from a square for a moment, to draw the eye. */
final class Ripple extends Group {
    private static final int RINGS = 3;
    private static final Duration LIFE = Duration.millis(900);

    private final Square square;
    private final Timeline spreading = new Timeline();

    Ripple(Square square, double cell) {
        this.square = square;
        Ui.styled(this, "ripple");
        for (int i = 0; i < RINGS; i++) {
            Circle ring = new Circle(0, null);
            ring.setStroke(Palette.WARNING);
            ring.setStrokeWidth(Math.max(3, cell / 8));
            getChildren().add(ring);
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
    }

    Square square() {
        return square;
    }

    void play(Runnable finished) {
        spreading.setOnFinished(event -> finished.run());
        spreading.play();
    }
}
