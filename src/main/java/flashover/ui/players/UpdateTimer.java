package flashover.ui.players;

import flashover.ui.kit.Ui;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/**
 * Decides when the players' screen is brought up to date. The GM's own window is drawn first. It changes at most three times a second,
 * so that it never flickers. While a key is held it stands still and changes once a second, so that it doesn't slow the commands.
 */
final class UpdateTimer {
    private final PauseTransition shortestWait = new PauseTransition(Duration.seconds(1.0 / 3));
    private final PauseTransition longestWait = new PauseTransition(Duration.seconds(1));
    private final PauseTransition lull = new PauseTransition(Ui.LULL);

    private final AnimationQueue animations;
    private final Runnable update;
    private boolean awaitingGm;
    private boolean keyHeld;
    private boolean stale;

    UpdateTimer(AnimationQueue animations, Runnable update) {
        this.animations = animations;
        this.update = update;
        shortestWait.setOnFinished(event -> carryOn());
        longestWait.setOnFinished(event -> carryOn());
        lull.setOnFinished(event -> {
            keyHeld = false;
            carryOn();
        });
    }

    void request() {
        stale = true;
        if (!awaitingGm) {
            awaitingGm = true;
            keyHeld = running(lull);
            animations.hold();
            Ui.afterNextFrame(() -> {
                awaitingGm = false;
                carryOn();
            });
        }
        lull.playFromStart();
    }

    /** The next update waits only for the GM's window, however recent the last one was. */
    void hurry() {
        shortestWait.stop();
        longestWait.stop();
    }

    /** The update that has been requested waits as it would for a held key. */
    void waitForLull() {
        keyHeld = true;
        if (!running(longestWait)) {
            longestWait.playFromStart();
        }
    }

    boolean upToDate() {
        return !stale;
    }

    private void carryOn() {
        if (awaitingGm) {
            return;
        }
        if (stale && !running(keyHeld ? longestWait : shortestWait)) {
            stale = false;
            shortestWait.playFromStart();
            longestWait.playFromStart();
            animations.release();
            update.run();
        } else if (!running(lull)) {
            animations.release();
        }
    }

    private static boolean running(Animation wait) {
        return wait.getStatus() == Animation.Status.RUNNING;
    }
}
