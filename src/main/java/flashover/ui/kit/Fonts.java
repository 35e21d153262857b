package flashover.ui.kit;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** The typefaces that ship with the app, so that it looks the same on every machine. */
public final class Fonts {

    private static final String INTER = "/com/formdev/flatlaf/fonts/inter/Inter-";
    private static final Font REGULAR = load(INTER + "Regular.otf");
    private static final Font BOLD = load(INTER + "Bold.otf");
    private static final Font ICONS = load("/META-INF/resources/fontawesome5/5.15.3/fonts/fa-solid-900.ttf");
    private static final Font EMBLEMS = load("/flashover/audience/emblems.ttf");
    private static final Map<String, Font> SIZED = new HashMap<>();

    private static final Map<Font, Map<Integer, Double>> LETTERS = new HashMap<>();

    private Fonts() {}

    /** The style for the root of a window. */
    public static String style(long pixels) {
        return "-fx-font-family: '" + REGULAR.getFamily() + "'; -fx-font-size: " + pixels + "px;";
    }

    public static Font regular(double size) {
        return sized(REGULAR, size);
    }

    public static Font bold(double size) {
        return sized(BOLD, size);
    }

    public static Font emblems(double size) {
        return sized(EMBLEMS, size);
    }

    public static Font icons(double size) {
        return sized(ICONS, size);
    }

    /** The sum of the letters' widths, each measured once. */
    public static double width(String text, Font font) {
        Map<Integer, Double> widths = LETTERS.computeIfAbsent(font, it -> new HashMap<>());
        return text.codePoints()
                .mapToDouble(letter -> widths.computeIfAbsent(letter, it -> {
                    Text sample = new Text(Character.toString(it));
                    sample.setFont(font);
                    return sample.getLayoutBounds().getWidth();
                }))
                .sum();
    }

    private static Font sized(Font face, double size) {
        long pixels = Math.max(1, Math.round(size));
        return SIZED.computeIfAbsent(face.getName() + pixels, key -> new Font(face.getName(), (double) pixels));
    }

    private static Font load(String resource) {
        try (InputStream in = Fonts.class.getResourceAsStream(resource)) {
            return Font.loadFont(requireNonNull(in, resource), 12);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
