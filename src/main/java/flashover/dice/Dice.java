package flashover.dice;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A dice expression such as {@code 2d6 + 1}: any number of pools and a constant. */
public record Dice(List<Pool> pools, int constant) {
    public static final int MOST_DICE = 1000;
    private static final int MOST_SIDES = 1000;
    private static final Pattern TERM =
            Pattern.compile("\\s*+([+-]?)\\s*+(?:(\\d{0,9})\\s*+d\\s*+(\\d{1,9})|(\\d{1,6}))\\s*+");

    public static final Dice D20 = of(1, 20);

    /** Some dice of one size. */
    public record Pool(int count, int sides) {
        public Pool {
            if (count < 1 || sides < 2) {
                throw new IllegalArgumentException(
                        count + "d" + sides + " can't be rolled: it needs at least one die of at least two sides");
            }
            if (count > MOST_DICE || sides > MOST_SIDES) {
                throw new IllegalArgumentException(
                        "%dd%d is past the limit of %dd%d".formatted(count, sides, MOST_DICE, MOST_SIDES));
            }
        }
    }

    public Dice {
        pools = List.copyOf(pools);
        if (pools.stream().mapToLong(Pool::count).sum() > MOST_DICE) {
            throw new IllegalArgumentException("that is past the limit of " + MOST_DICE + " dice");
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
        int at = 0;
        do {
            if (at > 200
                    || !term.region(at, lower.length()).lookingAt()
                    || (at > 0 && term.group(1).isEmpty())) {
                throw new IllegalArgumentException('"' + text + "\" is not a dice expression like 2d6 + 1");
            }
            boolean minus = term.group(1).equals("-");
            if (term.group(4) != null) {
                constant += (minus ? -1 : 1) * Integer.parseInt(term.group(4));
            } else if (minus) {
                throw new IllegalArgumentException('"' + text + "\" subtracts dice, which is not supported");
            } else {
                int count = term.group(2).isEmpty() ? 1 : Integer.parseInt(term.group(2));
                pools.add(new Pool(count, Integer.parseInt(term.group(3))));
            }
            at = term.end();
        } while (at < lower.length());
        return new Dice(pools, constant);
    }

    /** The least that the faces can add up to, without the constant. */
    public int lowest() {
        return pools.stream().mapToInt(Pool::count).sum();
    }

    /** The most that the faces can add up to, without the constant. */
    public int highest() {
        return pools.stream().mapToInt(pool -> pool.count() * pool.sides()).sum();
    }

    public Dice times(int factor) {
        return new Dice(
                pools.stream()
                        .map(pool -> new Pool(Math.min(MOST_DICE / pools.size(), pool.count() * factor), pool.sides()))
                        .toList(),
                constant * factor);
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

    @Override
    public String toString() {
        String dice =
                pools.stream().map(pool -> pool.count() + "d" + pool.sides()).collect(joining("+"));
        if (dice.isEmpty()) {
            return Integer.toString(constant);
        }
        return constant == 0 ? dice : dice + (constant > 0 ? "+" : "") + constant;
    }
}
