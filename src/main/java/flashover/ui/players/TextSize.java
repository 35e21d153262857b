package flashover.ui.players;

import javafx.geometry.Bounds;

/** The size of the text on the players' screen, by which all else there is measured. */
final class TextSize {
    /** The text is a thirty-second of the screen's height, which reads across a table. */
    private static final double LINES = 32;

    private TextSize() {}

    /** A window that is narrower than four by three has smaller text, or the sidebar would crowd out the map. */
    static double em(Bounds screen) {
        return Math.min(screen.getHeight(), screen.getWidth() * 3 / 4) / LINES;
    }
}
