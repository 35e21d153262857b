package flashover.ui.paper;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;

/** A sheet of paper, upright. Its sides are in pixels. */
enum PaperSize {
    LETTER("Letter", 1275, 1650),
    A4("A4", 1240, 1754);

    /** Pixels to the inch. */
    static final int INCH = 150;

    static final int MOST_PAGES = 100;

    final String label;
    final int width;
    final int height;

    PaperSize(String label, int width, int height) {
        this.label = label;
        this.width = width;
        this.height = height;
    }

    Image draw(Node... parts) {
        return new Scene(new Group(parts), width, height, Color.WHITE).snapshot(null);
    }

    static void checkPages(String what, int pages) {
        if (pages > MOST_PAGES) {
            throw new IllegalArgumentException(
                    what + " would take " + pages + " pages, and the limit is " + MOST_PAGES);
        }
    }
}
