package flashover.importers.text;

import static flashover.importers.text.Patterns.has;
import static flashover.importers.text.Patterns.is;
import static flashover.importers.text.Patterns.replace;
import static flashover.importers.text.Patterns.split;
import static flashover.importers.text.Patterns.starts;
import static flashover.importers.text.Patterns.whole;

import flashover.importers.ImportedCreature;
import flashover.rules.MonsterEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Stat blocks as text: pasted from a PDF, a web page, Homebrewery or GM Binder in either edition's layout, or printed to be changed. */
public final class StatBlockText {
    public static final int LONGEST = 2_000_000;
    public static final int MOST_LINES = 100_000;
    public static final int MOST_BLOCKS = 1000;
    private static final String SIZE_AND_TYPE = StatBlockLines.SIZE + "\\b(?! or smaller creature)[^.:]{0,150}";
    private static final String RUN_ON = "(.{1,60}?) (" + StatBlockLines.SIZE + " (?:or \\w+ )?(?:swarm|"
            + StatBlockLines.KIND + ")\\b.{0,100}? (?:armou?r class|AC):? ?\\d.*)";

    private StatBlockText() {}

    /** Every stat block in the text, in order. Throws IllegalArgumentException if there is none, or if the text is past a limit. */
    public static List<ImportedCreature> read(String text) {
        if (text.length() > LONGEST) {
            throw new IllegalArgumentException(
                    "That is more than the limit of %,d characters. Paste fewer stat blocks at a time."
                            .formatted(LONGEST));
        }
        // The 2014 SRD's PDF has a tab and a carriage return between words.
        List<String> pasted = List.of(replace("\\t\\r(?!\\n)", text, " ").split("\\R"));
        if (pasted.size() > MOST_LINES) {
            throw new IllegalArgumentException(
                    "That is more than the limit of %,d lines. Paste fewer stat blocks at a time."
                            .formatted(MOST_LINES));
        }
        List<PastedLine> lines = Markup.lines(pasted).stream()
                .map(it -> it.bold() > 0 ? it : it.withText(SplitWords.mend(it.text())))
                .flatMap(StatBlockText::unjoined)
                .toList();
        List<Integer> starts = blockStarts(lines);
        if (starts.isEmpty()) {
            throw new IllegalArgumentException(
                    "No stat block was found. One starts with a name, then a line such as \"Medium humanoid, neutral\", then its Armor Class and Hit Points.");
        }
        if (starts.size() > MOST_BLOCKS) {
            throw new IllegalArgumentException(
                    "That is more than the limit of %,d stat blocks. Paste fewer at a time.".formatted(MOST_BLOCKS));
        }
        List<ImportedCreature> creatures = new ArrayList<>();
        for (int block = 0; block < starts.size(); block++) {
            int start = starts.get(block);
            int title = title(lines, block == 0 ? -1 : starts.get(block - 1), start);
            int end = block + 1 == starts.size() ? lines.size() : title(lines, start, starts.get(block + 1));
            Stream<PastedLine> above =
                    lines.subList(title, start).stream().skip(1).filter(it -> is(BlockReader.STRAY_FIELD, it.text()));
            creatures.add(BlockReader.read(
                    title == start ? null : lines.get(title),
                    Stream.concat(lines.subList(start, end).stream(), above).toList(),
                    pasted));
        }
        return List.copyOf(creatures);
    }

    /** Plain text that {@link #read} reads back the same, but for the entry's ids. */
    public static String print(MonsterEntry entry) {
        return StatBlockPrinter.print(entry);
    }

    /** The places of the lines that follow the names: a size and type above the first field or, if that is missing, the Armor Class. */
    private static List<Integer> blockStarts(List<PastedLine> lines) {
        List<Integer> starts = new ArrayList<>();
        boolean hasArmor = true;
        for (int at = 0; at < lines.size(); at++) {
            String text = lines.get(at).text();
            if (isSizeAndType(lines, at)) {
                starts.add(at);
                hasArmor = has(Field.ARMOR_CLASS.pattern, text);
            } else if (starts(Field.ARMOR_CLASS.pattern, text)) {
                if (hasArmor && !has("\\. |\\.$", replace("ft\\.", text, "")) && isAboveHitPoints(lines, at)) {
                    boolean typed = at > 1
                            && has(
                                    "\\b" + StatBlockLines.KIND
                                            + "\\b[^,]{0,40},|, (?:any|unaligned|lawful|neutral|chaotic)",
                                    lines.get(at - 1).text());
                    starts.add(typed && !starts.contains(at - 1) ? at - 1 : at);
                }
                hasArmor = true;
            }
        }
        return starts;
    }

    private static boolean isAboveHitPoints(List<PastedLine> lines, int at) {
        return has("(?-i: HP| Hit Points) \\d+ ?\\(.{0,60} speed", lines.get(at).text())
                || lines.subList(at + 1, Math.min(lines.size(), at + 4)).stream()
                        .anyMatch(it -> starts(Field.HIT_POINTS.pattern, it.text()));
    }

    private static boolean isSizeAndType(List<PastedLine> lines, int at) {
        String text = lines.get(at).text();
        if (!starts(StatBlockLines.SIZE, text)) {
            return false;
        }
        if (starts(SIZE_AND_TYPE + " (?:armou?r class|AC):? ?\\d.* (?:hit points|HP):? ?\\d", text)
                || (is(SIZE_AND_TYPE + " (?:armou?r class|AC):? ?\\d[^.]*", text) && isAboveHitPoints(lines, at))) {
            return true;
        }
        if (!is(SIZE_AND_TYPE + "\\.?", text)
                || (at > 0
                        && has(
                                "(?-i)^(?:Tiny|Small|Medium) .*\\bof$",
                                lines.get(at - 1).text()))) {
            return false;
        }
        for (int next = at + 1; next < Math.min(lines.size(), at + 5); next++) {
            String below = lines.get(next).text();
            Field field = Field.startOf(
                    next + 1 < lines.size() ? below + " " + lines.get(next + 1).text() : below);
            if (field != null) {
                return (field.compareTo(Field.SCORES) <= 0 && starts("(?-i)\\p{Lu}", below))
                        || field == Field.ARMOR_CLASS
                        || field == Field.SIDE
                        || field == Field.CHALLENGE;
            }
            boolean wrapped = has("\\bof$", lines.get(next - 1).text());
            if ((!wrapped && starts(StatBlockLines.SIZE + "\\b", below))
                    || (below.endsWith(".") && !lines.get(next).footer())) {
                return false;
            }
        }
        return false;
    }

    /** The place of the name above a block's start, or the start itself if there is no name. */
    private static int title(List<PastedLine> lines, int previousStart, int start) {
        int at = start - 1;
        while (at > previousStart
                && (lines.get(at).footer()
                        || (is(
                                        "\\d{1,3}|legacy|.*legacy content.*|this doesn't reflect the latest.*|learn more|"
                                                + BlockReader.STRAY_FIELD,
                                        lines.get(at).text())
                                && at - 1 > previousStart))) {
            at--;
        }
        return at > previousStart
                        && (at == 0
                                || lines.get(at).heading()
                                || !is(
                                        "(?:.{40,}|(?-i:\\p{Ll}).*)\\.",
                                        lines.get(at).text()))
                ? at
                : start;
    }

    /** Parts a line on which a PDF has run the name into the fields, or one feature into the next. */
    private static Stream<PastedLine> unjoined(PastedLine line) {
        String name =
                "(?-i:\\p{Lu}[\\p{L}'’-]{1,20}(?: (?:of |the |and ){0,2}\\p{Lu}[\\p{L}'’-]{1,20}){0,3})(?: \\([^()]{1,60}\\))?\\. ";
        String section =
                "(?-i:Traits|(?:Bonus |Legendary )?Actions|Reactions|TRAITS|(?:BONUS |LEGENDARY )?ACTIONS|REACTIONS)";
        String text = line.text();
        if (line.bold() > 0 || !has("\\. |\\d", text)) {
            return Stream.of(line);
        }
        Matcher whole =
                starts(StatBlockLines.SIZE + " (?:or \\w+ )?(?:swarm|" + StatBlockLines.KIND + ")\\b[^,]{0,40},", text)
                        ? null
                        : whole(RUN_ON, text);
        text = whole == null ? text : whole.group(1) + "\n" + whole.group(2);
        text = replace(
                "(?:^|(?<=[.)\\d]) )(" + section + ") (?=" + name
                        + "|(?-i:The .{1,40} can take|Legendary Action Uses))",
                text,
                "\n$1\n");
        // Where the whole block is on one line, any name starts a feature. Elsewhere only an attack's does.
        String feature = name + (whole == null ? FeatureName.ATTACK : "(?-i:\\p{Lu})");
        text = replace("(?<=[a-z)]\\.) (?=" + feature + ")|(?<=XP\\)|PB \\+\\d\\)) (?=" + name + ")", text, "\n");
        return text.equals(line.text())
                ? Stream.of(line)
                : split("\n", text).stream().map(line::piece);
    }
}
