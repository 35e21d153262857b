package flashover.importers.text;

import static flashover.importers.text.Patterns.find;
import static flashover.importers.text.Patterns.has;
import static flashover.importers.text.Patterns.is;
import static flashover.importers.text.Patterns.matcher;
import static flashover.importers.text.Patterns.starts;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;

/** Puts together the words that a PDF has broken, at the end of a line or with a stray space. */
final class SplitWords {
    /** The words that the rules read. Only "Arm or" can be mistaken for one of them. */
    private static final Set<String> KEY_WORDS = Set.of(
            ("armor class points speed saving throw throws skills damage resistances immunities vulnerabilities condition senses "
                            + "languages challenge actions reactions legendary traits bonus initiative strength dexterity constitution intelligence wisdom charisma "
                            + "bludgeoning piercing slashing lightning necrotic poison psychic radiant thunder melee ranged weapon attack attacks multiattack target "
                            + "creature failure success recharge reach darkvision blindsight tremorsense truesight perception passive frightened grappled "
                            + "paralyzed petrified poisoned restrained stunned unconscious exhaustion spellcasting medium gargantuan humanoid")
                    .split(" "));

    private SplitWords() {}

    /** Joins a line to the text before it. A hyphen between them stays if it belongs to a compound, such as "15-foot" or "half-dragon". */
    static String join(String before, String line) {
        String end = before.substring(Math.max(0, before.length() - 40));
        Matcher broken = find("([\\p{L}\\d-]*[\\p{L}\\d])( ?)-$", end);
        if (broken == null
                || (!broken.group(2).isEmpty() && !(starts("(?-i)\\p{Ll}", line) && has("\\p{L} -$", end)))) {
            return before + " " + line;
        }
        boolean compound = !starts("(?-i)\\p{Ll}", line)
                || (is(".*[\\d-].*|half|self|well|shape|one|two|three|four|five|ten|long|short", broken.group(1))
                        && !starts("(?:ing|ed|er|s|ch|sw|bow)", line))
                || starts("(?:foot|feet|level|handed|shaped|sized|based|like)\\b", line);
        return compound
                ? before + line
                : before.substring(0, before.length() - 1 - broken.group(2).length()) + line;
    }

    /** "Dex terity" is "Dexterity". */
    static String mend(String text) {
        return matcher("(?<![\\p{L}'’])(\\p{L}{1,14}+)(?: ?- | )(?!or\\b)(?=(?-i)(\\p{Ll}{1,14}+)(?![\\p{L}]))", text)
                .replaceAll(
                        it -> KEY_WORDS.contains((it.group(1) + it.group(2)).toLowerCase(Locale.ROOT)) ? "$1" : "$0");
    }
}
