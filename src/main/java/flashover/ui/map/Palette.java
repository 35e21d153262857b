package flashover.ui.map;

import flashover.rules.Side;
import javafx.scene.paint.Color;

/** The colours drawn on the canvas, which style sheets can't reach. The map is lit the same way in either theme. */
public final class Palette {
    public static final Color INK = Color.web("#0d1117");
    public static final Color PILL = Color.web("#0d1117", 0.82);
    public static final Color TEXT = Color.web("#f0f3f6");
    public static final Color ACCENT = Color.web("#6cb6ff");
    public static final Color WATER = Color.web("#7ee0ff");
    public static final Color FIRE = Color.web("#ffa133");
    public static final Color FRESH = Color.web("#fff6c9");
    public static final Color DANGER = Color.web("#ff7b72");
    public static final Color WARNING = Color.web("#f2cc60");
    public static final Color HEALTHY = Color.web("#3fb950");
    public static final Color FAVOURED = Color.web("#7ee787");
    public static final Color WALL = Color.web("#ddd5c2");
    public static final Color DOOR = Color.web("#e8a856");
    public static final Color SECRET = Color.web("#d2a8ff");
    public static final Color GLASS = Color.web("#9fd8ff");

    private static final Color ALLY = Color.web("#4fd6b8");
    private static final Color BYSTANDER = Color.web("#c3cad3");

    private Palette() {}

    public static Color of(Side side) {
        return switch (side) {
            case PARTY -> ACCENT;
            case ALLY -> ALLY;
            case ENEMY -> DANGER;
            case BYSTANDER -> BYSTANDER;
        };
    }

    public static Color faded(Color colour, double opacity) {
        return colour.deriveColor(0, 1, 1, opacity);
    }
}
