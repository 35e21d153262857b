package flashover.ui.map;

import static flashover.common.Numbers.clamp;

import java.util.function.BooleanSupplier;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.util.Duration;

/** The scenery's clock. It asks for fewer frames the longer they take, to spare the battery. */
final class FrameTimer {
    private static final int TICKS_A_SECOND = 30;
    private static final int USUAL_TICKS = 2;
    private static final int MOST_TICKS = 5;

    /** The part of the time that may go on painting. */
    private static final double BUDGET = 0.08;

    private final Runnable paint;
    private final BooleanSupplier hurried;
    private final Timeline ticker =
            new Timeline(TICKS_A_SECOND, new KeyFrame(Duration.seconds(1.0 / TICKS_A_SECOND), event -> tick()));
    private double seconds;
    private long painted;
    private double usualCost;

    /** While it is {@code hurried}, every tick is painted. */
    FrameTimer(Runnable paint, BooleanSupplier hurried) {
        this.paint = paint;
        this.hurried = hurried;
        ticker.setCycleCount(Animation.INDEFINITE);
    }

    /** For how long it had run at its latest frame. */
    double seconds() {
        return seconds;
    }

    void run(boolean on) {
        if (!on) {
            ticker.stop();
        } else if (ticker.getStatus() != Animation.Status.RUNNING) {
            painted = System.nanoTime();
            ticker.play();
        }
    }

    /** Hears how long a frame took. */
    void spent(double nanos) {
        usualCost += (nanos / 1e9 - usualCost) / 8;
    }

    private void tick() {
        long now = System.nanoTime();
        double ticks = (now - painted) / 1e9 * TICKS_A_SECOND;
        double wanted =
                hurried.getAsBoolean() ? 1 : clamp(usualCost / BUDGET * TICKS_A_SECOND, USUAL_TICKS, MOST_TICKS);
        if (ticks > wanted - 0.5) {
            // After a long stall the picture carries on from where it was, rather than jumping.
            seconds += Math.min(ticks, MOST_TICKS) / TICKS_A_SECOND;
            painted = now;
            paint.run();
        }
    }
}
