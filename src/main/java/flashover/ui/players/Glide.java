package flashover.ui.players;

import static java.util.Objects.requireNonNull;

import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.BoundingBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Takes the picture from one frame to another. Painting every size on the way would be slow, so one frame that holds both is
 * painted, and slid and stretched.
 */
final class Glide {
    /** It sets off after the command's own frame, which it would otherwise delay. */
    private static final Duration WAIT = Duration.millis(150);

    private static final Duration LENGTH = Duration.millis(750);
    private static final double FRAMES_A_SECOND = 30;

    private final Runnable repaint;
    private final DoubleProperty progress = new SimpleDoubleProperty();
    private @Nullable Timeline timeline;
    private Framing.@Nullable Frame painted;
    private Viewpoint from = new Viewpoint(0, 0, 1);
    private Viewpoint to = from;

    /** {@code repaint} runs when the frame to paint has changed, and {@code moved} when only the viewpoint has. */
    Glide(Runnable repaint, Runnable moved) {
        this.repaint = repaint;
        progress.subscribe((was, now) -> moved.run());
    }

    Framing.Frame painted() {
        return requireNonNull(painted);
    }

    Viewpoint viewpoint() {
        return from.towards(to, progress.get());
    }

    void cutTo(Framing.Frame frame) {
        if (timeline != null) {
            timeline.stop();
        }
        painted = frame;
        from = Viewpoint.of(frame);
        to = from;
    }

    void glideTo(Framing.Frame frame, double width, double height) {
        Viewpoint now = viewpoint();
        cutTo(painted());
        from = now;
        to = now;
        progress.set(0);
        to = Viewpoint.of(frame);
        Framing.Frame both = Framing.holding(
                Framing.union(
                        new BoundingBox(
                                -now.left() / now.cell(),
                                -now.top() / now.cell(),
                                width / now.cell(),
                                height / now.cell()),
                        frame.squares()),
                width,
                height);
        timeline = new Timeline(
                FRAMES_A_SECOND,
                new KeyFrame(WAIT, event -> paint(both), new KeyValue(progress, 0)),
                new KeyFrame(
                        WAIT.add(LENGTH),
                        event -> paint(frame),
                        new KeyValue(progress, 1, Interpolator.SPLINE(0.4, 0, 0.2, 1))));
        timeline.play();
    }

    private void paint(Framing.Frame frame) {
        painted = frame;
        repaint.run();
    }
}
