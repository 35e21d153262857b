package flashover.ui;

import flashover.common.OperatingSystem;
import flashover.ui.session.Session;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the displays awake during a scene. Neither Java nor JavaFX has a call for that, and only macOS comes with a
 * program that does it on every desktop and leaves no setting changed.
 */
final class KeepAwake {
    /** It lasts as long as {@code cat}, which ends with its input, and so also when Flashover is killed. */
    private static final List<String> CAFFEINATE = List.of("/usr/bin/caffeinate", "-d", "/bin/cat");

    /** A scene that is left open overnight must not keep the laptop lit and unlocked. */
    private static final Duration AFTER_LAST_STEP = Duration.ofMinutes(30);

    private final List<String> command;
    private @Nullable Process program;
    private CompletableFuture<Boolean> timeUp = new CompletableFuture<>();

    KeepAwake(List<String> command) {
        this.command = command;
    }

    static void duringScenes(Session session) {
        if (!OperatingSystem.MACOS.isCurrent()) {
            return;
        }
        KeepAwake awake = new KeepAwake(CAFFEINATE);
        Runnable changed = () -> {
            if (session.saving().holdsAGame()) {
                awake.hold(AFTER_LAST_STEP);
            } else {
                awake.release();
            }
        };
        session.watch(changed);
        session.navigation().page().subscribe(changed);
    }

    /** For this long from now. The timer is not JavaFX's, which would wake the window at every frame. */
    synchronized void hold(Duration time) {
        timeUp.cancel(false);
        timeUp = new CompletableFuture<Boolean>().completeOnTimeout(true, time.toMillis(), TimeUnit.MILLISECONDS);
        try {
            if (program == null) {
                program = new ProcessBuilder(command).start();
            }
        } catch (IOException missing) {
            ignore(missing);
        }
        var unused = timeUp.thenRun(this::release);
    }

    synchronized void release() {
        try {
            if (program != null) {
                program.getOutputStream().close();
            }
        } catch (IOException ended) {
            ignore(ended);
        }
        program = null;
    }

    private static void ignore(IOException failure) {
        System.getLogger(KeepAwake.class.getName())
                .log(System.Logger.Level.DEBUG, "The displays sleep as they are set to", failure);
    }
}
