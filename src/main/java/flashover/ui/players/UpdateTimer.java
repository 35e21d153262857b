package flashover.ui.players;

import flashover.ui.kit.Ui;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/**
 * Decides when the players' screen is brought up to date. The GM's own window is drawn first. And it follows the game at most three
 * times a second, and stands still in between while commands keep coming, so that a held key neither makes it flicker nor is slowed by it.
 */
final class UpdateTimer {
    private final PauseTransition rest = new PauseTransition(Duration.seconds(1.0 / 3));

    /** Longer than a held key takes to repeat. */
    private final PauseTransition lull = new PauseTransition(Duration.millis(60));

    private final AnimationQueue animations;
    private final Runnable update;
    private boolean awaitingGm;
    private boolean stale;

    UpdateTimer(AnimationQueue animations, Runnable update) {
        this.animations = animations;
        this.update = update;
        rest.setOnFinished(event -> updateIfDue());
        lull.setOnFinished(event -> release());
    }

    /** Further requests don't put it off again, or a drag would freeze the players' screen. */
    void request() {
        stale = true;
        lull.playFromStart();
        if (!awaitingGm) {
            awaitingGm = true;
            animations.hold();
            Ui.afterNextFrame(() -> {
                awaitingGm = false;
                if (lull.getStatus() != Animation.Status.RUNNING) {
                    release();
                }
                updateIfDue();
            });
        }
    }

    /** The next update waits only for the GM's window, however recent the last one was. */
    void hurry() {
        rest.stop();
    }

    boolean upToDate() {
        return !stale;
    }

    private void release() {
        if (!awaitingGm) {
            animations.release();
        }
    }

    private void updateIfDue() {
        if (stale && !awaitingGm && rest.getStatus() != Animation.Status.RUNNING) {
            stale = false;
            rest.playFromStart();
            release();
            update.run();
        }
    }
}
