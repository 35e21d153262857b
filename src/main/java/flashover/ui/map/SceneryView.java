package flashover.ui.map;

import static java.util.Objects.requireNonNull;

import flashover.audience.SceneryAreas;
import flashover.grid.Board;
import flashover.grid.Extent;
import flashover.ui.scenery.ArtLoader;
import flashover.ui.scenery.Box;
import flashover.ui.scenery.FogPainter;
import flashover.ui.scenery.SceneryPainter;
import flashover.ui.scenery.View;
import java.nio.IntBuffer;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/**
 * The scenery on screen, in the display's own pixels. It is animated only while something in view moves. It is
 * painted on a thread of its own, except for most new floors on the GM's map.
 */
final class SceneryView extends ImageView {
    /** The players' screen is watched all the time, so only this part of a frame's cost counts against its frame rate. */
    private static final double PLAYERS_COST = 1.0 / 3;

    /** All that decides what is painted, apart from the time. */
    private record Picture(View view, int artVersion, FogPainter unseen, SceneryAreas scenery) {
        Box whole() {
            return new Box(0, 0, view.width(), view.height());
        }

        boolean hasFloorOf(Picture other) {
            return view.equals(other.view)
                    && artVersion == other.artVersion
                    && unseen.equals(other.unseen)
                    && scenery.board().looksLike(other.scenery.board());
        }
    }

    /** What came of painting one frame. */
    private record Frame(Picture picture, Box changed, boolean moves, boolean advancing, long nanos) {}

    /** While it is busy, the painter and the spare pixels belong to its thread. */
    private final BackgroundJob background;

    private final SceneryPainter painter;
    private final boolean fetchesArt;
    private final InvalidationListener moreArt;
    private final FrameTimer timer;
    private final DisplayScale displayScale;
    private @Nullable PixelBuffer<IntBuffer> buffer;
    private View inPoints = new View(1, 0, 0, 1, 1);
    private @Nullable Picture wanted;
    private @Nullable Frame shown;
    private boolean animated;
    private Runnable onNewFrame = () -> {};
    private @Nullable Extent crop;
    /** Whether the frame that is being painted is from before the view was cleared. */
    private boolean unwanted;

    private int[] spare = new int[0];

    /** {@code stale} runs when it should be shown again, as more of the art has arrived or it is on a display of another scale. */
    SceneryView(@Nullable ArtLoader artLoader, Runnable stale) {
        this(artLoader, stale, Runnable::run);
    }

    /** {@code animations} decides when, on the UI thread, a frame of the animation is begun, and when any frame is shown. */
    SceneryView(@Nullable ArtLoader artLoader, Runnable stale, Executor animations) {
        background = new BackgroundJob("scenery", animations);
        painter = new SceneryPainter(artLoader);
        fetchesArt = artLoader != null;
        moreArt = version -> stale.run();
        if (artLoader != null) {
            artLoader.version().addListener(new WeakInvalidationListener(moreArt));
        }
        setManaged(false);
        setMouseTransparent(true);
        timer = new FrameTimer(() -> animations.execute(this::nextFrame), () -> shown != null && shown.advancing());
        displayScale = new DisplayScale(this, stale);
    }

    void show(SceneryAreas scenery, View view, FogPainter unseen) {
        Picture next = new Picture(displayScale.inPixels(view), painter.artVersion(), unseen, scenery);
        inPoints = view;
        if (!next.equals(wanted)) {
            wanted = next;
            nextFrame();
        }
        place();
    }

    /** Starts on the next picture ahead of the pulse. Returns false if it can't, since that needs a new floor. */
    boolean prepare(SceneryAreas scenery, View view) {
        if (wanted == null || !view.equals(inPoints)) {
            return false;
        }
        Picture next = new Picture(wanted.view(), painter.artVersion(), wanted.unseen(), scenery);
        boolean sameFloor = next.hasFloorOf(wanted);
        if (sameFloor) {
            show(scenery, view, next.unseen());
        }
        return sameFloor;
    }

    void onNewFrame(Runnable listener) {
        onNewFrame = listener;
    }

    /** Whether the frame on show was painted for another size of square, and stands in for the one that is coming. */
    boolean stretched() {
        return wanted != null
                && shown != null
                && shown.picture().view().cell() != wanted.view().cell();
    }

    /** Draws what it shows, where it shows it. */
    void copyTo(GraphicsContext g) {
        Rectangle2D part = getViewport();
        if (part != null) {
            // The pixels just off the board mean nothing, and would show as a hairline.
            double inset = 0.49;
            g.drawImage(
                    getImage(),
                    part.getMinX() + inset,
                    part.getMinY() + inset,
                    part.getWidth() - 2 * inset,
                    part.getHeight() - 2 * inset,
                    getX(),
                    getY(),
                    getFitWidth(),
                    getFitHeight());
        }
    }

    boolean upToDate() {
        return wanted == null || (shown != null && shown.picture().equals(wanted));
    }

    /** From the next time that it is shown, only this part of the map is. */
    void cropTo(Extent part) {
        crop = part;
    }

    void animate(boolean on) {
        animated = on;
        if (shown != null && shown.advancing() && !on) {
            nextFrame();
        }
        timer.run(on && shown != null && shown.moves());
    }

    /** Drops the frame on show and any that is being painted, so that neither stands in for the next picture. */
    void clear() {
        wanted = null;
        shown = null;
        buffer = null;
        unwanted = background.busy();
        setImage(null);
        setViewport(null);
        timer.run(false);
    }

    private void nextFrame() {
        Picture picture = wanted;
        if (picture == null || background.busy()) {
            return;
        }
        View view = picture.view();
        Function<int[], Frame> painting = painting(picture, shown, timer.seconds(), animated);
        int size = view.width() * view.height();
        // A page for printing has no window, and can't wait.
        if ((fetchesArt && cannotWait(picture))
                || getScene() == null
                || getScene().getWindow() == null) {
            buffer(view).updateBuffer(pixels -> {
                shown = painting.apply(pixels.getBuffer().array());
                return rectangle(shown.changed());
            });
            finished(1);
            return;
        }
        spare = spare.length == size ? spare : new int[size];
        int[] target = spare;
        background.start(() -> painting.apply(target), this::takeOver);
    }

    /**
     * Art is fetched on the UI thread, and the old picture would not cover another map or a view that has moved. If the pane has only
     * changed its size, the old one can be stretched for a frame.
     */
    private boolean cannotWait(Picture picture) {
        if (shown == null) {
            return true;
        }
        Picture old = shown.picture();
        Board board = picture.scenery().board();
        boolean onlyResized = !picture.whole().equals(old.whole())
                && board.extras().art() == null
                && board.looksLike(old.scenery().board());
        return !onlyResized && !picture.hasFloorOf(old);
    }

    private Function<int[], Frame> painting(Picture picture, @Nullable Frame last, double seconds, boolean playing) {
        return pixels -> {
            boolean same = last != null && last.picture().equals(picture);
            if (last == null || !picture.hasFloorOf(last.picture())) {
                painter.show(picture.scenery(), picture.view(), picture.unseen(), playing);
            } else if (!same) {
                painter.showOnSameFloor(picture.scenery(), playing);
            } else if (!playing) {
                painter.finishAdvances();
            }
            long start = System.nanoTime();
            painter.paint(seconds, pixels);
            Box moving = painter.moving();
            return new Frame(
                    picture,
                    same && !requireNonNull(last).advancing() && !moving.isEmpty() ? moving : picture.whole(),
                    painter.advancing() || !moving.isEmpty(),
                    painter.advancing(),
                    System.nanoTime() - start);
        };
    }

    private void takeOver(Supplier<Frame> painted) {
        if (unwanted) {
            unwanted = false;
            nextFrame();
            return;
        }
        Frame frame;
        try {
            frame = painted.get();
        } catch (CompletionException failure) {
            timer.run(false);
            throw failure;
        }
        shown = frame;
        Box changed = frame.changed();
        int width = frame.picture().view().width();
        buffer(frame.picture().view()).updateBuffer(pixels -> {
            int first = changed.y() * width;
            System.arraycopy(spare, first, pixels.getBuffer().array(), first, changed.height() * width);
            return rectangle(changed);
        });
        finished(fetchesArt ? 1 : PLAYERS_COST);
        if (!frame.picture().equals(wanted)) {
            nextFrame();
        }
    }

    private void finished(double costShare) {
        timer.spent(requireNonNull(shown).nanos() * costShare);
        place();
        animate(animated);
        onNewFrame.run();
    }

    private PixelBuffer<IntBuffer> buffer(View view) {
        if (buffer == null || buffer.getWidth() != view.width() || buffer.getHeight() != view.height()) {
            buffer = new PixelBuffer<>(
                    view.width(),
                    view.height(),
                    IntBuffer.allocate(view.width() * view.height()),
                    PixelFormat.getIntArgbPreInstance());
            setImage(new WritableImage(buffer));
        }
        return buffer;
    }

    /** Lines up the board's part of the latest frame with the view, even if it was painted for an earlier one. */
    private void place() {
        if (shown == null) {
            return;
        }
        View painted = shown.picture().view();
        Extent drawn = crop != null ? crop : Extent.of(shown.picture().scenery().board());
        double pixel = (double) inPoints.cell() / painted.cell();
        // What lies outside the view would cover the rest of the window.
        Box inView = new Box(
                (int) (painted.left() - inPoints.left() / pixel),
                (int) (painted.top() - inPoints.top() / pixel),
                (int) Math.ceil(inPoints.width() / pixel),
                (int) Math.ceil(inPoints.height() / pixel));
        Box box = Box.of(painted, drawn.x(), drawn.y(), drawn.width(), drawn.height())
                .within(inView);
        // With no viewport it would show the whole image.
        setOpacity(box.isEmpty() ? 0 : 1);
        Rectangle2D part = box.isEmpty() ? null : rectangle(box);
        if (!Objects.equals(part, getViewport())) {
            setViewport(part);
        }
        setX(inPoints.left() + (box.x() - painted.left()) * pixel);
        setY(inPoints.top() + (box.y() - painted.top()) * pixel);
        setFitWidth(box.width() * pixel);
        setFitHeight(box.height() * pixel);
    }

    private static Rectangle2D rectangle(Box box) {
        return new Rectangle2D(box.x(), box.y(), box.width(), box.height());
    }
}
