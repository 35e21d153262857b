package flashover.common;

import static java.util.Comparator.comparingInt;

import java.text.Bidi;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** How names are spelled in files, and how forgivingly they are read. */
public final class Names {
    private static final char FIRST_STRONG_ISOLATE = 0x2068;
    private static final char POP_ISOLATE = 0x2069;

    private static final Pattern GAPS = Pattern.compile("[\\s_-]+");

    private static final Pattern NUMBER = Pattern.compile("(?<=\\S) \\d+$");

    private static final Pattern ISOLATES = Pattern.compile("[\\u2066-\\u2069]");

    private Names() {}

    /**
     * A user's name, ready to be joined into a sentence or a label. A right-to-left name would reorder the numbers and
     * punctuation around it, so it is put between Unicode's invisible isolate marks. Any other comes back unchanged.
     */
    public static String isolated(String name) {
        String plain = ISOLATES.matcher(name).replaceAll("");
        return Bidi.requiresBidi(plain.toCharArray(), 0, plain.length())
                ? FIRST_STRONG_ISOLATE + plain + POP_ISOLATE
                : plain;
    }

    /** {@code FIRE_SAVE} is {@code fire-save}. */
    public static String id(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** {@code " Holding Breath"} is {@code holding-breath}. */
    public static String id(String typed) {
        return GAPS.matcher(typed.strip().toLowerCase(Locale.ROOT)).replaceAll("-");
    }

    /** {@code OPEN_DOOR} is {@code Open door}. */
    public static String title(Enum<?> value) {
        return value.name().charAt(0) + id(value).substring(1).replace('-', ' ');
    }

    /** Finds the option that a person meant, or throws IllegalArgumentException with the nearest. */
    public static <T> T pick(String typed, String kind, List<T> options, Function<T, String> name) {
        String wanted = bare(typed);
        for (T option : options) {
            if (bare(name.apply(option)).equals(wanted)) {
                return option;
            }
        }
        throw new IllegalArgumentException(
                unknown(kind, typed, options.stream().map(name).toList()));
    }

    /** "Goblin 3" is a Goblin. */
    public static String unnumbered(String name) {
        return NUMBER.matcher(name).replaceFirst("");
    }

    /** Whether {@link #pick} would take one for the other. */
    public static boolean alike(String one, String other) {
        return bare(one).equals(bare(other));
    }

    private static String bare(String name) {
        return id(name).replace("-", "");
    }

    public static String unknown(String kind, String typed, Collection<String> known) {
        String shown = Graphemes.abbreviate(typed, 60);
        LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
        String hint = known.stream()
                .min(comparingInt(name -> distance.apply(id(shown), id(name))))
                .filter(name -> distance.apply(id(shown), id(name)) <= Math.max(2, name.length() / 2))
                .map(name -> "; did you mean \"" + name + "\"?")
                .orElse(known.isEmpty() || known.size() > 24 ? "" : "; the choices are " + String.join(", ", known));
        return "unknown " + kind + " \"" + shown + '"' + hint;
    }
}
