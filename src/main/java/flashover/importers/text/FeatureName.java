package flashover.importers.text;

import static flashover.importers.text.Patterns.has;
import static flashover.importers.text.Patterns.is;
import static flashover.importers.text.Patterns.split;
import static flashover.importers.text.Patterns.start;
import static flashover.importers.text.Patterns.starts;

import java.util.List;
import java.util.regex.Matcher;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The name that a paragraph starts with, and the {@code text} after it. A name that is {@code sure} could hardly be the start of a sentence. */
record FeatureName(String name, String text, boolean sure) {
    static final String ATTACK =
            "(?:melee|ranged)(?: or (?:melee|ranged))?(?: weapon| spell)? attack(?: roll)?(?::| ?\\+)";
    /** Words that are printed before a colon inside a feature. */
    static final String LABEL =
            "(?:hit|miss|hit or miss|(?:first |second |third |subsequent )?failures?(?: or success| by \\d+ or more)?|success|trigger|response|\\w+ saving throw)\\b ?[:.—]|"
                    + ATTACK;

    static final String SPELL_LIST =
            "[-•*·]? ?(?:cantrips?(?: \\([^()]{1,20}\\))?|at[- ]will|constant|\\d ?/ ?(?:day|(?:short |long )?rest|week)(?: each)?|\\d\\w\\w(?:-\\d\\w\\w)?[- ]level(?: \\([^()]{1,30}\\))?) ?:";
    private static final String SMALL_WORD =
            "of|the|and|or|a|an|to|in|on|from|with|without|for|by|at|as|into|upon|against|through|over|under|after|before|than|is|&|-|–|—";
    private static final String SENTENCE =
            "(?:the|it|its|if|a|an|each|on|in|this|that|these|they|he|she|his|her|when|while|as|at|any|all|for|once|only|you|see|roll|no|otherwise|then|there|also|creatures|targets|half)\\b.*"
                    + "|.*\\b(?:is|are|has|have|can|must|takes?|makes?|ends?|fails?|dies|applies|damage|ft)\\b.*";

    /** Null if the text does not start with a name. */
    static @Nullable FeatureName of(String text) {
        Matcher unstopped = start(
                "((?-i:\\p{Lu})[\\p{L}'’ -]{1,40}?(?: \\([^()]{1,60}\\))?)(?: ?[-–—,] ?| )(?<!\\bor )(?=(?-i:[MR]))(?="
                        + ATTACK + ")",
                text);
        if (unstopped != null && !starts(ATTACK, text) && !is(SENTENCE, unstopped.group(1))) {
            return new FeatureName(unstopped.group(1), text.substring(unstopped.end()), true);
        }
        Matcher start = start(
                "(?-i)([\\p{Lu}\\p{Lo}\"“'](?:ction \\d: )?+[^.:!?(),;]{0,60}?(?:,  [^.:!?(),;]{1,30}?)?)((?:\\.? ?\\([^()]{1,90}\\)){0,2}) ?([.:!?])(?: |$|(?=\\p{Lu}))",
                text);
        if (start == null || starts(LABEL, text) || starts(SPELL_LIST, text)) {
            return null;
        }
        String rest = text.substring(start.end());
        List<String> words = split(" ", start.group(1));
        boolean attack = starts(ATTACK, rest);
        boolean titled = words.size() <= 8
                && words.stream()
                        .allMatch(it -> starts("(?-i)[\"“']?[\\p{Lu}\\p{Lo}]|\\+\\d$|\\d:$", it) || is(SMALL_WORD, it));
        boolean limited = has("recharge|/ ?day|costs", start.group(2));
        boolean plausible = titled
                || limited
                || (words.size() <= 4 && !is(SENTENCE, start.group(1)) && !has("\\d", start.group(1)));
        if (!attack
                && (!plausible
                        || starts("(?-i)\\p{Ll}", rest)
                        || (start.group(3).equals(":") && !titled))) {
            return null;
        }
        String mark = is("[!?]", start.group(3)) ? start.group(3) : "";
        return new FeatureName(
                start.group(1) + StringUtils.stripStart(start.group(2), ".") + mark,
                rest,
                attack || (titled && limited));
    }

    static FeatureName bold(PastedLine line) {
        Matcher brackets = start(" ?\\([^()]{1,90}\\) ?[.:]", line.text().substring(line.bold()));
        int end = line.bold() + (brackets == null ? 0 : brackets.end());
        return new FeatureName(
                StringUtils.stripEnd(line.text().substring(0, end), ".: "),
                StringUtils.stripStart(line.text().substring(end), ".: "),
                true);
    }
}
