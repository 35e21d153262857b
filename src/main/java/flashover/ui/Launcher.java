package flashover.ui;

import flashover.rules.Rules;
import flashover.storage.BadFile;
import flashover.storage.ErrorLog;
import flashover.storage.Home;
import flashover.storage.OpenedFile;
import flashover.ui.library.FileDialogs;
import flashover.ui.players.Displays;
import flashover.ui.session.Session;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.layout.Region;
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
        ErrorLog errors = home.errorLog();
        errors.listen();
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> log(fault));
        CompletableFuture<Startup> startup = CompletableFuture.supplyAsync(() -> Startup.from(home));
        CompletableFuture<Void> closed = new CompletableFuture<>();
        try {
            start(() -> show(startup, closed), closed);
        } catch (RuntimeException | LinkageError noDisplay) {
            errors.add(noDisplay);
            System.err.println("Flashover can't open a window here: " + noDisplay.getMessage()
                    + ". See --help for what works without one.");
            return NO_WINDOW;
        }
        try {
            closed.join();
            return 0;
        } catch (CompletionException fault) {
            log(fault);
            CompletableFuture.runAsync(() -> tellOfFailedStart(errors, fault), Platform::runLater)
                    .join();
            return NO_WINDOW;
        }
    }

    /** Draws a map to a PNG file. Throws BadFile. */
    public static void draw(Home home, Rules rules, OpenedFile opened, Path png) {
        CompletableFuture<Void> drawn = new CompletableFuture<>();
        try {
            start(
                    () -> {
                        MapImageExport.draw(home, rules, opened, png);
                        drawn.complete(null);
                    },
                    drawn);
        } catch (RuntimeException noDisplay) {
            throw new BadFile(png + ": drawing it needs a display: " + noDisplay.getMessage(), noDisplay);
        }
        try {
            drawn.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof BadFile unwritable ? unwritable : failure;
        }
    }

    private static void start(Runnable work, CompletableFuture<Void> outcome) {
        JAVAFX_LOG.setLevel(Level.SEVERE);
        Appearance.tuneRendering();
        Platform.startup(() -> {
            try {
                work.run();
            } catch (RuntimeException | Error fault) {
                outcome.completeExceptionally(fault);
            }
        });
    }

    private static void show(CompletableFuture<Startup> startup, CompletableFuture<Void> closed) {
        Stage stage = new Stage();
        Appearance.prepare();
        WarmUp.controls();

        Startup read = startup.join();
        if (read.opened() != null) {
            WarmUp.scenery(read.opened().encounter());
        }
        Session session = new MainWindow(stage, read, FileDialogs.over(stage), Displays.attached()).session();
        WarmUp.commands(session);
        KeepAwake.duringScenes(session);
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, fault) -> session.notices().reportFault(fault));
        Runtime.getRuntime().addShutdownHook(new Thread(session.saving()::flush));
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> Platform.runLater(() -> closed.complete(null)));
    }

    private static void log(Throwable fault) {
        System.getLogger(Launcher.class.getName()).log(System.Logger.Level.ERROR, "Unexpected failure", fault);
    }

    private static void tellOfFailedStart(ErrorLog errors, Throwable fault) {
        Alert alert = new Alert(Alert.AlertType.ERROR);
        alert.setTitle("Flashover");
        alert.setHeaderText("Flashover could not start");
        alert.setContentText(
                errors.add(fault)
                        ? "To report the fault, send the file " + errors.file().toAbsolutePath() + "."
                        : fault.getMessage());
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        alert.showAndWait();
    }
}
