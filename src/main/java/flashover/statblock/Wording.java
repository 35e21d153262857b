package flashover.statblock;

import flashover.common.Names;
import flashover.dice.Dice;
import flashover.rules.Ability;
import flashover.rules.Condition;
import flashover.rules.CreatureEffect;
import flashover.rules.Damage;
import flashover.rules.DamageType;
import flashover.rules.Effect;
import flashover.rules.Size;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Matches printed text against patterns, whatever its letter case. A pattern may use the phrases of {@link #PHRASES}, in braces. */
final class Wording {
    private static final List<String> NUMBERS =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
    private static final String TYPE = anyOf(DamageType.values());
    private static final String DICE = "\\d+d\\d+(?: ?[+-] ?\\d+)?";
    private static final String AMOUNT = "(?:\\d+ ?\\(" + DICE + "\\)|" + DICE + "|\\d+)";
    private static final String PART = AMOUNT + " (?:" + TYPE + " )?damage";
    private static final Map<String, String> PHRASES = Map.ofEntries(
            Map.entry("{it}", "(?:(?:the|a|that|each) (?:\\w+ed )?(?:target|creature)|it)"),
            Map.entry("{user}", "(?:the (?!(?:\\w+ed )?(?:target|creature))[\\p{L}'-]+(?: [\\p{L}'-]+){0,3}?)"),
            Map.entry("{number}", "(?:" + String.join("|", NUMBERS) + "|\\d\\d?)"),
            Map.entry("{amount}", AMOUNT),
            Map.entry("{type}", TYPE),
            Map.entry("{damage}", PART),
            Map.entry("{damages}", PART + "(?:,? (?:plus|and) " + PART + "){0,4}"),
            Map.entry("{ability}", "(?:strength|dexterity|constitution|intelligence|wisdom|charisma)"),
            Map.entry("{size}", anyOf(Size.values())),
            Map.entry(
                    "{kind}",
                    "(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)"),
            Map.entry(
                    "{condition}",
                    "(?:blinded|charmed|deafened|frightened|grappled|incapacitated|invisible|paralyzed|petrified|poisoned|prone|restrained|stunned|unconscious)"));

    /** Each is compiled when it is first reached, so that a plain monster costs few of them. */
    private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

    private Wording() {}

    static @Nullable Matcher whole(String pattern, String text) {
        Matcher matcher = matcher(pattern, text);
        return matcher.matches() ? matcher : null;
    }

    static @Nullable Matcher start(String pattern, String text) {
        Matcher matcher = matcher(pattern, text);
        return matcher.lookingAt() ? matcher : null;
    }

    static @Nullable Matcher find(String pattern, String text) {
        Matcher matcher = matcher(pattern, text);
        return matcher.find() ? matcher : null;
    }

    static boolean is(String pattern, String text) {
        return matcher(pattern, text).matches();
    }

    static boolean has(String pattern, String text) {
        return matcher(pattern, text).find();
    }

    static List<String> all(String pattern, String text) {
        return matcher(pattern, text).results().map(MatchResult::group).toList();
    }

    static String without(String pattern, String text) {
        return matcher(pattern, text).replaceAll("");
    }

    static List<String> split(String pattern, String text) {
        return matcher(pattern, text)
                .pattern()
                .splitAsStream(text)
                .map(String::strip)
                .filter(it -> !it.isEmpty())
                .toList();
    }

    /** The number in the pattern's first group, if the text has the pattern. */
    static @Nullable Integer number(String pattern, String text) {
        Matcher found = find(pattern, text);
        return found == null ? null : count(found.group(1));
    }

    /** "two" or "2". */
    static int count(String word) {
        int index = NUMBERS.indexOf(word.toLowerCase(Locale.ROOT));
        return index < 0 ? Integer.parseInt(word) : index + 1;
    }

    /** Without the typography, the emphasis and the line breaks that differ from one copy of a text to the next. */
    static String plain(String text) {
        String marks =
                Dice.withPlainMinus(StringUtils.replaceChars(text.replace("—", ", "), "‘’“”–‑*_\u00AD", "''\"\"--"));
        return String.join(" ", split("[\\h\\v]+", marks)).replace(" ,", ",");
    }

    /** Each without its full stop. */
    static List<String> sentences(String text) {
        return split("(?<!\\bft)\\.(?:\\s+|$)|\\.\\s+(?-i)(?=[A-Z])(?![^(]*\\))", text);
    }

    static Effect reminder(String sentence) {
        return new CreatureEffect.Remind(StringUtils.capitalize(StringUtils.stripEnd(sentence, ". ")) + ".");
    }

    static List<Effect> reminders(List<String> sentences) {
        return sentences.isEmpty() ? List.of() : List.of(reminder(String.join(". ", sentences)));
    }

    /** The dice of "7 (2d6)", or a flat amount. */
    static Dice dice(String amount) {
        Matcher dice = find(DICE, amount);
        return Dice.parse(dice == null ? all("\\d+", amount).get(0) : dice.group());
    }

    static List<Damage> damage(String text) {
        return all("{damage}", text).stream()
                .map(part -> new Damage(dice(part), damageTypes(part)))
                .toList();
    }

    static List<DamageType> damageTypes(String text) {
        return all("\\b{type}\\b", text).stream()
                .map(it -> constant(DamageType.class, it))
                .distinct()
                .toList();
    }

    static List<Condition> conditions(String text) {
        return all("{condition}", text).stream().map(Condition::new).distinct().toList();
    }

    static Ability ability(String name) {
        return constant(Ability.class, name.substring(0, 3));
    }

    static <E extends Enum<E>> E constant(Class<E> type, String name) {
        return Enum.valueOf(type, name.toUpperCase(Locale.ROOT));
    }

    private static String anyOf(Enum<?>[] constants) {
        return Stream.of(constants).map(Names::id).collect(Collectors.joining("|", "(?:", ")"));
    }

    private static Matcher matcher(String pattern, String text) {
        return COMPILED.computeIfAbsent(pattern, Wording::compile).matcher(text);
    }

    private static Pattern compile(String pattern) {
        String expanded = pattern;
        for (Map.Entry<String, String> phrase : PHRASES.entrySet()) {
            expanded = expanded.replace(phrase.getKey(), phrase.getValue());
        }
        return Pattern.compile(expanded, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }
}
