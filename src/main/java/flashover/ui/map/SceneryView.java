package flashover.ui.map;

import static java.util.Objects.requireNonNull;

import flashover.audience.SceneryAreas;
import flashover.ui.scenery.ArtLoader;
import flashover.ui.scenery.Box;
import flashover.ui.scenery.FogPainter;
import flashover.ui.scenery.SceneryPainter;
import flashover.ui.scenery.View;
import java.nio.IntBuffer;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The scenery on screen, and the timer that animates it. The timer runs only while something in view moves. */
final class SceneryView extends ImageView {
    private static final double FRAMES_A_SECOND = 12;

    private final SceneryPainter scenery;
    private final InvalidationListener moreArt;
    private int artShown;
    private FogPainter fogPainter = FogPainter.NONE;
    private final Timeline timer =
            new Timeline(FRAMES_A_SECOND * 2, new KeyFrame(Duration.seconds(1 / FRAMES_A_SECOND), event -> tick()));
    private @Nullable PixelBuffer<IntBuffer> buffer;
    private @Nullable SceneryAreas shown;
    private @Nullable View view;
    private boolean animated;
    private double seconds;

    /** {@code stale} runs when it should be shown again, as more of the art has arrived. */
    SceneryView(@Nullable ArtLoader artLoader, Runnable stale) {
        scenery = new SceneryPainter(artLoader);
        moreArt = version -> stale.run();
        if (artLoader != null) {
            artLoader.version().addListener(new WeakInvalidationListener(moreArt));
        }
        setManaged(false);
        setMouseTransparent(true);
        timer.setCycleCount(Animation.INDEFINITE);
    }

    void show(SceneryAreas landscape, View next, FogPainter unseen) {
        int art = scenery.artVersion();
        if (next.equals(view) && art == artShown && unseen.equals(fogPainter) && landscape.equals(shown)) {
            return;
        }
        shown = landscape;
        view = next;
        artShown = art;
        fogPainter = unseen;
        if (buffer == null || buffer.getWidth() != next.width() || buffer.getHeight() != next.height()) {
            buffer = new PixelBuffer<>(
                    next.width(),
                    next.height(),
                    IntBuffer.allocate(next.width() * next.height()),
                    PixelFormat.getIntArgbPreInstance());
            setImage(new WritableImage(buffer));
        }
        double left = Math.max(0, next.left());
        double top = Math.max(0, next.top());
        double right = Math.min(next.width(), next.x(landscape.board().width()));
        double bottom = Math.min(next.height(), next.y(landscape.board().height()));
        setViewport(new Rectangle2D(left, top, Math.max(1, right - left), Math.max(1, bottom - top)));
        setX(left);
        setY(top);
        scenery.show(landscape, next, unseen, animated);
        paint(null);
        animate(animated);
    }

    void animate(boolean on) {
        animated = on;
        if (on && !scenery.moving().isEmpty()) {
            timer.play();
            return;
        }
        timer.stop();
        if (scenery.advancing()) {
            scenery.finishAdvances();
            paint(null);
        }
    }

    private void tick() {
        seconds += 1 / FRAMES_A_SECOND;
        Box moving = scenery.moving();
        paint(new Rectangle2D(moving.x(), moving.y(), moving.width(), moving.height()));
    }

    /** {@code changed} is null if any of it may have. */
    private void paint(@Nullable Rectangle2D changed) {
        requireNonNull(buffer).updateBuffer(pixels -> {
            scenery.paint(seconds, pixels.getBuffer().array());
            return changed;
        });
    }
}
