package flashover.rules;

import static java.util.Comparator.comparingInt;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** How names are spelled in files, and how forgivingly they are read. */
public final class Names {
    private static final Pattern GAPS = Pattern.compile("[\\s_-]+");

    private static final Pattern NUMBER = Pattern.compile("(?<=\\S) \\d+$");

    private Names() {}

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
        String shown = typed.length() > 60 ? typed.substring(0, 60) + "…" : typed;
        LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
        String hint = known.stream()
                .min(comparingInt(name -> distance.apply(id(shown), id(name))))
                .filter(name -> distance.apply(id(shown), id(name)) <= Math.max(2, name.length() / 2))
                .map(name -> "; did you mean \"" + name + "\"?")
                .orElse(known.isEmpty() || known.size() > 24 ? "" : "; the choices are " + String.join(", ", known));
        return "unknown " + kind + " \"" + shown + '"' + hint;
    }
}
