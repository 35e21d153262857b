package flashover.narration;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.common.Names;
import flashover.encounter.DamageTaken;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.Turn;
import flashover.grid.Area;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** The first line of a log entry: who did what. */
final class LogHeadline {
    private LogHeadline() {}

    static String of(LogEntry entry, Subject who) {
        String subject = Names.isolated(requireNonNullElse(entry.subject(), ""));
        int amount = entry.amount();
        Area where = entry.where();
        Roll roll = entry.rolls().isEmpty() ? null : entry.rolls().get(0);
        boolean passed = roll != null && roll.succeeded();
        boolean skipped = roll != null && roll.skipped();
        String title = Names.isolated(requireNonNullElse(entry.title(), ""));
        String damage = damage(entry.damage());
        boolean coming = entry.notes().contains(LogEntry.Note.COMING);
        return switch (entry.what()) {
            case STARTED -> "The encounter starts";
            case ENDED -> "The encounter ends";
            case INITIATIVES -> "Initiative is rolled";
            case INITIATIVE -> who.does("act") + " on " + amount;
            case JOINED -> who.does("join");
            case LEFT -> who.does("leave");
            case MOVED ->
                (amount == 0 ? who.does("stay") + " at " : who.does("move") + " " + amount + " ft to ") + where;
            case STOOD -> who.does("stand") + " up";
            case DASHED -> who.does("dash");
            case ROSE -> who.is() + (amount == 0 ? " on the ground" : " " + amount + " ft up");
            case CLIMBED_LEDGE ->
                who.does("climb") + (amount < 0 ? " down " : " up ") + Math.abs(amount)
                        + (entry.count() == null ? "" : " of " + entry.count()) + " ft";
            case OPENED -> subject + " opened";
            case SHUT -> subject + " shut";
            case DAMAGED -> who.does("take") + " " + damage + (title.isEmpty() ? "" : " from " + title);
            case HEALED -> who.does("regain") + " " + Words.count(amount, "hit point");
            case SHIELDED -> who.has() + " " + Words.count(amount, "temporary hit point");
            case GAINED -> who.name() + ": " + subject;
            case LOST -> who.name() + ": " + subject + " ends";
            case UNAFFECTED -> who.name() + " can't be " + subject.toLowerCase(Locale.ROOT) + ": immune";
            case RECOVERED -> who.name() + ": exhaustion drops to level " + amount;
            case FELL_THROUGH -> who.does("fall") + " " + amount + " ft through the floor to " + where;
            case DROPPED -> who.does("fall") + " " + amount + " ft";
            case PLUME -> "A plume hides " + Words.blocks(where);
            case FELL -> who.does("fall") + " unconscious";
            case DIED -> who.does("die");
            case STABILIZED ->
                entry.notes().contains(LogEntry.Note.NO_AIR)
                        ? who.name() + " can't be stabilized"
                        : who.is() + " stable";
            case WOKE -> who.does("come") + " round";
            case DEATH_SAVE -> who.does(skipped ? "skip" : passed ? "pass" : "fail") + " a death save";
            case HURT_WHILE_DOWN -> who.is() + " hurt while down";
            case CONCENTRATION -> who.does(passed || skipped ? "keep" : "lose") + " concentration";
            case REPEATED_SAVE ->
                (passed ? who.is() + " no longer " : who.is() + " still ") + subject.toLowerCase(Locale.ROOT);
            case LIT ->
                entry.who() != null
                        ? who.does("light") + " " + where
                        : (entry.parts().isEmpty()
                                        ? subject
                                        : Words.count(entry.parts().size(), "room")) + ": "
                                + (amount == 1 ? "a fire starts" : amount + " fires start");
            case SPREAD ->
                where.isEmpty() ? "The fire does not spread" : "The fire gains " + Words.count(where.size(), "square");
            case GREW ->
                "Fire at " + subject
                        + (skipped
                                ? " waits"
                                : ", " + LogDetail.heading(entry) + ": "
                                        + (where.isEmpty() ? "blocked" : Words.squares(where)));
            case CLIMBED -> "Fire passes between storeys from " + subject + " to " + where;
            case SWAPPED -> "The fire takes " + where + ", not " + subject;
            case ENGULFED -> building(entry) + " is engulfed";
            case LEAPT, SPARKS, WETTED, SOAKED, LINE_IDLE, WIND_CHANGED, FRONT, BURNED_OUT, HASTENED, THINNED ->
                StreetWords.headline(entry, who);
            case BUILT_UP -> GrowingFireWords.builtUp(entry);
            case BROKE_INTO -> "The fire gets through the walls, into " + listed(entry, "room");
            case FOUGHT_BACK -> GrowingFireWords.foughtBack(entry);
            case FLASHOVER_NEARS -> "About to flash over: " + listed(entry, "room");
            case FLASHED_OVER -> "Flashover in " + listed(entry, "room");
            case FLASHOVER_AVERTED -> "Too little fire is left for a flashover in " + listed(entry, "room");
            case HOT_DOOR -> who.does("feel") + " the door: it is hot";
            case RELIT -> "The fire retakes " + Words.count(where.size(), "square");
            case BURNED ->
                amount == 0
                        ? who.does("escape") + " the flames"
                        : who.is() + (passed ? " singed: " : " burned: ") + damage;
            case DOUSED -> {
                String squares = where.size() == 1 ? where.toString() : where.size() + " squares";
                yield entry.who() == null ? "Water puts out " + squares : who.does("douse") + " " + squares;
            }
            case FIRE_OUT -> "The fire is out";
            case SMOKE_FILLED -> "Smoke fills " + listed(entry, "room");
            case SMOKE_CLEARED -> "Smoke clears from " + listed(entry, "room");
            case VISIBILITY -> skipped ? "Smoke: visibility not rolled" : "Smoke: visibility " + amount + " ft";
            case WIND -> "Wind keeps smoke out of " + listed(entry, "room") + " until round " + amount;
            case FUMES -> passed || skipped ? who.does("withstand") + " the fumes" : who.does("choke") + ": " + damage;
            case HELD_BREATH -> who.does("hold") + " their breath";
            case SPOKE -> who.does("speak") + ", and can no longer hold their breath";
            case SUFFOCATING -> who.is() + " suffocating";
            case SUFFOCATED -> who.does("drop") + " to 0 hit points for want of air";
            case BREATHES -> who.name() + " can breathe again";
            case CLOCKS ->
                (entry.names().isEmpty() ? "The clocks are set" : building(entry) + " has its clocks set")
                        + (subject.isEmpty() ? "" : ": " + subject.toLowerCase(Locale.ROOT));
            case TIME_PASSED ->
                Words.duration(amount) + (amount == 1 || amount == Turn.ROUNDS_A_MINUTE ? " passes" : " pass");
            case CREAKS ->
                entry.names().isEmpty()
                        ? "The timbers groan: the building falls next round"
                        : building(entry) + " groans, and falls next round";
            case COLLAPSED -> building(entry) + " collapses";
            case CRUSHED -> who.is() + (amount == 0 ? " unhurt by the rubble" : " crushed: " + damage);
            case PINNED -> who.is() + " pinned";
            case ESCAPE ->
                subject.isEmpty()
                        ? (passed ? who.does("wriggle") + " free" : who.is() + " still pinned")
                        : (passed ? who.does("free") + " " : who.does("fail") + " to free ") + subject;
            case DUG -> who.does("dig") + (passed ? " out " + Words.squares(where) : " to no effect");
            case FELL_IN -> "The rubble falls in on " + Words.squares(where);
            case SUMMONED -> "Out of the flames: " + (amount == 1 ? "" : amount + " × ") + subject;
            case CARRIES -> who.does("pick") + " up " + subject;
            case LEADS -> who.does("lead") + " " + subject;
            case SET_DOWN -> who.does("let") + " go of " + subject;
            case SAVED -> who.is() + " safe outside";
            case GOT_OUT -> who.is() + " out";
            case CAME_BACK -> who.is() + " back";
            case FORCED -> (passed ? who.does("force") : who.name() + " can't shift") + " the door";
            case BROKEN -> subject + " broken through";
            case BURNED_THROUGH -> "A door burns through";
            case JUMPED -> who.does("drop") + " " + amount + " ft to " + where;
            case TRIGGERED -> subject + " is let loose, on initiative " + amount;
            case STRUCK ->
                amount == 0
                        ? "What held back " + subject + " shatters"
                        : "What holds back " + subject + " can take " + amount + " more";
            case ATTEMPTED -> (passed ? who.does("set") : who.does("fail") + " to set") + " off " + subject;
            case NEARS -> subject + " arrives " + Words.inRounds(amount);
            case FLOWED, SURGED ->
                subject
                        + (where.isEmpty()
                                ? " gets no further"
                                : (entry.what() == LogKind.SURGED ? " surges " : " moves ") + amount + " ft");
            case DEEPENED ->
                subject
                        + (requireNonNullElse(entry.count(), 0) > 0
                                ? " rises, and is "
                                : where.isEmpty() ? " stays " : " spreads, and is ")
                        + amount + " ft deep";
            case LEFT_BEHIND -> subject + " leaves " + title;
            case BURIED -> who.is() + " buried";
            case WENT_UNDER -> who.does("sink") + " under the water";
            case GRABBED ->
                passed ? who.does("grab") + " " + subject + ", who is free" : who.does("fail") + " to grab " + subject;
            case WITHSTOOD -> (passed || skipped ? who.does("withstand") + " " : who.is() + " caught by ") + title;
            case SWEPT -> who.is() + " swept away by " + subject;
            case HELD -> who.is() + " held by " + subject;
            case CARRIED -> who.is() + " carried to " + where;
            case STRUGGLED ->
                (passed ? who.does("break") + " free of " : who.is() + " still in the grip of ") + subject;
            case RELEASED -> who.is() + " no longer held";
            case SWAM ->
                (passed || skipped ? who.does("swim") : who.does("make") + " no headway") + " against " + subject;
            case MADDENED ->
                who.does("gain") + " " + StringUtils.uncapitalize(title) + (subject.isEmpty() ? "" : ": " + subject);
            case CHASED -> who.name() + ": " + subject;
            case THINNING -> "Wind will clear " + subject + " in " + Words.duration(amount);
            case BLOWN_AWAY -> "Wind has cleared " + subject + " from " + Words.count(where.size(), "square");
            case SUBSIDED -> title.isEmpty() ? subject + " ends" : "No longer in force: " + title;
            case DESTROYED -> subject + " are destroyed";
            case EVENT ->
                (coming ? "Warning: " : "Event: ")
                        + (title.isEmpty()
                                ? "nothing happens, in place of "
                                        + listed(entry, "event").toLowerCase(Locale.ROOT)
                                : title);
            case TO_APPLY -> "For the GM to apply";
            case NO_EFFECT -> title + " has no effect";
            case STRIKES -> (coming ? "It is marked on " : "It covers ") + Words.blocks(where);
            case PICKED ->
                entry.who() != null
                        ? who.does("roll") + " " + amount
                        : entry.names().isEmpty()
                                ? "Nobody is picked"
                                : "Highest on " + amount + ": " + listed(entry, "creature");
            case SAVED_AGAINST ->
                (passed || skipped ? who.does("withstand") : who.is() + " caught by") + " the "
                        + title.toLowerCase(Locale.ROOT);
            case FUMBLED -> who.does("fumble") + ": " + title.toLowerCase(Locale.ROOT);
            case LAID_OPEN -> subject + " lands a critical hit on " + who.name() + ": type its damage";
            case TARGETS -> who.does("go") + " for " + subject;
            case PRESSED -> "Everyone is pressed " + amount + " ft " + subject;
            case ROAMED ->
                title
                        + (amount == 0
                                ? ": no way " + subject
                                : ": " + amount + " ft " + subject + ", to " + Words.blocks(where));
            case SHIFTED -> who.does("end") + " up at " + where;
            case IN_FORCE -> "In force: " + title;
            case CITY_FIRE ->
                "City fire " + amount + ": " + title.toLowerCase(Locale.ROOT) + ", over " + Words.count(amount, "hour");
            case CITY_HOUR, HELD_STREET, FIREBREAK, RALLIED, WENT_IN, CAME_OUT -> CityWords.headline(entry);
            case ROLLED -> "Rolled " + amount;
            case LOOKED_UP -> title + ": " + subject;
            case BEAM -> "A burning beam falls on " + where;
            case USED -> who.name() + ": " + title;
            case ATTACKED -> attack(entry, who, title, subject);
            case RECHARGED -> who.name() + ": " + title + (passed ? " recharges" : " does not recharge");
            case REMINDED -> title + (entry.who() == null ? "" : ", for " + who.name()) + ": for you to apply";
            case SPARED_BY_TRAIT ->
                who.name() + ": " + title
                        + (entry.notes().contains(LogEntry.Note.VETOED)
                                ? " is kept back"
                                : entry.notes().contains(LogEntry.Note.MISSED) ? " fails" : " saves it");
            case TESTED ->
                who.name() + ", " + subject + ": "
                        + (roll == null || skipped
                                ? "skipped"
                                : roll.request().dc() == null ? roll.total() : passed ? "passed" : "failed");
            case CAST ->
                (entry.who() == null ? subject : who.does(entry.count() == null ? "use" : "cast") + " " + subject)
                        + (requireNonNullElse(entry.count(), 0) == 0 || entry.who() == null
                                ? ""
                                : " at level " + entry.count())
                        + (amount == 0
                                ? ""
                                : (entry.who() == null ? " covers " : ", over ") + Words.count(amount, "square"));
            case AREA_MOVED -> title + " moves";
        };
    }

    /** "Hound's Bite hits Ayla, 19 against AC 15: 8 piercing, 3 fire". */
    private static String attack(LogEntry entry, Subject who, String name, String target) {
        boolean hit = entry.notes().contains(LogEntry.Note.HIT);
        boolean undecided = !hit && !entry.notes().contains(LogEntry.Note.MISSED);
        String total = entry.rolls().stream()
                .filter(roll -> roll.request().purpose() == RollPurpose.ATTACK && roll.numbered())
                .map(roll -> ", " + roll.total() + (entry.count() == null ? " to hit" : " against AC " + entry.count()))
                .collect(joining());
        return who.name() + "'s " + name + (undecided ? " at " : hit ? " hits " : " misses ") + target + total
                + (undecided ? ": hit or miss?" : entry.damage().isEmpty() ? "" : ": " + damage(entry.damage()));
    }

    /** "8 piercing, 3 fire". */
    static String damage(List<DamageTaken> parts) {
        return parts.isEmpty()
                ? "no damage"
                : parts.stream()
                        .map(part -> part.amount() + " "
                                + (part.types().isEmpty()
                                        ? "damage"
                                        : part.types().stream().map(Names::id).collect(joining(" and "))))
                        .collect(joining(", "));
    }

    /** An entry's names, or only how many they are if it has not kept them all. */
    private static String listed(LogEntry entry, String noun) {
        int count = requireNonNullElse(entry.count(), 0);
        return count > entry.names().size()
                ? Words.count(count, noun)
                : entry.names().stream().map(Names::isolated).collect(joining(", "));
    }

    static String building(LogEntry entry) {
        return entry.names().isEmpty()
                ? "The building"
                : Names.isolated(entry.names().get(0));
    }
}
