import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.SPACE;

import flashover.Main;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.scene.robot.Robot;
import javafx.stage.Window;
import org.apache.commons.lang3.SystemUtils;

/** Opens the last game with no display, plays a round and opens the library, so that the JVM can list the classes that they need. */
public final class TrainingRun {
    private static final int PAUSE_MILLIS = 250;
    private static final int TURNS = 9;

    private TrainingRun() {}

    public static void main(String[] args) throws InterruptedException {
        System.setProperty("glass.platform", "Monocle");
        System.setProperty("monocle.platform", "Headless");
        System.setProperty("headless.geometry", "1600x1000-32");
        System.setProperty("prism.order", "sw");

        CompletableFuture<Void> shown = new CompletableFuture<>();
        Window.getWindows().subscribe(() -> shown.complete(null));
        CompletableFuture<Void> ended = CompletableFuture.runAsync(() -> Main.main(new String[0]));
        CompletableFuture.anyOf(shown, ended).join();

        for (int turn = 0; turn < TURNS; turn++) {
            press(SPACE);
            // This rolls whatever is asked for. If nothing is, it opens a form.
            press(A);
            press(ESCAPE);
        }
        KeyCode shortcut = SystemUtils.IS_OS_MAC ? KeyCode.COMMAND : KeyCode.CONTROL;
        press(shortcut, KeyCode.Z);
        press(shortcut, KeyCode.O);
        System.exit(0);
    }

    private static void press(KeyCode... chord) throws InterruptedException {
        Runnable pressing = () -> {
            Robot robot = new Robot();
            List.of(chord).forEach(robot::keyPress);
            List.of(chord).forEach(robot::keyRelease);
        };
        CompletableFuture.runAsync(pressing, Platform::runLater).join();
        Thread.sleep(PAUSE_MILLIS);
    }
}
