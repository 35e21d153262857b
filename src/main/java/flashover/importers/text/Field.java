package flashover.importers.text;

import static flashover.importers.text.Patterns.start;

import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines at the head of a stat block. Each is known by its heading and by how its value starts, since a heading alone can be any word. */
enum Field {
    ARMOR_CLASS("Armor Class", "armou?r\\s?class|AC", Value.NUMBER),
    HIT_POINTS("Hit Points", "hit\\s?points|HP", Value.NUMBER + "|half|equal"),
    SPEED("Speed", "speed", Value.NUMBER + "|\\(?(?:walk|fly|swim|climb|burrow)"),
    INITIATIVE("Initiative", "(?:roll\\s)?initiative!?", "[-+\\d]"),
    SCORES(
            "Ability Scores",
            "",
            "(?:ability\\s(?:scores?\\s)?)?mod\\s?save|ability\\sscores|(?:s ?t ?r|strength)(?![a-z])(?!\\.?\\s?[-+])"
                    + "|(?<=\\n)(?<!throws\\n|saves\\n)str:? [-+]\\d,? dex:? [-+]\\d,? con:? [-+]\\d,? int"),
    SAVES("Saving Throws", "saving\\s?throws?|saves", Value.WORDS),
    SKILLS("Skills", "skills?", Value.WORDS),
    VULNERABILITIES("Vulnerabilities", "(?:damage\\s)?vulnerabilit(?:y|ies)", Value.WORDS),
    RESISTANCES("Resistances", "(?:damage\\s)?resistances?", Value.WORDS),
    CONDITION_IMMUNITIES("Condition Immunities", "condition\\simmunit(?:y|ies)", Value.WORDS),
    IMMUNITIES("Immunities", "(?:damage\\s)?immunit(?:y|ies)", Value.WORDS),
    GEAR("Gear", "gear", Value.WORDS),
    SENSES("Senses", "senses", Value.WORDS),
    LANGUAGES("Languages", "languages|(?-i:Language)", Value.WORDS),
    CHALLENGE("Challenge", "challenge(?:\\srating)?|CR", Value.NUMBER + "|[-–—½¼⅛]|none"),
    PROFICIENCY("Proficiency Bonus", "proficiency(?:\\sbonus)?(?:\\s\\(PB\\))?", "[-+\\d]|equals"),
    SIDE("Side", "side", "party|ally|enemy|bystander"),
    LEVEL("Level", "(?-i:Level)", "\\d"),
    SPELL_DC("Spell Save DC", "spell\\s(?:save\\s)?DC", "\\d"),
    SPELL_ATTACK("Spell Attack", "spell\\sattack(?:\\sbonus)?", "[-+\\d]"),
    SLOTS("Spell Slots", "spell\\sslots", "\\d"),
    CROWD("Crowd", "crowd", "\\d"),
    EVASION("Has Evasion", "has\\sevasion", Value.FLAG),
    NEEDS_AIR("Needs Air", "needs\\sair", Value.FLAG),
    SUMMONED("Summoned", "summoned", Value.FLAG);

    private static final class Value {
        /** With the letters that a scan puts for digits. */
        static final String NUMBER = "\\d|(?-i:[lIOS]{1,2}(?:\\d|\\s?\\())";

        static final String WORDS = "[^.,)]|$";
        static final String FLAG = "(?:yes|no)\\b";
    }

    /** Matches any heading. The number of the group that matched is one more than the field's ordinal. */
    static final String ANY = Stream.of(values())
            .map(it -> "(" + it.pattern + ")")
            .collect(Collectors.joining("|", "(?<![\\p{L}(])(?:", ")"));

    final String heading;
    final String pattern;

    Field(String heading, String spellings, String value) {
        this.heading = heading;
        pattern = "(?:" + spellings + ")"
                + (spellings.isEmpty() ? "" : "(?!(?-i:\\p{Ll}))(?:\\s?::?|\\.(?=\\s?\\d))?+\\s?+") + "(?=" + value
                + ")";
    }

    /** The field whose heading was found by a matcher of {@link #ANY}. */
    static Field of(Matcher heading) {
        return Stream.of(values())
                .filter(it -> heading.group(it.ordinal() + 1) != null)
                .findFirst()
                .orElseThrow();
    }

    static @Nullable Field startOf(String text) {
        Matcher heading = start(ANY, text);
        return heading == null ? null : of(heading);
    }
}
