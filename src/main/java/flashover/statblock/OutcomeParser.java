package flashover.statblock;

import flashover.rules.Condition;
import flashover.rules.CreatureEffect;
import flashover.rules.Effect;
import flashover.rules.Save;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/**
 * Reads the sentences that say what happens to a creature that is hit, or that fails a save. A sentence that it can't read whole becomes a
 * reminder. After one that it can't read at all, it takes only those that add to a condition already given, since the rest may depend on it.
 */
final class OutcomeParser {
    private final ClauseParser clauses;
    private final List<Effect> effects = new ArrayList<>();
    private int limitedFrom = -1;
    private boolean lost;

    /** {@code save} is the one that "repeats the save" means. */
    private OutcomeParser(@Nullable Save save) {
        clauses = new ClauseParser(effects, save);
    }

    static List<Effect> parse(List<String> sentences, @Nullable Save save) {
        OutcomeParser parser = new OutcomeParser(save);
        sentences.forEach(parser::read);
        return joined(parser.effects);
    }

    /** Reminders that follow one another are one. */
    static List<Effect> joined(List<Effect> effects) {
        List<Effect> joined = new ArrayList<>();
        for (Effect effect : effects) {
            int last = joined.size() - 1;
            if (last >= 0
                    && joined.get(last) instanceof CreatureEffect.Remind earlier
                    && effect instanceof CreatureEffect.Remind later) {
                joined.set(last, new CreatureEffect.Remind(earlier.text() + " " + later.text()));
            } else {
                joined.add(effect);
            }
        }
        return List.copyOf(joined);
    }

    private void read(String sentence) {
        // Damage is set apart, so that no reminder seems to ask for it again.
        Matcher dealt = lost
                ? null
                : Wording.whole(
                        "((?:{it} takes )?{damages})(?:,? and (?=the target|is )(.*)| (of the type .*))", sentence);
        if (dealt != null) {
            read(dealt.group(1));
            read(
                    dealt.group(2) == null
                            ? "The damage was dealt with no type, and is " + dealt.group(3)
                            : dealt.group(2).replaceFirst("^is ", "it is "));
            return;
        }
        ClauseParser.Read read = clauses.amend(sentence);
        if (read == ClauseParser.Read.NOTHING) {
            read = readNew(sentence);
        }
        lost |= read == ClauseParser.Read.NOTHING;
        if (read == ClauseParser.Read.ALL) {
            return;
        }
        // A limit holds for all that follows it, so a sentence that stands by itself goes ahead of it.
        if (limitedFrom >= 0
                && read == ClauseParser.Read.NOTHING
                && !Wording.has("grappl|while|until|pull a|smother|swallow|tentacle", sentence)) {
            effects.add(limitedFrom++, Wording.reminder(sentence));
        } else {
            effects.add(Wording.reminder(sentence));
        }
    }

    private ClauseParser.Read readNew(String sentence) {
        Matcher during = Wording.whole(
                "(?:until (?:this|the) (grapple|poison) ends|while (?:it has the )?({condition})(?: in this way| condition| by {user})?), (.*)",
                sentence);
        if (during != null) {
            String name = during.group(2) != null
                    ? during.group(2)
                    : Wording.is("poison", during.group(1)) ? "poisoned" : "grappled";
            ClauseParser.Read read = clauses.readDuring(new Condition(name), during.group(3));
            return read == ClauseParser.Read.NOTHING && clauses.gave(new Condition(name))
                    ? ClauseParser.Read.PART
                    : read;
        }
        if (lost) {
            return ClauseParser.Read.NOTHING;
        }
        Matcher conditional = Wording.whole("if ([^,]*), (.*)", sentence);
        if (conditional == null) {
            return limitedFrom < 0 ? clauses.read(sentence) : ClauseParser.Read.NOTHING;
        }
        List<Effect> limits = TargetParser.test(conditional.group(1));
        int from = effects.size();
        ClauseParser.Read read =
                limits == null || limitedFrom >= 0 ? ClauseParser.Read.NOTHING : clauses.read(conditional.group(2));
        if (read != ClauseParser.Read.NOTHING && limits != null && !limits.isEmpty()) {
            effects.addAll(from, limits);
            limitedFrom = from;
        }
        return read;
    }
}
