package flashover.narration;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.dice.Advantage;
import flashover.dice.Dice;
import flashover.encounter.Call;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Turn;
import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.rules.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** A headline, and the dice and remarks that go under it. */
public record Line(String text, String detail) {
    public static Line of(Entry entry) {
        List<String> details = new ArrayList<>(List.of(aside(entry)));
        entry.rolls().forEach(roll -> details.add(dice(roll)));
        entry.notes().forEach(note -> details.add(remark(note)));
        return new Line(headline(entry), Words.dotted(details));
    }

    /** Entries as lines of text, with a heading wherever the round differs from the one before. */
    public static List<String> transcript(List<Entry> entries, int roundBefore) {
        List<String> lines = new ArrayList<>();
        int round = roundBefore;
        for (Entry entry : entries) {
            if (entry.round() != round) {
                round = entry.round();
                lines.add(Words.round(round));
            }
            lines.add("  " + of(entry).plain());
        }
        return lines;
    }

    /** Both on one line. */
    public String plain() {
        return detail.isEmpty() ? text : text + " (" + detail.replace("\n", "; ") + ")";
    }

    /** "Dex 15 + 3 = 18 against DC 13", or "2d4: 3 + 4 = 7". */
    public static String dice(Roll roll) {
        Call call = roll.call();
        String name = call.ability() != null
                ? Names.title(call.ability())
                : (call.purpose() == Purpose.EVENT_CHECK ? "Check " : "")
                        + call.dice().toString().replaceFirst("^1d", "d");
        String dc = call.dc() == null ? "" : " against DC " + call.dc();
        return switch (roll.how()) {
            case SKIPPED -> name + " skipped";
            case PASSED -> name + " passed" + dc;
            case FAILED -> name + " failed" + dc;
            case HELPLESS -> name + " fails without a roll";
            case TYPED -> name + (call.ability() == null ? ": " : " ") + roll.total() + dc;
            case ROLLED -> name + (call.ability() == null ? ": " : " ") + sum(roll) + dc;
        };
    }

    private static String sum(Roll roll) {
        Call call = roll.call();
        List<Integer> faces = roll.faces();
        if (faces.isEmpty() || faces.size() > 12) {
            return Integer.toString(roll.total());
        }
        Dice dice = call.dice();
        String shown = call.advantage() == null || faces.size() < 2
                ? Faces.sum(dice, faces)
                : "%d (%s of %d, %d)"
                        .formatted(
                                roll.natural(),
                                call.advantage() == Advantage.ADVANTAGE ? "higher" : "lower",
                                faces.get(0),
                                faces.get(1));
        if (call.added() != 0 || call.ability() != null) {
            return shown + (call.added() < 0 ? " − " : " + ") + Math.abs(call.added()) + " = " + roll.total();
        }
        return call.advantage() == null && Faces.needsTotal(dice, faces) ? shown + " = " + roll.total() : shown;
    }

    private static String headline(Entry entry) {
        String who = requireNonNullElse(entry.who(), "");
        String subject = requireNonNullElse(entry.subject(), "");
        int amount = entry.amount();
        Area where = entry.where();
        Roll roll = entry.rolls().isEmpty() ? null : entry.rolls().get(0);
        boolean passed = roll != null && roll.succeeded();
        boolean skipped = roll != null && roll.skipped();
        String title = requireNonNullElse(entry.title(), "");
        String damage = amount + " " + (subject.isEmpty() ? "damage" : subject);
        return switch (entry.what()) {
            case STARTED -> "The encounter starts";
            case ENDED -> "The encounter ends";
            case INITIATIVES -> "Initiative is rolled";
            case INITIATIVE -> who + (subject.isEmpty() ? " acts on " : " and " + subject + " more act on ") + amount;
            case JOINED -> who + (amount > 1 ? " and " + (amount - 1) + " more join" : " joins");
            case LEFT -> who + " leaves";
            case MOVED -> who + (entry.amount() == 0 ? " stays at " : " moves " + amount + " ft to ") + where;
            case STOOD -> who + " stands up";
            case DASHED -> who + " dashes";
            case ROSE -> who + (amount == 0 ? " is on the ground" : " is " + amount + " ft up");
            case OPENED -> subject + " opened";
            case SHUT -> subject + " shut";
            case DAMAGED -> who + " takes " + damage;
            case HEALED -> who + " regains " + Words.count(amount, "hit point");
            case SHIELDED -> who + " has " + Words.count(amount, "temporary hit point");
            case GAINED -> who + ": " + subject;
            case LOST -> who + ": " + subject + " ends";
            case FELL -> who + " falls unconscious";
            case DIED -> who + " dies";
            case STABILIZED -> who + " is stable";
            case WOKE -> who + " comes round";
            case DEATH_SAVE -> who + (skipped ? " skips" : passed ? " passes" : " fails") + " a death save";
            case HURT_WHILE_DOWN -> who + " is hurt while down";
            case CONCENTRATION -> who + (passed || skipped ? " keeps" : " loses") + " concentration";
            case LIT -> subject + ": " + (amount == 1 ? "a fire starts" : amount + " fires start");
            case SPREAD ->
                where.isEmpty() ? "The fire does not spread" : "The fire gains " + Words.count(where.size(), "square");
            case GREW ->
                "Fire at " + subject
                        + (skipped
                                ? " waits"
                                : ", " + heading(entry) + ": " + (where.isEmpty() ? "blocked" : Words.squares(where)));
            case CLIMBED -> "Fire takes the stairs from " + subject + " to " + where;
            case SWAPPED -> "The fire takes " + where + ", not " + subject;
            case ENGULFED -> "The building is engulfed";
            case RELIT -> "The fire retakes " + Words.count(where.size(), "square");
            case BURNED ->
                who + (amount == 0 ? " escapes the flames" : (passed ? " is singed: " : " is burned: ") + damage);
            case DOUSED -> {
                String squares = where.size() == 1 ? where.toString() : where.size() + " squares";
                yield who.isEmpty() ? "Water puts out " + squares : who + " douses " + squares;
            }
            case FIRE_OUT -> "The fire is out";
            case SMOKE_FILLED -> "Smoke fills " + subject;
            case SMOKE_CLEARED -> "Smoke clears from " + subject;
            case VISIBILITY -> skipped ? "Smoke: visibility not rolled" : "Smoke: visibility " + amount + " ft";
            case WIND -> "Wind keeps smoke out of " + subject + " until round " + amount;
            case FUMES -> who + (passed || skipped ? " withstands the fumes" : " chokes: " + damage);
            case HELD_BREATH -> who + " holds their breath";
            case SPOKE -> who + " speaks, and lets their breath go";
            case SUFFOCATING -> who + " is suffocating";
            case SUFFOCATED -> who + " runs out of air and drops to 0 hit points";
            case BREATHES -> who + " can breathe again";
            case CLOCKS -> "The clocks are set" + (subject.isEmpty() ? "" : ": " + subject.toLowerCase(Locale.ROOT));
            case TIME_PASSED ->
                Words.duration(amount) + (amount == 1 || amount == Turn.ROUNDS_A_MINUTE ? " passes" : " pass");
            case CREAKS -> "The timbers groan: the building falls next round";
            case COLLAPSED -> "The building collapses";
            case CRUSHED -> who + (amount == 0 ? " is unhurt by the rubble" : " is crushed: " + damage);
            case PINNED -> who + " is pinned";
            case ESCAPE ->
                who
                        + (subject.isEmpty()
                                ? (passed ? " wriggles free" : " is still pinned")
                                : (passed ? " frees " : " fails to free ") + subject);
            case DUG -> who + (passed ? " digs out " + Words.squares(where) : " digs, and gets nowhere");
            case FELL_IN -> "The rubble falls in on " + Words.squares(where);
            case SUMMONED -> "Out of the flames: " + (amount == 1 ? "" : amount + " × ") + subject;
            case CARRIES -> who + " picks up " + subject;
            case LEADS -> who + " leads " + subject;
            case SET_DOWN -> who + " lets go of " + subject;
            case SAVED -> who + " is safe outside";
            case FORCED -> who + (passed ? " forces the door" : " can't shift the door");
            case BROKEN -> subject + " broken through";
            case BURNED_THROUGH -> "A door burns through";
            case JUMPED -> who + " drops " + amount + " ft to " + where;
            case TRIGGERED -> subject + " is let loose, on initiative " + amount;
            case STRUCK ->
                amount == 0
                        ? "What held back " + subject + " shatters"
                        : "What holds back " + subject + " can take " + amount + " more";
            case ATTEMPTED -> who + (passed ? " sets off " : " fails to set off ") + subject;
            case NEARS -> subject + " arrives in " + Words.count(amount, "round");
            case FLOWED, SURGED ->
                subject
                        + (where.isEmpty()
                                ? " gets no further"
                                : (entry.what() == Happening.SURGED ? " surges " : " moves ") + amount + " ft");
            case WITHSTOOD -> who + " withstands " + subject;
            case SWEPT -> who + " is swept away by " + subject;
            case HELD -> who + " is held by " + subject;
            case CARRIED -> who + " is carried to " + where;
            case STRUGGLED -> who + (passed ? " breaks free of " : " is still in the grip of ") + subject;
            case RELEASED -> who + " is no longer held";
            case SWAM -> who + (passed || skipped ? " swims against " : " makes no headway against ") + subject;
            case MADDENED -> who + " gains " + StringUtils.uncapitalize(subject);
            case CHASED -> who + ": " + subject;
            case THINNING -> "Wind will clear " + subject + " in " + Words.duration(amount);
            case BLOWN_AWAY -> "Wind has cleared " + subject + " from " + Words.count(where.size(), "square");
            case SUBSIDED -> title.isEmpty() ? subject + " ends" : "No longer in force: " + title;
            case DESTROYED -> subject + " are destroyed";
            case EVENT ->
                "Event: " + (title.isEmpty() ? "nothing happens, in place of " + subject.replace('-', ' ') : title);
            case TO_APPLY -> "For the GM to apply";
            case NO_EFFECT -> title + " has no effect" + (subject.isEmpty() ? "" : ": " + subject);
            case STRIKES -> "It covers " + Words.blocks(where);
            case PICKED ->
                who.isEmpty()
                        ? (subject.isEmpty() ? "Nobody is picked" : "Highest on " + amount + ": " + subject)
                        : who + " rolls " + amount;
            case SAVED_AGAINST ->
                who + (passed || skipped ? " withstands the " : " is caught by the ") + title.toLowerCase(Locale.ROOT);
            case FUMBLED -> who + " fumbles: " + title.toLowerCase(Locale.ROOT);
            case LAID_OPEN -> subject + " lands a critical hit on " + who + ": type its damage";
            case TARGETS -> who + " goes for " + subject;
            case PRESSED -> "Everyone is pressed " + amount + " ft " + subject;
            case ROAMED ->
                title
                        + (amount == 0
                                ? ": no way " + subject
                                : ": " + amount + " ft " + subject + ", to " + Words.blocks(where));
            case SHIFTED -> who + " ends up at " + where;
            case IN_FORCE -> "In force: " + title;
            case CITY_FIRE ->
                "City fire " + amount + ": " + title.toLowerCase(Locale.ROOT) + ", over " + Words.count(amount, "hour");
            case ROLLED -> "Rolled " + amount;
            case LOOKED_UP -> title + ": " + subject;
            case BEAM -> "A burning beam falls on " + where;
            case CAST -> subject + " covers " + Words.count(amount, "square");
        };
    }

    private static String aside(Entry entry) {
        String subject = requireNonNullElse(entry.subject(), "");
        return switch (entry.what()) {
            case INITIATIVES ->
                entry.parts().stream()
                        .limit(8)
                        .map(part -> part.who() + ": " + part.amount())
                        .collect(joining(", "));
            case LIT, RELIT -> Words.squares(entry.where());
            case SPREAD -> growth(entry);
            case SAVED, FUMBLED, IN_FORCE, TO_APPLY -> subject;
            case JOINED -> entry.where().isEmpty() ? "" : "At " + entry.where();
            case TIME_PASSED ->
                entry.where().isEmpty()
                        ? ""
                        : "The fire gains " + Words.count(entry.where().size(), "square");
            case OPENED, SHUT, BROKEN, BURNED_THROUGH ->
                "Between " + Words.squares(entry.where()).replace(",", " and");
            case DOUSED -> subject.isEmpty() ? "" : "A plume hides " + Words.blocks(Area.parse(subject));
            case FELL, DIED ->
                entry.amount() == 0 ? "" : entry.amount() + " ft up: if nothing holds them there, they fall";
            case STOOD -> entry.amount() == 0 ? "" : "Costs " + entry.amount() + " ft";
            case DASHED -> entry.amount() + " ft left" + Words.DOT + "Dash " + subject + " of this encounter";
            case FLOWED, SURGED, DESTROYED -> Words.blocks(entry.where());
            case DEATH_SAVE, HURT_WHILE_DOWN -> subject;
            case HELD_BREATH -> "For up to " + Words.countdown(entry.amount());
            case SUFFOCATING -> Words.count(entry.amount(), "more turn") + ", then 0 hit points";
            default -> "";
        };
    }

    /** A line for each of a few fires. The dice of many are left to the entry's parts. */
    private static String growth(Entry spread) {
        if (spread.parts().isEmpty()) {
            return Words.squares(spread.where());
        }
        if (spread.parts().size() > 4) {
            return Words.dotted(
                    List.of(Words.squares(spread.where()), spread.parts().size() + " fires"));
        }
        return spread.parts().stream()
                .map(part -> {
                    String squares = part.where().isEmpty() ? "blocked" : Words.squares(part.where());
                    if (part.rolls().isEmpty() || part.rolls().get(0).skipped()) {
                        return part.rolls().isEmpty() ? "By the stairs: " + squares : "d8 skipped";
                    }
                    return "d8: " + part.rolls().get(0).total() + ", " + heading(part) + Words.DOT + squares;
                })
                .collect(joining("\n"));
    }

    private static String heading(Entry grew) {
        int face = grew.rolls().isEmpty() ? 0 : grew.rolls().get(0).total();
        return face < 1 || face > Direction.values().length ? "nowhere" : Names.id(Direction.ofFace(face));
    }

    private static String remark(Entry.Note note) {
        return switch (note) {
            case HALVED -> "halved";
            case EVADED -> "evasion";
            case RESISTED -> "resistant";
            case VULNERABLE -> "vulnerable";
            case IMMUNE -> "immune";
            case CRITICAL -> "critical hit";
            case UNTRACKED -> "hit points not tracked";
            case OUTMATCHED -> "its challenge rating is above the party's level";
            case VETOED -> "vetoed";
            case CUT_SHORT -> "stopped on the way";
            case TOO_FAR -> "beyond their speed";
            case OUT_OF_REACH -> "out of reach";
            case NO_ACTION_LEFT -> "no action left this turn";
        };
    }
}
