package flashover.ui.replay;

import static java.util.Objects.requireNonNull;

import flashover.ui.kit.Fonts;
import flashover.ui.kit.Ui;
import flashover.ui.map.Palette;
import flashover.ui.map.TownMarks;
import flashover.ui.players.StillMarks;
import flashover.ui.scenery.Portraits;
import flashover.ui.scenery.TownFrame;
import flashover.ui.scenery.View;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.image.PixelFormat;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;

/** Draws all of a shot that stands still: walls, tokens and captions, and the strip of words under the map. It belongs to the UI thread. */
final class ShotOverlay {
    /** The strip's height, in pixels. */
    static final int STRIP = 62;

    private static final double TEXT = 16;
    private static final int SIDE = 14;

    private final int width = ShotFraming.WIDTH;
    private final int height;
    private final StillMarks marks;
    private final Label heading = Ui.label("");
    private final Label caption = Ui.label("");
    private final Rectangle elapsed = new Rectangle(0, 3, Palette.FIRE);
    private final Group map = new Group();
    private final Scene scene;

    ShotOverlay(int mapHeight, Portraits portraits) {
        height = mapHeight + STRIP;
        marks = new StillMarks(portraits);
        Rectangle strip = new Rectangle(width, STRIP, Palette.INK);
        strip.setY(mapHeight);
        elapsed.setY(mapHeight);
        line(heading, Fonts.bold(19), Palette.FIRE, mapHeight + 8);
        line(caption, Fonts.regular(17), Palette.TEXT, mapHeight + 34);
        scene = new Scene(new Group(map, strip, elapsed, heading, caption), width, height, Color.TRANSPARENT);
    }

    /** As premultiplied ARGB, clear where the scenery shows. {@code part} is how far through the animation it comes, from 0 to 1. */
    int[] squares(Shot shot, View view, double part) {
        marks.show(requireNonNull(shot.view().squares()), view, TEXT);
        int[] pixels = draw(shot, marks, part);
        marks.clear();
        return pixels;
    }

    int[] town(Shot shot, TownFrame frame, double part) {
        Canvas names = new Canvas(frame.width(), frame.height());
        new TownMarks(
                        names.getGraphicsContext2D(),
                        requireNonNull(shot.view().town()).view(),
                        frame,
                        0.9 * TEXT)
                .drawAll();
        return draw(shot, names, part);
    }

    private int[] draw(Shot shot, Node over, double part) {
        map.getChildren().setAll(over);
        heading.setText(shot.heading());
        caption.setText(shot.caption());
        elapsed.setWidth(Math.rint(part * width));
        int[] pixels = new int[width * height];
        scene.snapshot(null)
                .getPixelReader()
                .getPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        return pixels;
    }

    private void line(Label label, Font font, Color colour, int top) {
        label.setFont(font);
        label.setTextFill(colour);
        label.setPrefWidth(width - 2 * SIDE);
        label.relocate(SIDE, top);
    }
}
