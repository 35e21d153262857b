package flashover.common;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts text only between graphemes: what a reader sees as one character, such as an emoji, a flag or a letter with its accents. */
public final class Graphemes {
    // Java 17's BreakIterator splits flags and joined emoji, and this does not.
    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    private Graphemes() {}

    /** The last grapheme, or nothing for empty text. */
    public static String last(String text) {
        return text.substring(cut(text, text.length() - 1).length());
    }

    /** The first so many graphemes, as for initials. */
    public static String first(String text, int count) {
        return String.join(
                "",
                GRAPHEME.matcher(text)
                        .results()
                        .limit(count)
                        .map(MatchResult::group)
                        .toList());
    }

    /** As much of the start as fits in this {@link String#length}. */
    public static String cut(String text, int length) {
        Matcher grapheme = GRAPHEME.matcher(text);
        int end = 0;
        while (grapheme.find() && grapheme.end() <= length) {
            end = grapheme.end();
        }
        return text.substring(0, end);
    }

    /** The text if it fits in this length, or else its start and an ellipsis. */
    public static String abbreviate(String text, int length) {
        return text.length() <= length ? text : cut(text, length - 1) + "…";
    }

    /** The text if it fits in this length, or else about that much of its two ends, with an ellipsis between. */
    public static String abbreviateMiddle(String text, int length) {
        return text.length() <= length
                ? text
                : abbreviate(text, length / 2)
                        + text.substring(cut(text, text.length() - length / 2).length());
    }
}
