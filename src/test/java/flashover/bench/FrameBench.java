package flashover.bench;

import flashover.grid.Area;
import flashover.grid.Square;
import flashover.play.FireCommand;
import flashover.play.Game;
import flashover.storage.RulesFiles;
import flashover.storage.Scenes;
import flashover.ui.Appearance;
import flashover.ui.scenery.ArtLoader;
import flashover.ui.scenery.FogPainter;
import flashover.ui.scenery.SceneryPainter;
import flashover.ui.scenery.View;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.stage.StageStyle;

/** One frame of animation with every square in view alight, beside filling the same squares with plain rectangles. It needs a display. */
public final class FrameBench {
    private static final int WIDTH = 1366;
    private static final int HEIGHT = 768;
    private static final int FRAMES = 100;
    private static final int TURN = 10;

    private final Canvas plain = new Canvas(WIDTH, HEIGHT);
    private final PixelBuffer<IntBuffer> buffer =
            new PixelBuffer<>(WIDTH, HEIGHT, IntBuffer.allocate(WIDTH * HEIGHT), PixelFormat.getIntArgbPreInstance());
    private final ImageView flames = new ImageView(new WritableImage(buffer));
    private final SceneryPainter scenery = new SceneryPainter(ArtLoader.inForeground((id, progress) -> {
        throw new IllegalStateException(id);
    }));
    private final Pulses pulses;

    private FrameBench() {
        Stage stage = new Stage(StageStyle.UNDECORATED);
        stage.setScene(new Scene(new Pane(plain, flames), WIDTH, HEIGHT));
        pulses = new Pulses(stage.getScene());
        stage.show();
    }

    public static void main(String[] args) {
        Appearance.tuneRendering();
        Platform.startup(() -> {});
        FrameBench bench = Pulses.onUiThread(FrameBench::new);
        List.of(48, 34, 16).forEach(bench::run);
        System.exit(0);
    }

    private void run(int cell) {
        View view = new View(cell, 0, 0, WIDTH, HEIGHT);
        Game game = new Game(
                RulesFiles.builtIn(),
                Scenes.quickRoom((WIDTH / cell + 1) * Square.FEET, (HEIGHT / cell + 1) * Square.FEET, 1, 1));
        game.play(new FireCommand.Engulf(null), Map.of());
        Area fire = game.encounter().fire().burning();
        pulses.millis(() -> scenery.show(game.encounter(), view, FogPainter.NONE, true));
        double[] ours = new double[FRAMES];
        double[] baseline = new double[FRAMES];
        double[] unpainted = new double[FRAMES];
        // They take turns, so that other work on the machine slows both alike. The first half is only to warm up.
        for (int i = 0; i < 4 * FRAMES; i++) {
            int frame = i;
            boolean rectangles = i / TURN % 2 == 0;
            (rectangles ? baseline : ours)[(i / (2 * TURN) * TURN + i % TURN) % FRAMES] = pulses.millis(() -> {
                plain.setVisible(rectangles);
                flames.setVisible(!rectangles);
                if (rectangles) {
                    fill(fire, view, frame);
                } else {
                    buffer.updateBuffer(pixels -> {
                        scenery.paint(frame / 12.0, pixels.getBuffer().array());
                        return null;
                    });
                }
            });
        }
        Arrays.setAll(unpainted, i -> pulses.millis(() -> buffer.updateBuffer(pixels -> null)));
        System.out.printf(
                "frame, %d squares of %d px: %.1f ms (%.1f to show the buffer unpainted), rectangles %.1f ms, ratio %.2f (%.2f of the quickest tenths)%n",
                fire.size(),
                cell,
                Pulses.quantile(ours, 0.5),
                Pulses.quantile(unpainted, 0.5),
                Pulses.quantile(baseline, 0.5),
                Pulses.quantile(ours, 0.5) / Pulses.quantile(baseline, 0.5),
                Pulses.quantile(ours, 0.1) / Pulses.quantile(baseline, 0.1));
    }

    private void fill(Area fire, View view, int frame) {
        GraphicsContext g = plain.getGraphicsContext2D();
        g.clearRect(0, 0, WIDTH, HEIGHT);
        g.setFill(frame % 2 == 0 ? Color.ORANGE : Color.DARKORANGE);
        fire.forEach(square -> g.fillRect(view.x(square.x()), view.y(square.y()), view.cell(), view.cell()));
    }
}
