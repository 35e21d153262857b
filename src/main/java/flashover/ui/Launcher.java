package flashover.ui;

import flashover.storage.Home;
import flashover.ui.library.FileDialogs;
import flashover.ui.session.Session;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Starts JavaFX while the game is read on another thread, and runs until the window is closed. */
public final class Launcher {
    private static final int NO_WINDOW = 1;
    /** Held so that its level is not forgotten. JavaFX warns whenever it runs from a plain jar, where it works well. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    /** Returns the exit status. */
    public static int open(Home home) {
        CompletableFuture<Startup> startup = CompletableFuture.supplyAsync(() -> Startup.from(home));
        CompletableFuture<Void> closed = new CompletableFuture<>();
        JAVAFX_LOG.setLevel(Level.SEVERE);
        Look.tuneRendering();
        try {
            Platform.startup(() -> {
                try {
                    show(startup, closed);
                } catch (RuntimeException fault) {
                    closed.completeExceptionally(fault);
                }
            });
        } catch (RuntimeException noDisplay) {
            System.err.println("Flashover can't open a window here: " + noDisplay.getMessage()
                    + ". See --help for what works without one.");
            return NO_WINDOW;
        }
        closed.join();
        return 0;
    }

    private static void show(CompletableFuture<Startup> startup, CompletableFuture<Void> closed) {
        Stage stage = new Stage();
        Look.prepare();
        Session session = new Desk(stage, startup.join(), FileDialogs.over(stage)).session();
        Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> session.apologise(fault));
        Runtime.getRuntime().addShutdownHook(new Thread(session.saving()::flush));
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> Platform.runLater(() -> closed.complete(null)));
    }
}
