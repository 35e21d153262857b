package flashover.narration;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.building.Rescue;
import flashover.common.Names;
import flashover.encounter.LogEntry;
import flashover.encounter.OutCount;
import flashover.grid.Direction;
import java.util.List;

/** What goes under a log entry's headline, apart from its dice. */
final class LogDetail {
    private LogDetail() {}

    static String of(LogEntry entry) {
        String subject = Names.isolated(requireNonNullElse(entry.subject(), ""));
        return switch (entry.what()) {
            case INITIATIVES ->
                entry.parts().stream()
                        .limit(8)
                        .map(part -> Subject.of(part).name() + ": " + part.amount())
                        .collect(joining(", "));
            case LIT -> entry.who() == null ? Words.squares(entry.where()) : "";
            case GAINED -> entry.title() == null || entry.rolls().isEmpty() ? "" : Names.isolated(entry.title());
            case RELIT, BUILT_UP, BROKE_INTO -> Words.squares(entry.where());
            case SPREAD -> growth(entry);
            case SAVED -> new Rescue.Tally(entry.amount(), requireNonNullElse(entry.count(), 0)).toString();
            case FLASHOVER_NEARS, FLASHED_OVER, REMINDED, FUMBLED, IN_FORCE, TO_APPLY -> subject;
            case GOT_OUT -> entry.count() == null ? "" : new OutCount(entry.amount(), 0, entry.count()).toString();
            case JOINED, CAME_BACK -> entry.where().isEmpty() ? "" : "At " + entry.where();
            case TIME_PASSED ->
                entry.where().isEmpty()
                        ? ""
                        : "The fire gains " + Words.count(entry.where().size(), "square");
            case OPENED, SHUT, BROKEN, BURNED_THROUGH ->
                "Between " + Words.squares(entry.where()).replace(",", " and");
            case DOUSED ->
                entry.parts().stream().map(plume -> LogLine.of(plume).text()).collect(joining());
            case STOOD -> entry.amount() == 0 ? "" : "Costs " + entry.amount() + " ft";
            case DASHED ->
                entry.amount() + " ft left" + Words.DOT + "Dash " + requireNonNullElse(entry.count(), 1)
                        + " of this encounter";
            case FLOWED, SURGED, DEEPENED, DESTROYED, LEFT_BEHIND ->
                entry.where().isEmpty() ? "" : Words.blocks(entry.where());
            case DEATH_SAVE, HURT_WHILE_DOWN ->
                entry.count() == null ? "" : entry.amount() + " passed, " + entry.count() + " failed";
            case HELD_BREATH -> "For up to " + Words.countdown(entry.amount());
            case SUFFOCATING ->
                entry.count() != null
                        ? "a level of exhaustion as each turn ends"
                        : Words.count(entry.amount(), "more turn") + ", then 0 hit points";
            default -> "";
        };
    }

    /** A line for each of a few fires. The dice of many are left to the entry's parts. */
    private static String growth(LogEntry spread) {
        if (spread.parts().isEmpty()) {
            return Words.squares(spread.where());
        }
        if (spread.parts().size() > 4) {
            return Words.joinWithDots(
                    List.of(Words.squares(spread.where()), spread.parts().size() + " fires"));
        }
        return spread.parts().stream()
                .map(part -> {
                    String squares = part.where().isEmpty() ? "blocked" : Words.squares(part.where());
                    if (part.rolls().isEmpty() || part.rolls().get(0).skipped()) {
                        return part.rolls().isEmpty() ? "From another storey: " + squares : "d8 skipped";
                    }
                    return "d8: " + part.rolls().get(0).total() + ", " + heading(part) + Words.DOT + squares;
                })
                .collect(joining("\n"));
    }

    static String heading(LogEntry grew) {
        int face = grew.rolls().isEmpty() ? 0 : grew.rolls().get(0).total();
        return face < 1 || face > Direction.values().length ? "nowhere" : Names.id(Direction.ofFace(face));
    }

    static String remark(LogEntry.Note note) {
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
            case THROUGH_A_FOE -> "through a foe's space";
            case SHARED_SPACE -> "ended the turn in another's space";
            case TOO_FAR -> "beyond their speed";
            case OUT_OF_REACH -> "out of reach";
            case NO_ACTION_LEFT -> "no action left this turn";
            case NORMALLY_IMMUNE -> "they are immune to it, so only your word has set it";
            case HIT, MISSED, OF_THE_FIRE, COMING -> "";
            case SECOND_SPELL -> "one spell too many for a turn";
            case TOO_MANY_TARGETS -> "more targets than it allows";
            case NO_USES_LEFT -> "no uses left";
            case NO_REACTION_LEFT -> "its reaction is already spent";
            case NO_AIR -> "not until they can breathe";
            case NOT_ADDED -> "they don't add up, so the larger lot is kept";
            case NOBODY_DOWN -> "nobody is dead or dying";
            case NOBODY_THERE -> "there is nobody for it to affect";
            case NOWHERE_OUTDOORS -> "nowhere here is outdoors";
            case NO_ROOM -> "there is no room for anyone to arrive";
            case NO_FIRE_OR_SMOKE -> "there is no fire or smoke for it to move";
        };
    }
}
