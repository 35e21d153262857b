package flashover.importers.text;

import static flashover.importers.text.Patterns.has;
import static flashover.importers.text.Patterns.is;
import static flashover.importers.text.Patterns.replace;
import static flashover.importers.text.Patterns.starts;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Joins the wrapped lines below a stat block's head into headings and paragraphs. */
final class Paragraphs {
    enum Kind {
        /** "Actions", or another heading that stat blocks have. */
        SECTION,
        /** Any other heading, or a few words on a line of their own. */
        TITLE,
        NAMED,
        /** Indented, or an item of a list, so surely a part of the feature above it. */
        CONTINUED,
        PLAIN
    }

    /** The {@code text} of one that is {@link Kind#NAMED} comes after its name. {@code last} is its last line. */
    record Paragraph(Kind kind, String name, String text, PastedLine last) {
        String whole() {
            return (name.isEmpty() ? text : name + ". " + text).strip();
        }
    }

    static final String SECTION =
            "(?:special )?(?:traits?|abilities|features)|(?:(?:bonus|legendary|mythic|villain|lair) ?)?a ?ctions?|r ?eactions?|regional effects";
    static final String HEADING = "(?:" + SECTION + ")(?: \\([^()]{1,30}\\))?:?";
    private static final String ITEM = "[-•*·] |\\d\\d?(?:-\\d\\d?)?[.:] (?-i:\\p{Lu})[\\p{L} ]{2,30}\\.";
    private static final String FOOTNOTE = "\\* ?(?-i:\\p{Lu})";
    /** No page has lines as long as this, so such text has a line to a paragraph. */
    private static final int UNWRAPPED = 160;

    private final List<PastedLine> lines;
    private final List<Paragraph> paragraphs = new ArrayList<>();
    private final int width;
    private final boolean namesInBold;
    /** Some PDFs put a blank line after every line, where it means nothing. */
    private final boolean spaced;

    private int indent;

    private Paragraphs(List<PastedLine> lines) {
        this.lines = lines;
        // A line has surely been wrapped if the next starts in lower case.
        width = IntStream.range(1, lines.size())
                .filter(at -> starts("(?-i)\\p{Ll}", lines.get(at).text()))
                .map(at -> lines.get(at - 1).text().length())
                .max()
                .orElseGet(() ->
                        lines.stream().mapToInt(it -> it.text().length()).max().orElse(0));
        namesInBold = lines.stream()
                .anyMatch(it -> it.bold() > 0
                        && (it.framed()
                                || starts(
                                        ".{0,3}" + FeatureName.ATTACK, it.text().substring(it.bold()))));
        spaced = lines.stream().allMatch(PastedLine::gap)
                && width < UNWRAPPED
                && lines.stream().anyMatch(it -> starts("(?-i)\\p{Ll}", it.text()));
    }

    static List<Paragraph> of(List<PastedLine> lines) {
        Paragraphs reader = new Paragraphs(lines);
        for (int at = 0; at < lines.size(); ) {
            at = reader.read(at);
        }
        return reader.paragraphs;
    }

    /** Returns the place of the next line to read. */
    private int read(int at) {
        PastedLine line = lines.get(at);
        String text = line.text();
        Paragraph open = paragraphs.isEmpty() ? null : paragraphs.get(paragraphs.size() - 1);
        boolean fresh = open == null || open.kind() == Kind.SECTION || open.kind() == Kind.TITLE;
        String before = open == null || fresh ? "" : open.text();
        String end = before.substring(Math.max(0, before.length() - 20));
        boolean finished = fresh || has("[.!?:][\"”’')]?$", end);
        boolean dangling = !fresh && has("(?:[,;(-]|\\b(?:the|an?|of|or|and|to|its|with|uses?|casts?))$", end);
        boolean broken = fresh || (line.gap() && !spaced) || endsEarly(at - 1);
        boolean mayStart = finished || (broken && !dangling && !before.isEmpty());
        if (is(HEADING, text) && (mayStart || line.heading() || (!dangling && starts("(?-i)\\p{Lu}", text)))) {
            return add(Kind.SECTION, "", text, at);
        }
        if (line.heading()) {
            return add(Kind.TITLE, "", text, at);
        }
        String ahead = ahead(at);
        boolean listed = starts(FeatureName.SPELL_LIST, ahead);
        if (!fresh
                && (listed
                        || starts(FOOTNOTE, text)
                        || (mayStart
                                && (starts(ITEM, ahead)
                                        || (finished
                                                && line.indent() > indent + 1
                                                && line.bold() == 0
                                                && !starts(FeatureName.LABEL, ahead)))))) {
            return add(Kind.CONTINUED, "", listed ? replace("^[-•*·] ?", text, "") : text, at);
        }
        if (line.bold() > 0
                && (mayStart || line.gap())
                && !starts(FeatureName.LABEL, text)
                && !FeatureName.bold(line).name().isEmpty()) {
            FeatureName bold = FeatureName.bold(line);
            return add(Kind.NAMED, bold.name(), bold.text(), at);
        }
        FeatureName named = FeatureName.of(ahead);
        boolean inList = open != null && starts(FeatureName.SPELL_LIST, open.text()) && !dangling;
        if (named != null
                && (named.sure()
                        ? !dangling && (mayStart || FeatureName.of(text) != null)
                        : (mayStart || (inList && FeatureName.of(text) != null)) && isName(named, at, fresh, broken))) {
            // The name can be wrapped, so take as many lines as it runs over.
            int last = at;
            String taken = text;
            while (taken.length() < ahead.length() - named.text().length() - 1) {
                taken = SplitWords.join(taken, lines.get(++last).text());
            }
            indent = line.indent();
            return add(
                    Kind.NAMED,
                    named.name(),
                    taken.substring(Math.min(
                            taken.length(), ahead.length() - named.text().length())),
                    last);
        }
        if (mayStart && broken && isTitle(at)) {
            return add(Kind.TITLE, "", text, at);
        }
        if (open == null
                || fresh
                || (!before.isEmpty()
                        && mayStart
                        && broken
                        && !starts(FeatureName.LABEL + "|(?-i:\\p{Ll})|[\\d(+]", ahead))) {
            return add(Kind.PLAIN, "", text, at);
        }
        paragraphs.set(
                paragraphs.size() - 1,
                new Paragraph(open.kind(), open.name(), before.isEmpty() ? text : SplitWords.join(before, text), line));
        return at + 1;
    }

    /** Whether a few words and a full stop are a name, and not a short sentence that a wrapped line happens to start with. */
    private boolean isName(FeatureName named, int at, boolean fresh, boolean broken) {
        boolean titled = !has("(?-i) \\p{Ll}{4}", replace("\\(.*", named.name(), ""));
        boolean hasText = !named.text().isEmpty()
                || (at + 1 < lines.size()
                        && !is(HEADING, lines.get(at + 1).text())
                        && FeatureName.of(lines.get(at + 1).text()) == null);
        return hasText && (fresh || ((broken || titled) && (!namesInBold || (titled && broken))));
    }

    private boolean isTitle(int at) {
        String text = lines.get(at).text();
        FeatureName name = FeatureName.of(text + ".");
        boolean alone = at + 1 == lines.size()
                || ((endsEarly(at) || lines.get(at + 1).gap())
                        && !starts("(?-i)[\\p{Ll}(]", lines.get(at + 1).text()));
        return alone && name != null && name.text().isEmpty() && !has("[.:!?,]$", text);
    }

    /** The line and those that it wraps on to, as far as a name can run. */
    private String ahead(int at) {
        String text = lines.get(at).text();
        for (int next = at + 1; next < lines.size() && text.length() < 150; next++) {
            if ((lines.get(next).gap() && !spaced)
                    || (endsEarly(next - 1) && !has("\\([^()]*+$", text))
                    || is(HEADING, lines.get(next).text())) {
                break;
            }
            text = SplitWords.join(text, lines.get(next).text());
        }
        return text;
    }

    /** Whether the next line's first word would have fitted on this one. Letters differ in width, so it has to fit with room to spare. */
    private boolean endsEarly(int at) {
        int length = lines.get(at).text().length()
                + 1
                + StringUtils.substringBefore(lines.get(at + 1).text(), " ").length();
        return length < width * 0.8 || Math.max(width, length) >= UNWRAPPED;
    }

    private int add(Kind kind, String name, String text, int at) {
        if (kind == Kind.SECTION || kind == Kind.PLAIN) {
            indent = lines.get(at).indent();
        }
        paragraphs.add(new Paragraph(kind, name, text.strip(), lines.get(at)));
        return at + 1;
    }
}
