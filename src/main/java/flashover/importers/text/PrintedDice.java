package flashover.importers.text;

import static flashover.importers.text.Patterns.is;
import static flashover.importers.text.Patterns.matcher;
import static flashover.importers.text.Patterns.quoted;

import flashover.importers.ImportedCreature.Doubt;
import java.util.List;
import java.util.regex.MatchResult;

/** Finds the numbers that a scan or a slip of the pen has spoiled. */
final class PrintedDice {
    static final String DICE = "\\d{1,3}d\\d{1,3}(?: ?[-+] ?\\d{1,4})?";
    private static final String DIGIT = "[\\dlIOS]";
    private static final String GARBLED = "(?-i)(?<![\\p{L}\\d])(?:(?=[\\dlIOS d]{0,6}\\d)" + DIGIT + "{1,3} ?d ?"
            + DIGIT + "{1,3}(?: \\d(?= ?[-+)]))?(?: ?[-+] ?" + DIGIT + "{1,3}(?: \\d(?=\\)))?)?" + "|(?:DC ?|\\+ ?)"
            + DIGIT + "{1,2}(?: \\d(?= (?:to hit|[A-Z])))?|" + DIGIT + "{1,3}(?= ?\\(\\d{1,3}d| ft\\b))(?![\\p{L}\\d])";

    private PrintedDice() {}

    static void check(String about, String text, List<Doubt> doubts) {
        matcher(GARBLED, text)
                .results()
                .map(MatchResult::group)
                .filter(it -> !is(DICE + "|(?:DC ?|\\+ ?)?\\d+", it))
                .distinct()
                .limit(5)
                .forEach(it -> doubts.add(new Doubt(
                        about, quoted(it) + " is not a number or dice that can be read. Correct it in the text.")));
        matcher("(?<![\\d,])(\\d{1,5}) ?\\((\\d{1,3})d(\\d{1,3})(?: ?([-+]) ?(\\d{1,4}))?\\)", text)
                .results()
                .limit(20)
                .forEach(it -> {
                    int added = it.group(4) == null ? 0 : Integer.parseInt(it.group(4) + it.group(5));
                    int average = Math.max(
                            1, Integer.parseInt(it.group(2)) * (Integer.parseInt(it.group(3)) + 1) / 2 + added);
                    if (Math.abs(average - Integer.parseInt(it.group(1))) > 1) {
                        doubts.add(new Doubt(
                                about,
                                "In " + quoted(it.group()) + " the dice average " + average
                                        + ", so one of the numbers may be wrong."));
                    }
                });
    }
}
