package flashover.rules;

import static java.util.Comparator.comparingInt;

import flashover.common.Bounds;
import flashover.common.Graphemes;
import flashover.common.Names;
import flashover.dice.Dice;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A die and what each result means. A {@code chase} table is rolled at the end of each creature's turn while a hazard runs, in every encounter. One of {@code complications} is offered for a chase, and rolled where it is chosen. */
public record RollTable(String id, String name, Dice dice, List<Result> rows, boolean chase, boolean complications) {
    private static final int LONGEST_TEXT = 1000;

    /** A {@code condition} comes with the result, {@code percent} of the time if that is given, and {@code otherwise} another. As a complication, its {@code effects} are carried out under its {@code name}. */
    public record Result(
            int from,
            int to,
            String text,
            @Nullable Condition condition,
            boolean untilHurt,
            @Nullable Integer percent,
            @Nullable Condition otherwise,
            @Nullable String name,
            List<Effect> effects) {
        public Result {
            text = Bounds.line("text", text, LONGEST_TEXT);
            name = name == null ? null : Bounds.line("name", name, Sheet.LONGEST_NAME);
            effects = List.copyOf(effects);
            Bounds.check("percent", percent, 0, 100);
        }
    }

    public RollTable {
        id = Names.id(id);
        rows = rows.stream().sorted(comparingInt(Result::from)).toList();
        int next = dice.lowest() + dice.constant();
        for (Result row : rows) {
            if (row.from() != next || row.to() < row.from()) {
                throw new IllegalArgumentException(
                        row.from() > next
                                ? "rows: nothing covers " + next
                                : "rows: " + row.from() + " is covered twice, or can't be rolled");
            }
            next = row.to() + 1;
        }
        if (next != dice.highestTotal() + 1) {
            throw new IllegalArgumentException(
                    "rows: they end at %d, but %s goes up to %d".formatted(next - 1, dice, dice.highestTotal()));
        }
    }

    /** One face for each text, or for the start of a long one. */
    static RollTable of(String name, List<String> texts) {
        List<Result> rows = IntStream.rangeClosed(1, texts.size())
                .mapToObj(face -> new Result(
                        face,
                        face,
                        Graphemes.abbreviate(texts.get(face - 1), LONGEST_TEXT),
                        null,
                        false,
                        null,
                        null,
                        null,
                        List.of()))
                .toList();
        return new RollTable(name, name, Dice.of(1, texts.size()), rows, false, false);
    }

    public Result result(int total) {
        return rows.stream().filter(row -> total <= row.to()).findFirst().orElseThrow();
    }
}
