package flashover.dice;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The one grammar for typed dice, in any letter case and spacing.
 *
 * <pre>
 * sum     = product { (+ | -) product }
 * product = signed { (* | x | ×) signed }
 * signed  = [+ | -] term
 * term    = number | [count] d (sides | %) [(k | kh | kl | dl | dh) [number]] | ( sum )
 * </pre>
 */
final class DiceParser {
    static final Pattern DASH = Pattern.compile("[\\p{Pd}−]");

    private static final Pattern SPACE = Pattern.compile("[\\h\\v]+");
    private static final Pattern PLUS = Pattern.compile("\\+");
    private static final Pattern MINUS = Pattern.compile("-");
    private static final Pattern TIMES = Pattern.compile("[*x×]");
    private static final Pattern OPEN = Pattern.compile("\\(");
    private static final Pattern CLOSE = Pattern.compile("\\)");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    private static final Pattern POOL = Pattern.compile(
            "(?<count>\\d{1,9})? ?d ?(?<sides>\\d{1,9}|%)(?: ?(?<rule>k[hl]?|d[hl])(?<number>\\d{1,9})?)?");
    private static final int MOST_TERMS = 2 * Dice.MOST_POOLS + 1;

    private final String typed;
    private final String text;
    private final Matcher token;
    private int at;
    private int terms;

    private DiceParser(String typed) {
        this.typed = typed;
        text = SPACE.matcher(Dice.withPlainMinus(typed.toLowerCase(Locale.ROOT)))
                .replaceAll(" ")
                .strip();
        token = POOL.matcher(text);
    }

    static Dice parse(String typed) {
        DiceParser parser = new DiceParser(typed);
        Dice dice = parser.sum();
        if (parser.at < parser.text.length()) {
            throw parser.notDice();
        }
        return dice;
    }

    private Dice sum() {
        Dice sum = product();
        while (true) {
            if (take(PLUS)) {
                sum = sum.plus(product());
            } else if (take(MINUS)) {
                sum = sum.plus(product().negated());
            } else {
                return sum;
            }
        }
    }

    private Dice product() {
        Dice product = signed();
        while (take(TIMES)) {
            Dice other = signed();
            if (!product.fixed() && !other.fixed()) {
                throw new IllegalArgumentException(
                        '"' + typed + "\" multiplies dice by dice; one side must be a number");
            }
            product = other.fixed() ? product.multiplied(other.constant()) : other.multiplied(product.constant());
        }
        return product;
    }

    private Dice signed() {
        return !take(PLUS) && take(MINUS) ? term().negated() : term();
    }

    private Dice term() {
        if (++terms > MOST_TERMS) {
            throw notDice();
        }
        if (take(POOL)) {
            return new Dice(List.of(pool()), 0);
        }
        if (take(NUMBER)) {
            return Dice.of(Integer.parseInt(token.group()));
        }
        if (take(OPEN)) {
            Dice inside = sum();
            if (take(CLOSE)) {
                return inside;
            }
        }
        throw notDice();
    }

    private DicePool pool() {
        int count = orOne(token.group("count"));
        int sides = token.group("sides").equals("%") ? 100 : Integer.parseInt(token.group("sides"));
        String rule = requireNonNullElse(token.group("rule"), "");
        int number = orOne(token.group("number"));
        DicePool all = new DicePool(count, sides);
        if (rule.startsWith("d") && number >= count) {
            throw new IllegalArgumentException("dropping " + number + " of " + all + " leaves no dice");
        }
        return switch (rule) {
            case "k", "kh" -> new DicePool(count, sides, number, false, 1);
            case "kl" -> new DicePool(count, sides, number, true, 1);
            case "dl" -> new DicePool(count, sides, count - number, false, 1);
            case "dh" -> new DicePool(count, sides, count - number, true, 1);
            default -> all;
        };
    }

    private static int orOne(@Nullable String digits) {
        return digits == null ? 1 : Integer.parseInt(digits);
    }

    /** Moves past this token if it comes next. */
    private boolean take(Pattern pattern) {
        int start = text.startsWith(" ", at) ? at + 1 : at;
        boolean found = token.usePattern(pattern).region(start, text.length()).lookingAt();
        if (found) {
            at = token.end();
        }
        return found;
    }

    private IllegalArgumentException notDice() {
        return new IllegalArgumentException('"' + typed + "\" is not a dice expression like 2d6 + 1");
    }
}
