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
    private final Executor later;
    private boolean held;

    /** {@code later} runs something on the UI thread once the frame is over. */
    AnimationQueue(Runnable requestFrame, Executor later) {
        this.requestFrame = requestFrame;
        this.later = later;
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

    /** Unless it is held, draws and then runs the waiting steps, so that they animate the newest picture. */
    void frame(Runnable draw) {
        if (!held) {
            run(draw);
            while (!waiting.isEmpty()) {
                run(waiting.remove());
            }
        }
    }

    /** A frame is part of layout, and after an exception there JavaFX never lays that part of the window out again. */
    private void run(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException failure) {
            later.execute(() -> {
                throw failure;
            });
        }
    }
}
