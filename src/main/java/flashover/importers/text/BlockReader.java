package flashover.importers.text;

import static flashover.importers.text.Patterns.has;
import static flashover.importers.text.Patterns.is;
import static flashover.importers.text.Patterns.matcher;
import static flashover.importers.text.Patterns.quoted;
import static flashover.importers.text.Patterns.starts;

import flashover.common.Graphemes;
import flashover.importers.ImportedCreature;
import flashover.importers.ImportedCreature.Doubt;
import flashover.rules.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Reads one stat block: parts its head from its features, and both from the page around them. */
final class BlockReader {
    private static final int MOST_LINES = 1000;
    private static final int LONGEST_BLOCK = 100_000;
    /** Lines that a PDF's columns can put after the features, and that no sentence starts like. */
    static final String STRAY_FIELD =
            "(?:challenge|CR):? [\\d/]{1,4}(?: \\([^()]{0,9}XP[^()]{0,50}\\)|(?-i: \\p{Lu}\\p{Ll}+))?|[\\d,]{1,7} XP|proficiency bonus:? \\+\\d";
    /** A page's number, alone or with a chapter's name in capitals. */
    private static final String PAGE_NUMBER = "(?-i)\\d{1,3}(?: [\\p{Lu}|:'’& ]{5,60})?|[\\p{Lu}|:'’& ]{5,60} \\d{1,3}";

    private BlockReader() {}

    /** {@code lines} run from the one after the name to the next block, or to the end. */
    static ImportedCreature read(@Nullable PastedLine title, List<PastedLine> lines, List<String> pasted) {
        List<Doubt> doubts = new ArrayList<>();
        String name = name(title, doubts);
        List<PastedLine> block = withinLimits(withoutFooters(withinFrame(lines, doubts), doubts), doubts);
        int headEnd = headEnd(block);
        List<PastedLine> head = new ArrayList<>(block.subList(0, headEnd));
        List<PastedLine> body = new ArrayList<>();
        for (PastedLine line : block.subList(headEnd, block.size())) {
            if (is(STRAY_FIELD, line.text())
                    && (has("CR|challenge|proficiency", line.text())
                            || (!head.isEmpty()
                                    && starts("CR", head.get(head.size() - 1).text())))) {
                head.add(line);
            } else if (!is(PAGE_NUMBER, line.text())) {
                body.add(line);
                if (starts("(?:hit points|HP):? \\w{1,4} ?\\(\\d+d", line.text())) {
                    doubts.add(new Doubt(
                            "",
                            quoted(line.text())
                                    + " seems to belong to another stat block, whose start could not be read."));
                }
            } else if (!line.equals(block.get(block.size() - 1))) {
                doubts.add(new Doubt("", quoted(line.text()) + " is taken as a page number, and left out."));
            }
        }
        HeadReader numbers = new HeadReader(name, doubts);
        numbers.read(head);
        FeatureReader features = new FeatureReader(doubts);
        PastedLine last = features.read(body);
        int from = (title == null ? lines.get(0) : title).number();
        int to = head.stream().mapToInt(PastedLine::number).reduce(last == null ? from : last.number(), Math::max);
        return new ImportedCreature(numbers.entry(features), String.join("\n", pasted.subList(from, to + 1)), doubts);
    }

    private static String name(@Nullable PastedLine title, List<Doubt> doubts) {
        if (title == null) {
            doubts.add(new Doubt("Name", "No name was found above its size and type."));
            return "Unnamed monster";
        }
        if (title.text().length() > Sheet.LONGEST_NAME) {
            doubts.add(new Doubt("Name", "It is cut to " + Sheet.LONGEST_NAME + " characters."));
        }
        return Graphemes.abbreviate(title.text(), Sheet.LONGEST_NAME);
    }

    private static List<PastedLine> withinLimits(List<PastedLine> lines, List<Doubt> doubts) {
        int length = 0;
        for (int at = 0; at < lines.size(); at++) {
            length += lines.get(at).text().length();
            if (at == MOST_LINES || length > LONGEST_BLOCK) {
                doubts.add(new Doubt(
                        "",
                        "The text from " + quoted(lines.get(at).text())
                                + " on is past the limit for one stat block, and is left out."));
                return lines.subList(0, at);
            }
        }
        return lines;
    }

    /** A block in Markdown ends with its frame, unless it goes on in a second frame that starts with a section. */
    private static List<PastedLine> withinFrame(List<PastedLine> lines, List<Doubt> doubts) {
        if (!lines.get(0).framed()) {
            return lines;
        }
        List<PastedLine> kept = new ArrayList<>();
        boolean inside = true;
        for (PastedLine line : lines) {
            inside = line.framed() && (is(Paragraphs.HEADING, line.text()) || inside);
            if (inside) {
                kept.add(line);
            } else if ((line.bold() > 0 && has(FeatureName.ATTACK, line.text()))
                    || (line.heading() && is(Paragraphs.HEADING, line.text()))) {
                doubts.add(new Doubt("", quoted(line.text()) + " is outside the stat block's frame, and is left out."));
            }
        }
        return kept;
    }

    private static List<PastedLine> withoutFooters(List<PastedLine> lines, List<Doubt> doubts) {
        List<PastedLine> kept = new ArrayList<>();
        List<Doubt> pending = new ArrayList<>();
        for (PastedLine line : lines) {
            if (line.footer()) {
                pending.add(new Doubt("", quoted(line.text()) + " is taken as a page's footer, and left out."));
            } else {
                doubts.addAll(pending);
                pending.clear();
                kept.add(line);
            }
        }
        return kept;
    }

    /** The head ends at a section or a feature's name, or at the first line after the challenge that is not a field. */
    private static int headEnd(List<PastedLine> block) {
        boolean closed = false;
        boolean inOther = false;
        Field field = null;
        for (int at = 0; at < block.size(); at++) {
            PastedLine line = block.get(at);
            String text = line.text();
            String ahead =
                    at + 1 < block.size() ? text + " " + block.get(at + 1).text() : text;
            Field starts = Field.startOf(ahead);
            boolean other = is(HeadReader.OTHER_LINE, text);
            inOther = (other && starts == null) || (inOther && !line.gap());
            if (is(Paragraphs.HEADING, text)
                    && Field.startOf(at + 1 < block.size() ? block.get(at + 1).text() : "") == null) {
                return at;
            }
            if (at > 0 && !other && !inOther) {
                FeatureName named = line.bold() > 0
                                && has(
                                        "[.!?]$",
                                        text.substring(0, Math.min(text.length(), line.bold() + 1))
                                                .strip())
                        ? FeatureName.bold(line)
                        : FeatureName.of(text);
                boolean feature = named != null
                        && !named.text().isEmpty()
                        && text.charAt(Math.min(text.length() - 1, named.name().length())) != ':'
                        && !has("(?:,|\\band)$", block.get(at - 1).text());
                boolean wrapped = closed && field == Field.CHALLENGE && starts("\\(|XP|PB|\\d[\\d,]* XP", text);
                if (starts == null
                        ? feature || (closed && !wrapped)
                        : named != null && feature && (closed || named.sure())) {
                    return at;
                }
            }
            for (Matcher heading = matcher(Field.ANY, text); heading.find(); ) {
                field = Field.of(heading);
            }
            boolean last = field == Field.CHALLENGE || field == Field.PROFICIENCY;
            closed = last && has("[\\d)]$", text) && !has("\\([^()]*+$", text);
        }
        return block.size();
    }
}
