package flashover.narration;

import static java.util.stream.Collectors.joining;

import flashover.dice.Dice;
import flashover.dice.DicePool;
import java.util.List;

/** The faces of a roll, written as the sum that they make. */
final class Faces {
    private Faces() {}

    /** "14 − 3", "(2 + 5) × 2" or "6 + 5 (of 2, 6, 5)". */
    static String sum(Dice dice, List<Integer> faces) {
        if (faces.size() != dice.count()) {
            return joined(faces, " + ");
        }
        List<List<Integer>> kept = dice.kept(faces);
        StringBuilder sum = new StringBuilder();
        for (int i = 0; i < kept.size(); i++) {
            int factor = dice.pools().get(i).factor();
            String pool = joined(kept.get(i), " + ");
            sum.append(i == 0 ? (factor < 0 ? "−" : "") : (factor < 0 ? " − " : " + "))
                    .append(factor != 1 && kept.get(i).size() > 1 ? "(" + pool + ")" : pool)
                    .append(Math.abs(factor) == 1 ? "" : " × " + Math.abs(factor));
        }
        return sum + (keptCount(dice) < faces.size() ? " (of " + joined(faces, ", ") + ")" : "");
    }

    /** Whether {@link #sum} leaves any arithmetic to the reader. */
    static boolean needsTotal(Dice dice, List<Integer> faces) {
        return faces.size() != dice.count()
                || keptCount(dice) > 1
                || Math.abs(dice.pools().get(0).factor()) > 1;
    }

    private static int keptCount(Dice dice) {
        return dice.pools().stream().mapToInt(DicePool::kept).sum();
    }

    private static String joined(List<Integer> faces, String between) {
        return faces.stream().map(String::valueOf).collect(joining(between));
    }
}
