package flashover.ui.players;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;

/**
 * The steps of the players' animations that wait for the next frame. JavaFX draws all windows on one thread, so they are held
 * back while a command is being drawn in the GM's window.
 */
final class AnimationQueue implements Executor {
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private final Runnable requestFrame;
    private boolean held;

    AnimationQueue(Runnable requestFrame) {
        this.requestFrame = requestFrame;
    }

    @Override
    public void execute(Runnable step) {
        waiting.add(step);
        requestFrame.run();
    }

    /** A property for a timeline to change in place of the target, which then follows it from frame to frame. */
    DoubleProperty queued(DoubleProperty target) {
        DoubleProperty animated = new SimpleDoubleProperty(target.get());
        animated.subscribe((was, now) -> execute(() -> target.setValue(now)));
        return animated;
    }

    void hold() {
        held = true;
    }

    void release() {
        held = false;
        requestFrame.run();
    }

    /** Runs the waiting steps and then draws, unless it is held. */
    void frame(Runnable draw) {
        if (!held) {
            while (!waiting.isEmpty()) {
                waiting.remove().run();
            }
            draw.run();
        }
    }
}
