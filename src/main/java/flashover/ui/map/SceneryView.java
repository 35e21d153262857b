package flashover.ui.map;

import static java.util.Objects.requireNonNull;

import flashover.audience.SceneryAreas;
import flashover.ui.scenery.ArtLoader;
import flashover.ui.scenery.Box;
import flashover.ui.scenery.FogPainter;
import flashover.ui.scenery.SceneryPainter;
import flashover.ui.scenery.View;
import java.nio.IntBuffer;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** The scenery on screen, and the timer that animates it. The timer runs only while something in view moves. */
final class SceneryView extends ImageView {
    private final SceneryPainter scenery;
    private final InvalidationListener moreArt;
    private int artShown;
    private FogPainter fogPainter = FogPainter.NONE;
    private final FrameTimer timer;
    private final DisplayScale displayScale;
    private @Nullable PixelBuffer<IntBuffer> buffer;
    private @Nullable SceneryAreas shown;
    private @Nullable View view;
    private boolean animated;

    /** {@code stale} runs when it should be shown again, as more of the art has arrived or it is on a display of another scale. */
    SceneryView(@Nullable ArtLoader artLoader, Runnable stale) {
        scenery = new SceneryPainter(artLoader);
        moreArt = version -> stale.run();
        if (artLoader != null) {
            artLoader.version().addListener(new WeakInvalidationListener(moreArt));
        }
        setManaged(false);
        setMouseTransparent(true);
        timer = new FrameTimer(this::tick, scenery::advancing);
        displayScale = new DisplayScale(this, stale);
    }

    void show(SceneryAreas landscape, View inPoints, FogPainter unseen) {
        View next = displayScale.inPixels(inPoints);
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
        double pixel = (double) inPoints.cell() / next.cell();
        setX(Math.max(0, inPoints.left()));
        setY(Math.max(0, inPoints.top()));
        setFitWidth(getViewport().getWidth() * pixel);
        setFitHeight(getViewport().getHeight() * pixel);
        scenery.show(landscape, next, unseen, animated);
        paint(null);
        animate(animated);
    }

    void animate(boolean on) {
        animated = on;
        if (on && (scenery.advancing() || !scenery.moving().isEmpty())) {
            timer.start();
            return;
        }
        timer.stop();
        if (scenery.advancing()) {
            scenery.finishAdvances();
            paint(null);
        }
    }

    private void tick() {

        Box moving = scenery.moving();
        paint(
                scenery.advancing() || moving.isEmpty()
                        ? null
                        : new Rectangle2D(moving.x(), moving.y(), moving.width(), moving.height()));
        animate(animated);
    }

    /** {@code changed} is null if any of it may have. */
    private void paint(@Nullable Rectangle2D changed) {
        requireNonNull(buffer).updateBuffer(pixels -> {
            scenery.paint(timer.seconds(), pixels.getBuffer().array());
            return changed;
        });
    }
}
