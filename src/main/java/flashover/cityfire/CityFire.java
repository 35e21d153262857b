package flashover.cityfire;

import static flashover.common.Numbers.clamp;

import flashover.common.Bounds;
import flashover.dice.Dice;
import flashover.rules.Rules;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One way of rolling a city fire. The first hour is the die plus the modifier; a fierce one is rolled again. The last die stands,
 * with a third only if the second beat the first, or, if it {@code onlyEscalates}, rolling goes on while it rises and the highest stands.
 */
public record CityFire(Rules rules, int modifier, boolean onlyEscalates) {
    private static final int MOST_ROLLS = 3;

    /** Out of {@code outOf}, for each result from 1 up. */
    public record Odds(List<BigInteger> ways, BigInteger outOf) {
        public List<Double> chances() {
            return ways.stream()
                    .map(count -> new BigDecimal(count)
                            .divide(new BigDecimal(outOf), MathContext.DECIMAL64)
                            .doubleValue())
                    .toList();
        }
    }

    public CityFire {
        Bounds.check("the modifier", modifier, rules.cityFire().leastModifier(), 0);
    }

    /** The city's factors count only as far as the modifier can go. */
    public static CityFire capped(Rules rules, int factors, boolean onlyEscalates) {
        return new CityFire(rules, clamp(factors, rules.cityFire().leastModifier(), 0), onlyEscalates);
    }

    public Dice die() {
        return Dice.of(1, sides());
    }

    /** Whether these dice, as they fell, call for another. */
    public boolean goesOn(List<Integer> rolls) {
        int count = rolls.size();
        if (count < 2) {
            return count == 0 || ferocity(rolls, 0) >= rules.cityFire().againFrom();
        }
        return ferocity(rolls, count - 1) > ferocity(rolls, count - 2) && (onlyEscalates || count < MOST_ROLLS);
    }

    /** Throws IllegalArgumentException unless the die could fall so, and the fire needs them all. */
    public void mustAllow(List<Integer> typed) {
        for (int i = 0; i < typed.size(); i++) {
            if (!goesOn(typed.subList(0, i))) {
                throw new IllegalArgumentException(
                        "the " + typed.get(i) + " is left unused, as the fire is settled before it");
            }
            Bounds.check("each die", typed.get(i), 1, sides());
        }
    }

    /** Also the number of hours that it burns. */
    public int result(List<Integer> rolls) {
        return onlyEscalates
                ? IntStream.range(0, rolls.size())
                        .map(i -> ferocity(rolls, i))
                        .max()
                        .orElseThrow()
                : ferocity(rolls, rolls.size() - 1);
    }

    public Odds odds() {
        return odds(List.of());
    }

    /** Once these dice have fallen, and they call for another. */
    public Odds odds(List<Integer> fallen) {
        int depth = onlyEscalates ? sides() + 1 : MOST_ROLLS;
        BigInteger[] ways = new BigInteger[sides()];
        Arrays.fill(ways, BigInteger.ZERO);
        // What comes next depends only on how many dice have fallen and on the last two, so sequences that agree in
        // those are counted together.
        Map<List<Integer>, Map.Entry<List<Integer>, BigInteger>> open =
                Map.of(List.of(), Map.entry(fallen, BigInteger.ONE));
        for (int rolled = fallen.size() + 1; rolled <= depth; rolled++) {
            Map<List<Integer>, Map.Entry<List<Integer>, BigInteger>> next = new HashMap<>();
            for (Map.Entry<List<Integer>, BigInteger> sequence : open.values()) {
                for (int face = 1; face <= sides(); face++) {
                    List<Integer> rolls = Stream.concat(sequence.getKey().stream(), Stream.of(face))
                            .toList();
                    if (goesOn(rolls)) {
                        next.merge(
                                List.of(ferocity(rolls, rolled - 1)),
                                Map.entry(rolls, sequence.getValue()),
                                (a, b) -> Map.entry(a.getKey(), a.getValue().add(b.getValue())));
                    } else {
                        ways[result(rolls) - 1] = ways[result(rolls) - 1].add(sequence.getValue()
                                .multiply(BigInteger.valueOf(sides()).pow(depth - rolled)));
                    }
                }
            }
            open = next;
        }
        return new Odds(List.of(ways), BigInteger.valueOf(sides()).pow(depth - fallen.size()));
    }

    private int ferocity(List<Integer> rolls, int index) {
        // A saved fire may have been rolled under house rules with a longer table.
        return clamp(rolls.get(index) + (index == 0 ? modifier : 0), 1, sides());
    }

    private int sides() {
        return rules.cityResults().size();
    }
}
