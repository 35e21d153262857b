package flashover.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The first bytes of a file, one character each, which are enough to tell its syntax. */
record FileStart(String text) {
    static final int LENGTH = 1 << 20;

    /** Markdown can start with a brace or a bracket too, but not as JSON goes on. */
    private static final Pattern JSON =
            Pattern.compile("(?://.*+\\s*+|/\\*(?s:.*?)\\*/\\s*+){0,50}+(?:\\{\\s*+[\"}/]|\\[\\s*+[{\\[\\]\"/])");

    private static final Pattern ROOT = Pattern.compile(
            "(?s)(?:<!--.*?-->\\s*+|<!DOCTYPE[^\\[>]*+\\[[^\\]]*+]\\s*+>\\s*+|<[?!][^<>]*+>\\s*+){0,50}+<(\\w+)");

    /** Without its zero bytes and its byte-order mark, the markup of any Unicode file reads as ASCII. */
    static FileStart of(byte[] bytes) {
        String text = new String(bytes, 0, Math.min(bytes.length, LENGTH), ISO_8859_1);
        return new FileStart(text.replace("\0", "").replaceFirst("^[\\xEF\\xBB\\xBF\\xFE\\xFF\\s]+", ""));
    }

    boolean isJson() {
        return JSON.matcher(text).lookingAt();
    }

    boolean isXml() {
        return text.startsWith("<?xml") || has("^<!DOCTYPE (?!html)") || root().equals("collection");
    }

    /** The name of the first element in lower case, or empty if it doesn't start as markup. */
    String root() {
        Matcher root = ROOT.matcher(text);
        return root.lookingAt() ? root.group(1).toLowerCase(Locale.ROOT) : "";
    }

    boolean isBinary() {
        return has("^(?:%PDF|\\{\\\\rtf)|^(?s).{0,400}[\\x01-\\x07]");
    }

    boolean hasStatBlock() {
        return !isBinary()
                && !isJson()
                && !isXml()
                && !root().equals("html")
                && has("Armou?r\\s*Class|\\bAC(?![a-z])")
                && has("Hit\\s*Points|\\bHP(?![a-z])");
    }

    boolean has(String pattern) {
        return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(text).find();
    }
}
