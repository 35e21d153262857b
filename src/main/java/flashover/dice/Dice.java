package flashover.dice;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A dice expression such as {@code 2d6 + 1} or {@code 2d20kh1}: any number of pools and a constant. */
public record Dice(List<Pool> pools, int constant) {
    public static final int MOST_DICE = 1000;
    public static final int MOST_SIDES = 1000;
    private static final int MOST_POOLS = 100;
    private static final int MOST_ADDED = 999_999;
    private static final Pattern TERM = Pattern.compile(
            "\\s*+([+-]?)\\s*+(?:(\\d{0,9})\\s*+d\\s*+(\\d{1,9})(?:\\s*+(kh|kl|k)(\\d{0,9}))?|(\\d{1,6}))\\s*+");

    public static final Dice D20 = of(1, 20);

    /** Some dice of one size, of which the {@code kept} highest count or, if {@code low}, the lowest. */
    public record Pool(int count, int sides, int kept, boolean low) {
        public Pool(int count, int sides) {
            this(count, sides, count, false);
        }

        public Pool {
            if (count < 1 || sides < 2) {
                throw new IllegalArgumentException(
                        count + "d" + sides + " can't be rolled: it needs at least one die of at least two sides");
            }
            if (count > MOST_DICE || sides > MOST_SIDES) {
                throw new IllegalArgumentException(
                        "%dd%d is past the limit of %dd%d".formatted(count, sides, MOST_DICE, MOST_SIDES));
            }
            if (kept < 1 || kept > count) {
                throw new IllegalArgumentException(
                        "%dd%d can keep from 1 to %d dice, not %d".formatted(count, sides, count, kept));
            }
            low = low && kept < count;
        }

        @Override
        public String toString() {
            return count + "d" + sides + (kept == count ? "" : (low ? "kl" : "kh") + kept);
        }
    }

    public Dice {
        pools = List.copyOf(pools);
        if (pools.stream().mapToLong(Pool::count).sum() > MOST_DICE) {
            throw new IllegalArgumentException("that is past the limit of " + MOST_DICE + " dice");
        }
        if (pools.size() > MOST_POOLS) {
            throw new IllegalArgumentException("that is past the limit of " + MOST_POOLS + " groups of dice");
        }
        if (Math.abs(constant) > MOST_ADDED) {
            throw new IllegalArgumentException("that adds or takes away more than the limit of " + MOST_ADDED);
        }
    }

    public static Dice of(int count, int sides) {
        return new Dice(List.of(new Pool(count, sides)), 0);
    }

    public static Dice parse(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        Matcher term = TERM.matcher(lower);
        List<Pool> pools = new ArrayList<>();
        int constant = 0;
        int terms = 0;
        int at = 0;
        do {
            if (terms++ > 2 * MOST_POOLS
                    || !term.region(at, lower.length()).lookingAt()
                    || (at > 0 && term.group(1).isEmpty())) {
                throw new IllegalArgumentException('"' + text + "\" is not a dice expression like 2d6 + 1");
            }
            boolean minus = term.group(1).equals("-");
            if (term.group(6) != null) {
                constant += (minus ? -1 : 1) * Integer.parseInt(term.group(6));
            } else if (minus) {
                throw new IllegalArgumentException('"' + text + "\" subtracts dice, which is not supported");
            } else {
                int count = orOne(term.group(2));
                int kept = term.group(4) == null ? count : orOne(term.group(5));
                pools.add(new Pool(count, Integer.parseInt(term.group(3)), kept, "kl".equals(term.group(4))));
            }
            at = term.end();
        } while (at < lower.length());
        return new Dice(pools, constant);
    }

    private static int orOne(String digits) {
        return digits.isEmpty() ? 1 : Integer.parseInt(digits);
    }

    /** How many dice are thrown. */
    public int count() {
        return pools.stream().mapToInt(Pool::count).sum();
    }

    /** The least that the faces can add up to, without the constant. */
    public int lowest() {
        int dice = 0;
        for (Pool pool : pools) {
            dice += pool.kept();
        }
        return dice;
    }

    /** The most that the faces can add up to, without the constant. */
    public int highest() {
        return pools.stream().mapToInt(pool -> pool.kept() * pool.sides()).sum();
    }

    /** With the constant. */
    public int highestTotal() {
        return highest() + constant;
    }

    public Dice times(int factor) {
        int most = MOST_DICE / Math.max(1, pools.size());
        return new Dice(
                pools.stream()
                        .map(pool -> new Pool(
                                Math.min(most, pool.count() * factor),
                                pool.sides(),
                                Math.min(most, pool.kept() * factor),
                                pool.low()))
                        .toList(),
                (int) Math.max(-MOST_ADDED, Math.min(MOST_ADDED, (long) constant * factor)));
    }

    public boolean fixed() {
        return pools.isEmpty();
    }

    public List<Integer> roll(Luck luck) {
        List<Integer> faces = new ArrayList<>();
        for (Pool pool : pools) {
            for (int i = 0; i < pool.count(); i++) {
                faces.add(1 + luck.below(pool.sides()));
            }
        }
        return faces;
    }

    /** The faces that count, of those that {@link #roll} gave. */
    public List<Integer> kept(List<Integer> faces) {
        if (faces.size() == lowest()) {
            return faces;
        }
        List<Integer> kept = new ArrayList<>();
        Iterator<Integer> next = faces.iterator();
        for (Pool pool : pools) {
            Stream.generate(next::next)
                    .limit(pool.count())
                    .sorted(pool.low() ? Comparator.naturalOrder() : Comparator.reverseOrder())
                    .limit(pool.kept())
                    .forEachOrdered(kept::add);
        }
        return kept;
    }

    @Override
    public String toString() {
        String dice = pools.stream().map(Pool::toString).collect(joining("+"));
        if (dice.isEmpty()) {
            return Integer.toString(constant);
        }
        return constant == 0 ? dice : dice + (constant > 0 ? "+" : "") + constant;
    }
}
