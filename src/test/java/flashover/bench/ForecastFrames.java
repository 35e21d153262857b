package flashover.bench;

import flashover.storage.Home;
import flashover.ui.Desk;
import flashover.ui.Look;
import flashover.ui.Startup;
import flashover.ui.library.FileDialogs;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/**
 * The gaps between frames in a real window whose map is redrawn on every one, as under a moving pointer, with the forecast closed and then at
 * work. A change comes twice a second, so that it is always at work. It needs a display.
 */
public final class ForecastFrames {
    private static final int CHANGES = 24;

    private ForecastFrames() {}

    public static void main(String[] args) throws Exception {
        Look.tuneRendering();
        Home home = new Home(Files.createTempDirectory("flashover-bench"));
        Platform.startup(() -> {});
        Desk desk = CompletableFuture.supplyAsync(() -> open(home), Platform::runLater)
                .get();
        for (int pass = 0; pass < 4; pass++) {
            double[] gaps = gaps(desk);
            System.out.printf(
                    "%s, %s: median %.1f, p99 %.1f, longest %.1f ms%n",
                    pass < 2 ? "cold" : "warm",
                    pass % 2 == 0 ? "closed" : "at work",
                    gaps[gaps.length / 2],
                    gaps[gaps.length * 99 / 100],
                    gaps[gaps.length - 1]);
            Platform.runLater(() -> desk.map()
                    .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.F, false, false, false, false)));
        }
        System.exit(0);
    }

    private static Desk open(Home home) {
        Stage stage = new Stage();
        Desk desk = new Desk(stage, Startup.from(home), FileDialogs.over(stage), FXCollections.observableArrayList());
        desk.session().lobby().openNew(() -> Crowded.usual(desk.session().rules()));
        return desk;
    }

    private static double[] gaps(Desk desk) throws InterruptedException {
        List<Long> frames = new CopyOnWriteArrayList<>();
        AnimationTimer timer = new AnimationTimer() {
            @Override
            public void handle(long now) {
                frames.add(System.nanoTime());
                desk.map().redraw();
            }
        };
        Platform.runLater(timer::start);
        for (int change = 0; change < CHANGES; change++) {
            int level = 1 + change % 20;
            Platform.runLater(() -> desk.session().configure(settings -> settings.atLevel(level)));
            Thread.sleep(500);
        }
        Platform.runLater(timer::stop);
        return IntStream.range(1, frames.size())
                .mapToDouble(i -> (frames.get(i) - frames.get(i - 1)) / 1e6)
                .sorted()
                .toArray();
    }
}
