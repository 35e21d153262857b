package flashover.ui.creature;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import flashover.common.Names;
import flashover.dice.Dice;
import flashover.encounter.Creature;
import flashover.play.Command;
import flashover.play.HealthCommand;
import flashover.play.RolledHealthCommand;
import flashover.rules.Condition;
import flashover.rules.ConditionRule;
import flashover.rules.DamageType;
import flashover.rules.Rules;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the GM types at a creature: {@code 7}, {@code 2d6 fire}, {@code +5}, {@code +5 temp}, {@code prone 2}, {@code -prone}. */
public final class QuickEntryParser {
    // This only finds where the dice end and the words begin. Dice.parse reads them.
    private static final Pattern POINTS =
            Pattern.compile("([+-]?) ?((?=[\\d(]|d ?[\\d%]).*[\\d%)](?: ?(?:k[hl]?|d[hl])\\b)?) ?(.*)");
    private static final Pattern QUALITIES =
            Pattern.compile("\\b(crit(ical)?|damage|magic(al)?|silver(ed)?|adamantine|melee)\\b");
    private static final Pattern WORD = Pattern.compile("[a-z]{4}");
    private static final Pattern CONDITION = Pattern.compile("([+-]?)\\s*([a-z][a-z -]*?)\\s*(\\d{1,6})?");

    private QuickEntryParser() {}

    /** For several at once, who share one roll of any dice. Ending a condition passes over those who lack it, and healing passes over the dead. */
    public static List<Command> parse(Rules rules, List<Creature> creatures, String typed) {
        Command sample = parse(rules, creatures.get(0).name(), typed);
        boolean heals = sample instanceof HealthCommand.Heal || sample instanceof RolledHealthCommand.RollHealing;
        Condition ended = sample instanceof HealthCommand.SetCondition set ? set.remove() : null;
        List<String> names = creatures.stream()
                .filter(it -> ended != null ? it.has(ended) : !heals || !it.dead())
                .map(Creature::name)
                .toList();
        if (names.isEmpty()) {
            return List.of(sample);
        }
        return sample instanceof RolledHealthCommand
                ? List.of(parse(rules, names.get(0), names.subList(1, names.size()), typed))
                : names.stream().map(name -> parse(rules, name, typed)).toList();
    }

    /** Throws IllegalArgumentException for what can't be understood. */
    public static Command parse(Rules rules, String who, String typed) {
        return parse(rules, who, List.of(), typed);
    }

    private static Command parse(Rules rules, String who, List<String> also, String typed) {
        String text =
                Dice.withPlainMinus(typed).replaceAll("[\\h\\v]+", " ").strip().toLowerCase(Locale.ROOT);
        Matcher points = POINTS.matcher(text);
        Matcher named = CONDITION.matcher(text);
        if (points.matches()) {
            if (WORD.matcher(points.group(2)).find()) {
                throw new IllegalArgumentException("type one amount and then its type, such as 2d6 + 3 fire");
            }
            return points(who, also, points.group(1).equals("+"), Dice.parse(points.group(2)), points.group(3));
        }
        if (!named.matches()) {
            throw new IllegalArgumentException(
                    "type 7 or 2d6 fire for damage, +5 to heal, or a condition such as prone");
        }
        Condition condition = condition(rules, named.group(2));
        Integer rounds = named.group(3) == null ? null : Integer.valueOf(named.group(3));
        if (rounds != null && condition.equals(Condition.EXHAUSTION)) {
            throw new IllegalArgumentException(
                    "exhaustion goes a level at a time: type it with no number, once for each level");
        }
        return named.group(1).equals("-")
                ? HealthCommand.SetCondition.removing(who, condition, null)
                : new HealthCommand.SetCondition(who, condition, null, rounds, null, null);
    }

    /** Three letters mean the first in the table that begins so, or each condition that a spell adds would spoil a GM's habit. */
    private static Condition condition(Rules rules, String typed) {
        return rules.conditions().stream()
                .filter(it -> typed.length() >= 3 && it.id().startsWith(Names.id(typed)))
                .min(comparing(it -> !it.id().equals(Names.id(typed))))
                .orElseGet(() -> begun(typed, "condition", rules.conditions(), ConditionRule::id))
                .condition();
    }

    private static Command points(String who, List<String> also, boolean heals, Dice amount, String rest) {
        if (amount.fixed() && amount.constant() < 0) {
            throw new IllegalArgumentException("that comes to " + amount + ", which is less than nothing");
        }
        if (heals) {
            boolean temporary = !rest.isEmpty()
                    && begun(rest, "kind of healing", List.of("temporary", "hp"), it -> it)
                            .equals("temporary");
            return amount.fixed()
                    ? new HealthCommand.Heal(who, amount.constant(), temporary)
                    : new RolledHealthCommand.RollHealing(who, amount, temporary, also);
        }
        String word = QUALITIES.matcher(rest).replaceAll("").strip();
        DamageType type = word.isEmpty() ? null : begun(word, "damage type", List.of(DamageType.values()), Names::id);
        boolean critical = rest.contains("crit");
        boolean magical = rest.contains("magic");
        boolean silvered = rest.contains("silver");
        boolean adamantine = rest.contains("adamant");
        boolean melee = rest.contains("melee");
        return amount.fixed()
                ? new HealthCommand.Damage(who, amount.constant(), type, critical, magical, silvered, adamantine, melee)
                : new RolledHealthCommand.RollDamage(
                        who, amount, type, critical, magical, silvered, adamantine, melee, also);
    }

    /** The start of a name is enough, when only one begins that way. */
    static <T> T begun(String typed, String kind, List<T> options, Function<T, String> id) {
        List<T> matches = options.stream()
                .filter(option -> id.apply(option).startsWith(Names.id(typed)))
                .toList();
        if (matches.size() > 1
                && matches.stream().noneMatch(option -> id.apply(option).equals(typed))) {
            throw new IllegalArgumentException(
                    '"' + typed + "\" could be " + matches.stream().map(id).collect(joining(" or ")));
        }
        return matches.size() == 1 ? matches.get(0) : Names.pick(typed, kind, options, id);
    }
}
