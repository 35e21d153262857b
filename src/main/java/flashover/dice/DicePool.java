package flashover.dice;

import java.util.Comparator;
import java.util.List;

/**
 * Some dice of one size, of which the {@code kept} highest count or, if {@code low}, the lowest. Their sum is
 * multiplied by {@code factor}, which is negative for dice that are subtracted.
 */
public record DicePool(int count, int sides, int kept, boolean low, int factor) {
    public DicePool(int count, int sides) {
        this(count, sides, count, false, 1);
    }

    public DicePool {
        if (count < 1 || sides < 2) {
            throw new IllegalArgumentException(
                    count + "d" + sides + " can't be rolled: it needs at least one die of at least two sides");
        }
        if (count > Dice.MOST_DICE || sides > Dice.MOST_SIDES) {
            throw new IllegalArgumentException(
                    "%dd%d is past the limit of %dd%d".formatted(count, sides, Dice.MOST_DICE, Dice.MOST_SIDES));
        }
        if (kept < 1 || kept > count) {
            throw new IllegalArgumentException(
                    "%dd%d can keep from 1 to %d dice, not %d".formatted(count, sides, count, kept));
        }
        if (factor == 0) {
            throw new IllegalArgumentException("dice can't be multiplied by 0");
        }
        low = low && kept < count;
    }

    int lowest() {
        return factor * (factor > 0 ? kept : kept * sides);
    }

    int highest() {
        return factor * (factor > 0 ? kept * sides : kept);
    }

    List<Integer> keep(List<Integer> faces) {
        return kept == count
                ? faces
                : faces.stream()
                        .sorted(low ? Comparator.naturalOrder() : Comparator.reverseOrder())
                        .limit(kept)
                        .toList();
    }

    double average() {
        if (kept == count) {
            return (lowest() + highest()) / 2.0;
        }
        // A die is worth 1 for each face that it reaches, and every die reaches the first.
        double ofHighest = kept;
        for (int face = 2; face <= sides; face++) {
            ofHighest += keptDiceReaching(face);
        }
        return factor * (low ? kept * (sides + 1) - ofHighest : ofHighest);
    }

    /** The mean number of the highest dice that show this face or more, by the binomial distribution. */
    private double keptDiceReaching(int face) {
        double chance = (sides - face + 1.0) / sides;
        // The chances are held as logarithms, since those of many dice are too small for a double.
        double ofExactly = count * Math.log(1 - chance);
        double mean = 0;
        for (int dice = 1; dice <= count; dice++) {
            ofExactly += Math.log((count - dice + 1.0) / dice * chance / (1 - chance));
            mean += Math.min(dice, kept) * Math.exp(ofExactly);
        }
        return mean;
    }

    @Override
    public String toString() {
        return (factor < 0 ? "-" : "") + count + "d" + sides
                + (kept == count ? "" : (low ? "kl" : "kh") + kept)
                + (Math.abs(factor) == 1 ? "" : "*" + Math.abs(factor));
    }
}
