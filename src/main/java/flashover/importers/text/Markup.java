package flashover.importers.text;

import static flashover.importers.text.Patterns.is;
import static flashover.importers.text.Patterns.matcher;
import static flashover.importers.text.Patterns.replace;
import static flashover.importers.text.Patterns.start;
import static flashover.importers.text.Patterns.starts;

import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Takes Markdown, Homebrewery's braces, HTML and a PDF's typography out of pasted lines, and notes what they told of the layout. */
final class Markup {
    static final int LONGEST_LINE = 20_000;
    private static final String TAGS =
            "a|b|i|u|p|em|br|hr|h[1-6]|div|span|img|strong|sup|sub|small|big|font|center|ul|ol|li|table|thead|tbody|tr|td|th|section|blockquote";

    private Markup() {}

    static List<PastedLine> lines(List<String> pasted) {
        List<PastedLine> lines = new ArrayList<>();
        // For each pair of braces that is open, whether it is a monster's.
        Deque<Boolean> braces = new ArrayDeque<>();
        int monsters = 0;
        boolean gap = true;
        boolean quoted = false;
        List<String> visible = withoutComments(pasted);
        for (int number = 0; number < visible.size(); number++) {
            // An embedded picture or a terminal's colours are no part of the words.
            String raw = replace("base64,[\\w+/=]++|\\e\\[[\\d;]{0,20}m", visible.get(number), "");
            if (raw.length() > LONGEST_LINE) {
                throw new IllegalArgumentException(
                        "Line %d is longer than the limit of %,d characters.".formatted(number + 1, LONGEST_LINE));
            }
            String text = typography(raw);
            quoted = text.startsWith(">") || (quoted && !text.isEmpty() && !text.startsWith("#"));
            boolean framed = quoted || monsters > 0;
            Matcher brace = matcher("\\{\\{([\\w,:#%.=-]{0,200}+)|\\}\\}", text);
            while (brace.find()) {
                if (brace.group(1) != null) {
                    braces.push(brace.group(1).contains("monster"));
                    monsters += braces.element() ? 1 : 0;
                } else if (!braces.isEmpty() && braces.pop()) {
                    monsters--;
                }
            }
            text = starts("\\{\\{(?:footnote|pageNumber|artist|watermark)", text) ? "" : brace.replaceAll("");
            int indent = quoted ? 0 : raw.length() - raw.stripLeading().length();
            for (String part :
                    replace("<br ?/?>|</(?:p|h[1-6]|li)>", text, "\n").split("\n", 0)) {
                PastedLine line = line(number, part, indent, gap, framed);
                gap = line == null;
                if (line != null) {
                    lines.add(line);
                }
            }
        }
        return lines;
    }

    private static @Nullable PastedLine line(int number, String marked, int indent, boolean gap, boolean framed) {
        String text = replace("<div class=.(?:footnote|pageLetter|pageNumber)[^<]{0,200}", marked, "");
        text = replace(
                "</?(?:" + TAGS
                        + ")\\b[^<>]{0,2000}+>|!\\[[^\\]\\[]{0,200}+\\]\\([^()]{0,2000}+\\)(?: ?\\{[^{}]{0,500}+\\})?",
                replace("</?(?:b|strong)>", text, "**"),
                "");
        text = replace("\\[([^\\]\\[]{0,200}+)\\]\\((?:[^()]{0,2000}+(?:\\([^()]{0,100}+\\))?){1,2}\\)", text, "$1");
        text = replace(
                "\\[rollable\\]([^;\\[]{0,60}+)[^\\[]{0,300}+\\[/rollable\\]|\\[/?(?:condition|spell|skill|sense|action|item|monster|rule)s?\\]",
                text,
                "$1");
        text = typography(StringEscapeUtils.unescapeHtml4(replace("&#\\d{7,}+;|&#x\\p{XDigit}{6,}+;", text, "")));
        text = replace("^[> ]+|\\\\(?:page|column)\\w*+|^```.*|\\\\$", text, "").strip();
        if (is("[-_*:|= ]*", text) && !text.equals("-")) {
            return null;
        }
        boolean heading = starts("#{1,6}(?: |(?=\\p{L}))", text);
        text = replace("^#{1,6} ?(?=\\D)| #{1,6}$|^[-*+] (?=[*_]{2})", text, "");
        text = starts("[-*+•] ", text) && Field.startOf(text.substring(2)) != null ? text.substring(2) : text;
        Matcher bold = start("(?:\\*\\*|__|_\\*\\*|\\*__)[*_]? ?([^*_]{1,130}+)[*_]{1,3}", text);
        String name = bold == null ? "" : bold.group(1).strip();
        if (bold != null) {
            String rest = replace("\\*|(?<![\\p{L}\\d])_|_(?![\\p{L}\\d])", text.substring(bold.end()), "")
                    .strip();
            text = name + (starts("[.:,]|$", rest) && !rest.startsWith("::") ? "" : " ") + rest;
        }
        for (int depth = 0; depth < 2; depth++) {
            text = replace("(?<![\\w*])([*_]{1,3})(?=[^\\s,])([^*_]{1,500}+)(?:(?<=\\S)|(?<=: ))[*_]{1,3}", text, "$2");
        }
        text = typography(replace("\\\\(?=[-+*.()\\[\\]])", text.startsWith("|") ? text.replace('|', ' ') : text, ""));
        return text.isEmpty()
                ? null
                : new PastedLine(number, text, indent, Math.min(name.length(), text.length()), heading, gap, framed);
    }

    /** One kind of space and of hyphen, and no ligatures or invisible characters. */
    private static String typography(String text) {
        String plain = replace(
                "-?\\u00AD?[\\u2010\\u2011]{1,2}|[\\u2012\\u2212]|\\u00AD$|(?:–|(?<![-\\w])--)(?= ?\\d)|(?<=[ |(])—(?=\\d)",
                text,
                "-");
        plain = matcher("[\\uFB00-\\uFB06]", plain)
                .replaceAll(it -> Normalizer.normalize(it.group(), Normalizer.Form.NFKC));
        return replace("[\\s\\h\\p{Cntrl}]+", replace("[\\u00AD\\u200B\\u2060\\uFEFF]", plain, ""), " ")
                .strip();
    }

    /** Comments and style sheets can run over many lines. */
    private static List<String> withoutComments(List<String> pasted) {
        List<String> visible = new ArrayList<>();
        String end = null;
        for (String line : pasted) {
            StringBuilder kept = new StringBuilder();
            Matcher mark = matcher("<!--|-->|<style\\b|</style>", line);
            int from = 0;
            while (mark.find()) {
                if (end == null && starts("<[!s]", mark.group())) {
                    kept.append(line, from, mark.start());
                    end = mark.group().equals("<!--") ? "-->" : "</style>";
                } else if (mark.group().equalsIgnoreCase(end)) {
                    from = mark.end();
                    end = null;
                }
            }
            visible.add(end == null ? kept + line.substring(from) : kept.toString());
        }
        return visible;
    }
}
