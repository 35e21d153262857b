package flashover.narration;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.common.Names;
import flashover.dice.Dice;
import flashover.encounter.Turn;
import flashover.grid.Area;
import flashover.grid.Light;
import flashover.grid.Square;
import flashover.rules.Save;
import java.util.List;

/** Small turns of phrase. */
public final class Words {
    public static final String DOT = " · ";

    private Words() {}

    public static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    public static String inRounds(int rounds) {
        return rounds == 0 ? "this round" : rounds == 1 ? "next round" : "in " + rounds + " rounds";
    }

    public static String signed(int number) {
        return (number < 0 ? "−" : "+") + Math.abs(number);
    }

    /** "+1d4", or "−2". */
    public static String signed(Dice dice) {
        return dice.highestTotal() < 0 ? "−" + dice.negated() : "+" + dice;
    }

    /** Names the squares one by one while they are few, then as blocks, and past that only counts them. */
    public static String squares(Area area) {
        int size = area.size();
        if (size <= 24) {
            return area.squares().stream().map(Square::toString).collect(joining(", "));
        }
        return blocks(area);
    }

    static String blocks(Area area) {
        String blocks = area.size() > 400 ? "" : area.toString();
        return blocks.isEmpty() || blocks.length() > 160
                ? count(area.size(), "square")
                : blocks.replace(" ", ", ").replace(":", " to ");
    }

    /** Whole minutes where it comes to that, and otherwise rounds. */
    public static String duration(int rounds) {
        return rounds > 0 && rounds % Turn.ROUNDS_A_MINUTE == 0
                ? count(rounds / Turn.ROUNDS_A_MINUTE, "minute")
                : count(rounds, "round");
    }

    /** Rounds while they can still be counted on, and minutes before that. */
    public static String countdown(int rounds) {
        long minutes = Math.round((double) rounds / Turn.ROUNDS_A_MINUTE);
        if (minutes > 6 * 60) {
            return minutes > 48 * 60
                    ? Math.round(minutes / (24 * 60.0)) + " days"
                    : Math.round(minutes / 60.0) + " hours";
        }
        return rounds <= 3 * Turn.ROUNDS_A_MINUTE ? count(Math.max(0, rounds), "round") : minutes + " min";
    }

    /** "DC 13 Dex". */
    public static String save(Save save) {
        return "DC " + save.dc() + " " + Names.title(save.ability());
    }

    /** Joins the parts that are not empty. */
    public static String joinWithDots(List<String> parts) {
        return parts.stream().filter(part -> !part.isEmpty()).collect(joining(DOT));
    }

    /** "Ayla, Bram and Cora", or "Goblin 1 and 5 others". */
    public static String names(List<String> names) {
        return names(names, names.size());
    }

    /** The same, given only the first few of so many. */
    static String names(List<String> first, int count) {
        return names(first, count, 3);
    }

    /** The same, where there is room for another number of names than three. */
    public static String namesUpTo(int most, List<String> names) {
        return names(names, names.size(), most);
    }

    private static String names(List<String> first, int count, int most) {
        List<String> names = first.stream().limit(most).map(Names::isolated).toList();
        int last = count - 1;
        if (last >= names.size()) {
            return names.isEmpty() ? "" : names.get(0) + " and " + count(last, "other");
        }
        return last < 1
                ? String.join("", names)
                : String.join(", ", names.subList(0, last)) + " and " + names.get(last);
    }

    public static String progress(Turn turn, boolean hourly) {
        return switch (turn.phase()) {
            case PREP -> "Not started";
            case PLAYING -> round(turn.round(), hourly);
            case ENDED -> hourly ? "Out after " + count(turn.round(), "hour") : "Ended in round " + turn.round();
        };
    }

    /** A city fire is {@code hourly}. */
    public static String round(int round, boolean hourly) {
        return hourly && round > 0 ? "Hour " + round : round(round);
    }

    public static String round(int round) {
        return round == 0 ? "Before the start" : "Round " + round;
    }

    /** What was wrong with a typed value, as a sentence. */
    public static String sentence(IllegalArgumentException wrong) {
        String message = requireNonNullElse(wrong.getMessage(), "that can't be used");
        return Character.toUpperCase(message.charAt(0)) + message.substring(1) + (message.matches(".*[.?]") ? "" : ".");
    }

    /** "bright to 20 ft, dim to 40 ft". */
    public static String light(Light light) {
        return (light.bright() == 0 ? "" : "bright to " + light.bright() + " ft, ") + "dim to "
                + (light.bright() + light.dim()) + " ft";
    }
}
