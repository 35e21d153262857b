package flashover.importers.text;

import static flashover.importers.text.Patterns.find;
import static flashover.importers.text.Patterns.quoted;
import static flashover.importers.text.Patterns.replace;

import flashover.importers.ImportedCreature.Doubt;
import flashover.rules.Monster;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** "5 (1,800 XP)" or "5 (XP 1,800; PB +3)". {@code printedXp} is there if the line gives a second award, as for a lair. */
record ChallengeLine(
        double rating, @Nullable Integer xp, @Nullable String printedXp) {
    static final ChallengeLine NONE = new ChallengeLine(0, null, null);

    static ChallengeLine read(String value, List<Doubt> doubts) {
        String heading = Field.CHALLENGE.heading;
        Double rating = StatBlockLines.challenge(value);
        if (rating == null) {
            doubts.add(new Doubt(
                    heading, quoted(value) + " is not a challenge rating from 0 to 30, so it is taken as 0."));
            return NONE;
        }
        int xp = StatBlockLines.xp(rating);
        String printedXp = null;
        String amount = "(\\d{1,3}(?:[,. ]?\\d{3})?)";
        Matcher award = find(
                "(?<=[ (])(?:XP:? ?" + amount + "(,? or [^;)]{1,40})?|" + amount + " ?XP(,? or [^;)]{1,40})?)(?!\\w)",
                value);
        if (award != null) {
            String digits = award.group(1) != null ? award.group(1) : award.group(3);
            String otherwise = award.group(1) != null ? award.group(2) : award.group(4);
            xp = Integer.valueOf(replace("\\D", digits, ""));
            if (otherwise != null) {
                printedXp = digits + otherwise;
            }
        }
        String rest = replace(
                "^[\\d./⁄½¼⅛]+(?: ?/ ?\\d)?|(?:PB|proficiency bonus):? ?\\+ ?\\d\\d?|\\b0 or\\b|ambusher|artillery|brute|controller|leader|minion|skirmisher|soldier|solo|support|[();,.]",
                award == null ? value : value.replace(award.group(), ""),
                "");
        if (!rest.isBlank()) {
            doubts.add(new Doubt(
                    heading,
                    quoted(value) + " is read as challenge " + Monster.rating(rating) + " and " + xp + " XP."));
        }
        return new ChallengeLine(rating, xp, printedXp);
    }
}
