package flashover.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import flashover.cli.Terminal;
import flashover.cli.Windows;
import flashover.rules.Rules;
import flashover.storage.Home;
import flashover.storage.Incoming;
import flashover.storage.Preferences;
import flashover.ui.Launcher;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.scene.robot.Robot;
import javafx.stage.Window;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.ThreadUtils;

/** Runs the command line and opens a game with no display, so that the JVM can list the classes that a start needs. */
public final class Rehearsal implements Windows {
    private static final int BEAT_MILLIS = 400;

    /** The argument is a folder to use as the home. */
    public static void main(String[] args) throws Exception {
        System.setProperty("java.awt.headless", "true");
        System.setProperty("glass.platform", "Monocle");
        System.setProperty("monocle.platform", "Headless");
        System.setProperty("prism.order", "sw");
        Home home = new Home(Path.of(args[0]));
        Path save = Files.createDirectories(home.library().newSlot().folder()).resolve("encounter.json");
        Path script = home.folder().resolve("tavern.json");
        try (InputStream tavern = Launcher.class.getResourceAsStream("/flashover/scenes/tavern.json")) {
            Files.copy(tavern, script);
        }
        home.keep(home.preferences().withWindow(new Preferences.Frame(0, 0, 1280, 768, false)));
        run(home, "play", script.toString(), "--save", save.toString());
        run(home, "show", save.toString());
        run(home, "forecast", save.toString(), "--runs", "10");
        run(home);
        System.exit(0);
    }

    private static void run(Home home, String... arguments) {
        int status = Terminal.execute(
                new Rehearsal(),
                new PrintWriter(Writer.nullWriter()),
                new PrintWriter(System.err, true, UTF_8),
                ArrayUtils.addAll(arguments, "--home", home.folder().toString()));
        if (status != 0) {
            System.exit(status);
        }
    }

    @Override
    public int open(Home home) {
        CompletableFuture<Void> shown = new CompletableFuture<>();
        Window.getWindows().subscribe(() -> shown.complete(null));
        CompletableFuture<Integer> closed = CompletableFuture.supplyAsync(() -> Launcher.open(home));
        CompletableFuture.anyOf(shown, closed).join();
        for (KeyCode key : List.of(KeyCode.SPACE, KeyCode.R, KeyCode.SPACE, KeyCode.R, KeyCode.ESCAPE)) {
            beat(() -> new Robot().keyType(key));
        }
        beat(() -> {
            Robot robot = new Robot();
            robot.keyPress(SystemUtils.IS_OS_MAC ? KeyCode.COMMAND : KeyCode.CONTROL);
            robot.keyType(KeyCode.O);
        });
        beat(() -> {});
        return 0;
    }

    @Override
    public void draw(Home home, Rules rules, Incoming incoming, Path png) {
        Launcher.draw(home, rules, incoming, png);
    }

    private static void beat(Runnable act) {
        ThreadUtils.sleepQuietly(Duration.ofMillis(BEAT_MILLIS));
        CompletableFuture.runAsync(act, Platform::runLater).join();
    }
}
