package flashover.importers.text;

import static flashover.importers.text.Patterns.find;
import static flashover.importers.text.Patterns.has;
import static flashover.importers.text.Patterns.is;
import static flashover.importers.text.Patterns.quoted;
import static flashover.importers.text.Patterns.replace;
import static flashover.importers.text.Patterns.split;
import static flashover.importers.text.Patterns.starts;

import flashover.common.Graphemes;
import flashover.importers.ImportedCreature.Doubt;
import flashover.importers.text.Paragraphs.Kind;
import flashover.importers.text.Paragraphs.Paragraph;
import flashover.rules.Feature.Section;
import flashover.rules.MonsterEntry.Printed;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;

/** Sorts the paragraphs of one stat block into its traits, actions and so on, and finds where the block gives way to lore. */
final class FeatureReader {
    private static final int LONGEST_TEXT = 5000;
    private static final int LONGEST_NAME = 120;
    private static final String RULES =
            "\\bDC ?\\d|\\dd\\d|\\d (?:feet|ft|round|minute|hour)|\\b(?:this (?:attack|effect|way)|target|hit points?|saving throw|damage|(?:its|next|each) turn|action|advantage|disadvantage|condition)\\b";
    private static final String LEGENDARY_RULES =
            "(?:.* can take \\w+ legendary actions?|only one legendary|it can take only one|.* regains (?:all )?(?:spent|expended)|legendary action uses|immediately after another).*";

    private final List<Doubt> doubts;
    private final Map<Section, List<Printed>> features = new EnumMap<>(Section.class);
    private Section section = Section.TRAIT;
    /** The heading to name a paragraph after, until the section has a feature. */
    private @Nullable String heading = "Note";
    /** Under "Lair Actions" and the like, everything is one trait. */
    private boolean aside;

    private @Nullable Integer legendaryUses;
    private @Nullable String legendaryLine;

    FeatureReader(List<Doubt> doubts) {
        this.doubts = doubts;
        Stream.of(Section.values()).forEach(it -> features.put(it, new ArrayList<>()));
    }

    /** Returns the last line that belongs to the block, if any does. */
    @Nullable
    PastedLine read(List<PastedLine> lines) {
        List<Paragraph> paragraphs = Paragraphs.of(lines);
        int lastOfRules = IntStream.range(0, paragraphs.size())
                .filter(at -> paragraphs.get(at).kind() == Kind.SECTION
                        || starts(FeatureName.ATTACK, paragraphs.get(at).text())
                        || has(
                                "\\((?:recharge|costs|\\d/day)",
                                paragraphs.get(at).name()))
                .max()
                .orElse(-1);
        PastedLine last = null;
        boolean inLore = false;
        for (int at = 0; at < paragraphs.size(); at++) {
            Paragraph paragraph = paragraphs.get(at);
            Paragraph next = at + 1 < paragraphs.size() ? paragraphs.get(at + 1) : null;
            boolean namesNext = paragraph.kind() == Kind.TITLE
                    && next != null
                    && next.kind() == Kind.PLAIN
                    && !is("description|habitat.*|lore", paragraph.text())
                    && (heading != null || paragraph.last().framed() || has(RULES, next.text()));
            inLore = (paragraph.kind() == Kind.TITLE && !namesNext) || (inLore && paragraph.kind() == Kind.PLAIN);
            if (namesNext && next != null) {
                named(paragraph.text(), next.text());
                at++;
            } else if (at > lastOfRules && isLore(paragraph)) {
                doubts.add(new Doubt(
                        "", "The text from " + quoted(paragraph.whole()) + " on is taken as lore, and left out."));
                break;
            } else if (inLore) {
                doubts.add(new Doubt("", quoted(paragraph.whole()) + " is taken as lore, and left out."));
            } else {
                read(paragraph);
            }
            last = paragraphs.get(at).last();
        }
        features.values().forEach(list -> list.forEach(it -> PrintedDice.check(it.name(), it.text(), doubts)));
        if (legendaryUses == null && !in(Section.LEGENDARY).isEmpty()) {
            legendaryUses = 3;
            doubts.add(new Doubt(
                    "Legendary Actions", "It doesn't say how many it can take in a round, so that is taken as 3."));
        }
        return last;
    }

    private boolean isLore(Paragraph paragraph) {
        return !paragraph.last().framed()
                && (paragraph.kind() == Kind.TITLE
                        || (paragraph.kind() == Kind.PLAIN
                                && heading == null
                                && !aside
                                && !has(RULES, paragraph.text())));
    }

    private void read(Paragraph paragraph) {
        if (paragraph.kind() == Kind.SECTION) {
            section(paragraph.text());

        } else if (paragraph.kind() == Kind.NAMED && !aside && !starts("legendary action uses", paragraph.name())) {
            named(paragraph.name(), paragraph.text());
        } else if (heading == null) {
            append(usualWording(paragraph.whole()));
        } else if (starts("legendary", heading) && has("legendary action", paragraph.whole())) {
            legendaryRules(paragraph.name().isEmpty() ? paragraph.text() : paragraph.name() + ": " + paragraph.text());
        } else {
            doubts.add(new Doubt(
                    heading,
                    aside
                            ? "They are kept as a trait, for you to run."
                            : quoted(paragraph.whole()) + " has no name, so it is kept under this one."));
            add(heading, paragraph.whole());
        }
    }

    private void section(String title) {
        heading = WordUtils.capitalizeFully(StringUtils.stripEnd(title, ":"));
        aside = starts("lair|regional", title);
        if (aside || !has("ction", title)) {
            section = Section.TRAIT;
        } else if (starts("legendary|mythic|villain", title)) {
            section = Section.LEGENDARY;
        } else {
            section = starts("bonus", title)
                    ? Section.BONUS_ACTION
                    : starts("r", title) ? Section.REACTION : Section.ACTION;
        }
        Matcher uses = find("\\(([1-9])\\b", title);
        if (section == Section.LEGENDARY && uses != null) {
            legendaryUses = Integer.valueOf(uses.group(1));
        }
        if (starts("mythic|villain", title)) {
            doubts.add(new Doubt(
                    heading, "They are kept among the legendary actions. When they can be used is left to you."));
        }
    }

    private void legendaryRules(String text) {
        List<String> numbers = List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine");
        Matcher uses = find(
                "(?:uses:|can take(?: up to)?) ?([1-9]|" + String.join("|", numbers) + ")\\b( ?\\([^()]{1,40}\\))?",
                text);
        if (uses != null && legendaryUses == null) {
            int word = numbers.indexOf(uses.group(1).toLowerCase(Locale.ROOT));
            legendaryUses = word < 0 ? Integer.parseInt(uses.group(1)) : word + 1;
            legendaryLine = uses.group(2) == null ? null : legendaryUses + uses.group(2);
        }
        split("(?<=\\.) ", text).stream()
                .filter(it -> !is(LEGENDARY_RULES, it))
                .forEach(it -> doubts.add(new Doubt("Legendary Actions", quoted(it) + " is left out.")));
    }

    private void named(String name, String text) {
        if (heading == null && isOption(name)) {
            append(name + ". " + usualWording(text));
        } else {
            add(name, usualWording(text));
        }
    }

    /** Puts back the colons and spaces that go missing, and unwraps damage that has no average before its brackets, as Roll20 prints it. */
    private static String usualWording(String text) {
        String mended = replace("(?-i)(?<=[.,] )(Hit|Failure|Success)[.;]? (?=\\(?\\d|Half)", text, "$1: ");
        mended = replace(
                "((?:weapon|spell|melee|ranged) attack(?: roll)?)[.,]? ?(?=[-+] ?\\d{1,2}(?: to hit|,))|(?-i:(Saving Throw)) (?=DC)",
                mended,
                "$1$2: ");
        mended = replace("(?-i)\\bDC(?=\\d)", mended, "DC ");
        return replace("(?<=hit: |plus )\\((" + PrintedDice.DICE + ")\\)", mended, "$1");
    }

    /** "Fire Breath" after "Breath Weapons" is one of its options, and so is each flaw after "The vampire has the following flaws:". */
    private boolean isOption(String name) {
        Printed above = lastFeature();
        String opening = StringUtils.substringBefore(above.text(), "\n");
        if (name.contains("(") || has(FeatureName.SPELL_LIST, above.text())) {
            return false;
        }
        boolean related = !has("DC ?\\d", opening)
                && has("\\b(?:following|below|these|each time)\\b|:$", opening)
                && split("[^\\p{L}]+", replace("\\(.*", above.name(), "")).stream()
                        .anyMatch(word -> word.length() > 3 && name.endsWith(" " + StringUtils.stripEnd(word, "s")));
        return related || (section == Section.TRAIT && has("(?:following|these) (?:flaws|weaknesses)[:.]$", opening));
    }

    private Printed lastFeature() {
        List<Printed> list = Objects.requireNonNull(features.get(section));
        return list.get(list.size() - 1);
    }

    private void append(String text) {
        List<Printed> list = Objects.requireNonNull(features.get(section));
        Printed above = list.remove(list.size() - 1);
        add(above.name(), above.text().isEmpty() ? text : above.text() + "\n" + text);
    }

    private void add(String name, String text) {
        String shortName = Graphemes.abbreviate(name, LONGEST_NAME);
        Doubt cut = new Doubt(shortName, "It is cut short: a name can have 120 characters, and a text 5,000.");
        if ((name.length() > LONGEST_NAME || text.length() > LONGEST_TEXT) && !doubts.contains(cut)) {
            doubts.add(cut);
        }
        Objects.requireNonNull(features.get(section))
                .add(new Printed(shortName, Graphemes.abbreviate(text, LONGEST_TEXT)));
        heading = null;
    }

    List<Printed> in(Section wanted) {
        return List.copyOf(features.getOrDefault(wanted, List.of()));
    }

    @Nullable
    Integer legendaryUses() {
        return legendaryUses;
    }

    /** "3 (4 in Lair)", if there is more to it than the number. */
    @Nullable
    String legendaryLine() {
        return legendaryLine;
    }
}
