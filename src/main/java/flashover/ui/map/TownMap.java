package flashover.ui.map;

import static java.util.Objects.requireNonNull;

import flashover.audience.TownView;
import flashover.ui.scenery.Box;
import flashover.ui.scenery.TownFrame;
import flashover.ui.scenery.TownPainter;
import java.nio.IntBuffer;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/**
 * A town on screen, with its names and marks. The picture is painted in the background. Until that is done the last one is slid and
 * stretched into place, so that panning costs the same however large the town is.
 */
public final class TownMap extends Region {
    private final BackgroundJob background = new BackgroundJob("town");
    private final ImageView picture = new ImageView();
    private final Canvas canvas = new Canvas();
    private final FrameTimer timer = new FrameTimer(this::tick, () -> false);
    private final DisplayScale displayScale = new DisplayScale(this, this::requestLayout);
    private Consumer<TownMarks> marking = marks -> {};
    private @Nullable TownView view;
    private @Nullable TownFrame chosen;
    private @Nullable TownPainter painter;
    private @Nullable PixelBuffer<IntBuffer> buffer;
    private List<Object> asked = List.of();
    private double textSize;
    private boolean animated;

    /** With a text size of 0 it has no names. */
    public TownMap(double textSize) {
        this.textSize = textSize;
        picture.setManaged(false);
        canvas.setManaged(false);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        getChildren().addAll(picture, canvas);
    }

    public void show(TownView next) {
        if (view == null || view.time() != next.time()) {
            int ground = TownPainter.background(next.time());
            setBackground(Background.fill(Color.rgb(ground >> 16 & 255, ground >> 8 & 255, ground & 255)));
        }
        if (view != null && !view.town().equals(next.town())) {
            picture.setVisible(false);
            chosen = null;
        }
        view = next;
        requestLayout();
    }

    /** More to draw over the names, such as what the GM points at. */
    public void mark(Consumer<TownMarks> more) {
        marking = more;
        requestLayout();
    }

    public void textSize(double size) {
        if (size != textSize) {
            textSize = size;
            requestLayout();
        }
    }

    /** With null it follows the fire. */
    public void frame(@Nullable TownFrame next) {
        chosen = next;
        requestLayout();
    }

    public TownFrame frame() {
        int width = (int) Math.max(1, getWidth());
        int height = (int) Math.max(1, getHeight());
        return chosen != null
                ? TownFrame.around(chosen.middle(), chosen.scale(), width, height)
                : TownFrame.fitting(requireNonNull(view).focus(), width, height);
    }

    /** Whether the picture has caught up with what it was last given. */
    public boolean painted() {
        return painter != null && !background.busy() && !isNeedsLayout();
    }

    public void animate(boolean on) {
        animated = on;
        timer.run(on && painter != null && !painter.moving().isEmpty());
    }

    @Override
    protected void layoutChildren() {
        TownView shown = view;
        if (shown == null || getWidth() < 1 || getHeight() < 1) {
            return;
        }
        TownFrame frame = frame();
        TownFrame inPixels = frame.times(displayScale.factor());
        if (!background.busy() && !asked.equals(List.of(inPixels, shown))) {
            asked = List.of(inPixels, shown);
            paint(shown, inPixels);
        }
        if (painter != null) {
            TownFrame painted = painter.frame();
            picture.setX(Math.rint(frame.x(painted.left())));
            picture.setY(Math.rint(frame.y(painted.top())));
            picture.setFitWidth(Math.rint(painted.width() * frame.scale() / painted.scale()));
            picture.setFitHeight(Math.rint(painted.height() * frame.scale() / painted.scale()));
        }
        canvas.setWidth(frame.width());
        canvas.setHeight(frame.height());
        canvas.getGraphicsContext2D().clearRect(0, 0, frame.width(), frame.height());
        if (textSize > 0) {
            TownMarks marks = new TownMarks(canvas.getGraphicsContext2D(), shown, frame, textSize);
            marks.drawAll();
            marking.accept(marks);
        }
    }

    private void paint(TownView shown, TownFrame inPixels) {
        // A scene with no window is about to be saved as a picture.
        if (getScene() == null || getScene().getWindow() == null) {
            take(new TownPainter(shown, inPixels));
            return;
        }
        background.start(() -> new TownPainter(shown, inPixels), painted -> {
            TownPainter done = painted.get();
            if (shown.town().equals(requireNonNull(view).town())) {
                take(done);
            }
            requestLayout();
        });
    }

    private void take(TownPainter next) {
        painter = next;
        int width = next.frame().width();
        int height = next.frame().height();
        if (buffer == null || buffer.getWidth() != width || buffer.getHeight() != height) {
            buffer = new PixelBuffer<>(
                    width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
            picture.setImage(new WritableImage(buffer));
        }
        buffer.updateBuffer(pixels -> {
            next.paint(timer.seconds(), pixels.getBuffer().array(), true);
            return null;
        });
        picture.setVisible(true);
        animate(animated);
    }

    private void tick() {
        TownPainter current = requireNonNull(painter);
        Box box = current.moving();
        // While the map is being moved, the time is better spent on the next picture.
        if (!background.busy()) {
            long start = System.nanoTime();
            requireNonNull(buffer).updateBuffer(pixels -> {
                current.paint(timer.seconds(), pixels.getBuffer().array(), false);
                return new Rectangle2D(box.x(), box.y(), box.width(), box.height());
            });
            timer.spent((double) (System.nanoTime() - start));
        }
    }
}
