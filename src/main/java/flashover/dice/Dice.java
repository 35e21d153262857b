package flashover.dice;

import static flashover.common.Numbers.clamp;
import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A dice expression such as {@code 2d6 + 1}, {@code 1d20 - 1d4} or {@code 4d6dl1}: any number of pools and a constant. */
public record Dice(List<DicePool> pools, int constant) {
    public static final int MOST_DICE = 1000;
    public static final int MOST_SIDES = 1000;
    static final int MOST_POOLS = 100;
    private static final int MOST_ADDED = 999_999;
    private static final int MOST_SHOWN = MOST_DICE * MOST_SIDES;

    public static final Dice D20 = of(1, 20);

    public Dice {
        pools = List.copyOf(pools);
        if (pools.stream().mapToLong(DicePool::count).sum() > MOST_DICE) {
            throw new IllegalArgumentException("that is past the limit of " + MOST_DICE + " dice");
        }
        if (pools.size() > MOST_POOLS) {
            throw new IllegalArgumentException("that is past the limit of " + MOST_POOLS + " groups of dice");
        }
        if (pools.stream()
                        .mapToLong(pool -> Math.abs((long) pool.factor()) * pool.kept() * pool.sides())
                        .sum()
                > MOST_SHOWN) {
            throw new IllegalArgumentException("those dice could come to more than the limit of " + MOST_SHOWN);
        }
        if (Math.abs(constant) > MOST_ADDED) {
            throw new IllegalArgumentException("that adds or takes away more than the limit of " + MOST_ADDED);
        }
    }

    public static Dice of(int count, int sides) {
        return new Dice(List.of(new DicePool(count, sides)), 0);
    }

    /** A number with no dice. */
    public static Dice of(int constant) {
        return new Dice(List.of(), constant);
    }

    /** Throws IllegalArgumentException, saying what is wrong. */
    public static Dice parse(String text) {
        return DiceParser.parse(text);
    }

    /** The text with a hyphen for each minus sign or dash, as a word processor or a PDF has them. */
    public static String withPlainMinus(String text) {
        return DiceParser.DASH.matcher(text).replaceAll("-");
    }

    /** How many dice are thrown. */
    public int count() {
        return pools.stream().mapToInt(DicePool::count).sum();
    }

    public boolean fixed() {
        return pools.isEmpty();
    }

    /** The least {@link #value} of the faces, without the constant. */
    public int lowest() {
        return pools.stream().mapToInt(DicePool::lowest).sum();
    }

    /** The greatest {@link #value} of the faces, without the constant. */
    public int highest() {
        return pools.stream().mapToInt(DicePool::highest).sum();
    }

    /** With the constant. */
    public int highestTotal() {
        return highest() + constant;
    }

    /** What every two values differ by a multiple of: 2 for {@code 2d6*2}, and 1 for most dice. */
    public int step() {
        return pools.stream()
                .map(pool -> BigInteger.valueOf(pool.factor()).abs())
                .reduce(BigInteger::gcd)
                .orElse(BigInteger.ONE)
                .intValue();
    }

    /** The mean total, with the constant, not rounded. */
    public double average() {
        return pools.stream().mapToDouble(DicePool::average).sum() + constant;
    }

    public Dice plus(Dice other) {
        return new Dice(Stream.concat(pools.stream(), other.pools.stream()).toList(), constant + other.constant);
    }

    public Dice negated() {
        return multiplied(-1);
    }

    /** The same dice, with their total multiplied: {@code 2d6*2}. */
    Dice multiplied(int factor) {
        return new Dice(
                pools.stream()
                        .map(pool -> new DicePool(
                                pool.count(), pool.sides(), pool.kept(), pool.low(), product(pool.factor(), factor)))
                        .toList(),
                product(constant, factor));
    }

    /** A product too large for an int stays too large for the limits, where wrapping round might not. */
    private static int product(int one, int other) {
        return clamp((long) one * other, -Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    /** A critical hit: every die twice, and the constant once. Dice that are kept or dropped are rolled as two groups. */
    public Dice doubledDice() {
        return new Dice(
                pools.stream()
                        .flatMap(pool -> pool.kept() < pool.count()
                                ? Stream.of(pool, pool)
                                : Stream.of(new DicePool(
                                        2 * pool.count(), pool.sides(), 2 * pool.count(), false, pool.factor())))
                        .toList(),
                constant);
    }

    /** So many times the dice and the constant, as far as the limits allow: a fall of three times the height. */
    public Dice times(int repeats) {
        int weight = pools.stream().mapToInt(pool -> Math.abs(pool.factor())).sum();
        int most = Math.max(1, MOST_DICE / Math.max(1, weight));
        return new Dice(
                pools.stream()
                        .map(pool -> new DicePool(
                                Math.min(most, pool.count() * repeats),
                                pool.sides(),
                                Math.min(most, pool.kept() * repeats),
                                pool.low(),
                                pool.factor()))
                        .toList(),
                clamp(product(constant, repeats), -MOST_ADDED, MOST_ADDED));
    }

    /** With so many of its first kind of die. There must be one. */
    public Dice withFirstCount(int count) {
        DicePool first = pools.get(0);
        return new Dice(
                Stream.concat(
                                Stream.of(new DicePool(count, first.sides(), count, false, first.factor())),
                                pools.stream().skip(1))
                        .toList(),
                constant);
    }

    /** Every face thrown, pool by pool. */
    public List<Integer> roll(SeededRandom random) {
        List<Integer> faces = new ArrayList<>();
        for (DicePool pool : pools) {
            for (int i = 0; i < pool.count(); i++) {
                faces.add(1 + random.below(pool.sides()));
            }
        }
        return faces;
    }

    /** For each pool, the faces that count, of those that {@link #roll} gave. */
    public List<List<Integer>> kept(List<Integer> faces) {
        List<List<Integer>> kept = new ArrayList<>();
        int from = 0;
        for (DicePool pool : pools) {
            kept.add(pool.keep(faces.subList(from, from + pool.count())));
            from += pool.count();
        }
        return kept;
    }

    /** What the faces that {@link #roll} gave come to, without the constant. */
    public int value(List<Integer> faces) {
        List<List<Integer>> kept = kept(faces);
        int value = 0;
        for (int i = 0; i < pools.size(); i++) {
            for (int face : kept.get(i)) {
                value += pools.get(i).factor() * face;
            }
        }
        return value;
    }

    @Override
    public String toString() {
        Stream<Integer> added = constant != 0 || fixed() ? Stream.of(constant) : Stream.empty();
        return Stream.concat(pools.stream(), added)
                .map(Object::toString)
                .collect(joining("+"))
                .replace("+-", "-");
    }
}
