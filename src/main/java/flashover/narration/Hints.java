package flashover.narration;

import static java.util.Comparator.comparingInt;

import flashover.common.Graphemes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Shortens a hint, whose parts are joined with dots. The first says what is pointed at and the last what a click does, so both stay. */
public final class Hints {
    /** Enough letters for a name and the start of its rule. */
    private static final int SHORTEST_CUT = 60;

    private Hints() {}

    /** Long parts lose their ends first. Then parts go from the end, and those that give a rule after a colon go last. */
    public static String shortened(String hint, Predicate<String> fits) {
        List<String> parts = new ArrayList<>(List.of(hint.split(Words.DOT, -1)));
        String text = hint;
        while (!fits.test(text) && (cutLongest(parts) || dropOne(parts))) {
            text = Words.joinWithDots(parts);
        }
        return text;
    }

    private static boolean cutLongest(List<String> parts) {
        // The GM's note comes first, in quotes, and pointing is the way to read it.
        String longest = parts.stream()
                .filter(part -> !part.startsWith("“"))
                .max(comparingInt(String::length))
                .orElse("");
        if (longest.length() <= SHORTEST_CUT) {
            return false;
        }
        String start = Graphemes.cut(longest, Math.max(SHORTEST_CUT - 1, longest.length() * 7 / 8));
        parts.set(parts.indexOf(longest), start.replaceFirst("[,;.]? \\S{0,15}$", "") + "…");
        return true;
    }

    private static boolean dropOne(List<String> parts) {
        if (parts.size() <= 2) {
            return false;
        }
        int plain = parts.size() - 2;
        while (plain > 0 && parts.get(plain).contains(": ")) {
            plain--;
        }
        parts.remove(plain > 0 ? plain : parts.size() - 2);
        return true;
    }
}
