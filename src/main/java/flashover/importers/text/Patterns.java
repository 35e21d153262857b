package flashover.importers.text;

import flashover.common.Graphemes;
import flashover.common.Names;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Matches text against constant patterns, whatever its letter case. A pattern must put a bound on any group that it repeats, since Java's
 * matcher uses the stack for each repeat.
 */
final class Patterns {
    private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

    private Patterns() {}

    static Matcher matcher(String pattern, String text) {
        return COMPILED.computeIfAbsent(pattern, it -> Pattern.compile(it, Pattern.CASE_INSENSITIVE | Pattern.DOTALL))
                .matcher(text);
    }

    static boolean is(String pattern, String text) {
        return matcher(pattern, text).matches();
    }

    static boolean starts(String pattern, String text) {
        return matcher(pattern, text).lookingAt();
    }

    static boolean has(String pattern, String text) {
        return matcher(pattern, text).find();
    }

    static @Nullable Matcher whole(String pattern, String text) {
        Matcher matcher = matcher(pattern, text);
        return matcher.matches() ? matcher : null;
    }

    static @Nullable Matcher start(String pattern, String text) {
        Matcher matcher = matcher(pattern, text);
        return matcher.lookingAt() ? matcher : null;
    }

    static @Nullable Matcher find(String pattern, String text) {
        Matcher matcher = matcher(pattern, text);
        return matcher.find() ? matcher : null;
    }

    static String replace(String pattern, String text, String replacement) {
        return matcher(pattern, text).replaceAll(replacement);
    }

    /** The parts that are not blank, without the space around them. */
    static List<String> split(String pattern, String text) {
        return matcher(pattern, text)
                .pattern()
                .splitAsStream(text)
                .map(String::strip)
                .filter(it -> !it.isEmpty())
                .toList();
    }

    /** The user's text, short enough for a message. */
    static String quoted(String text) {
        return '"' + Names.isolated(Graphemes.abbreviate(text.strip().replace('\n', ' '), 80)) + '"';
    }
}
