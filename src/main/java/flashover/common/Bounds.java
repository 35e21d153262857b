package flashover.common;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Range checks for values that people type. */
public final class Bounds {
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Cntrl}]+");

    private Bounds() {}

    /** Throws IllegalArgumentException for a value outside the range. An absent value passes. */
    public static void check(String field, @Nullable Integer value, int least, int most) {
        if (value != null && (value < least || value > most)) {
            throw new IllegalArgumentException("%s must be from %d to %d, not %d".formatted(field, least, most, value));
        }
    }

    /** The text on one line, without surrounding space. Throws IllegalArgumentException if it is empty or too long. */
    public static String line(String field, String text, int longest) {
        String line = SPACE.matcher(text).replaceAll(" ").strip();
        if (line.isEmpty() || line.length() > longest) {
            throw new IllegalArgumentException(field + " must be from 1 to " + longest + " characters long");
        }
        return line;
    }
}
