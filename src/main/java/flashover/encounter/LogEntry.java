package flashover.encounter;

import flashover.common.Lists;
import flashover.grid.Area;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of the log, as data. {@link LogKind} says what each kind keeps in its fields. {@code who} is {@code plural} if it is
 * a crowd, and {@code title} is the name of the event, table or spell that the entry comes from. If it is {@code hourly}, its round is an hour of a city fire.
 */
@RecordBuilder
public record LogEntry(
        int step,
        int round,
        boolean hourly,
        LogKind what,
        @Nullable String who,
        boolean plural,
        @Nullable String subject,
        List<String> names,
        int amount,
        @Nullable Integer count,
        List<DamageTaken> damage,
        Area where,
        List<Roll> rolls,
        List<Note> notes,
        List<LogEntry> parts,
        @Nullable String title,
        List<GmChoice> choices)
        implements LogEntryBuilder.With {
    /** A remark on an entry. Some point out what the rules would not allow, since the app never blocks it. */
    public enum Note {
        HALVED,
        EVADED,
        RESISTED,
        VULNERABLE,
        IMMUNE,
        CRITICAL,
        UNTRACKED,
        CUT_SHORT,
        VETOED,
        /** An event that is the fire's doing. */
        OF_THE_FIRE,
        /** A fire event that is only marked so far. */
        COMING,
        OUTMATCHED,
        TOO_FAR,
        THROUGH_A_FOE,
        SHARED_SPACE,
        OUT_OF_REACH,
        NO_ACTION_LEFT,
        NORMALLY_IMMUNE,
        NO_AIR,
        NOT_ADDED,
        NOBODY_DOWN,
        NOBODY_THERE,
        NOWHERE_OUTDOORS,
        NO_ROOM,
        NO_FIRE_OR_SMOKE,
        HIT,
        MISSED,
        NO_USES_LEFT,
        NO_REACTION_LEFT,
        SECOND_SPELL,
        TOO_MANY_TARGETS;

        public boolean bendsARule() {
            return this == OUTMATCHED
                    || this == TOO_FAR
                    || this == THROUGH_A_FOE
                    || this == OUT_OF_REACH
                    || this == NO_ACTION_LEFT
                    || this == NORMALLY_IMMUNE
                    || this == NO_USES_LEFT
                    || this == NO_REACTION_LEFT
                    || this == SECOND_SPELL
                    || this == TOO_MANY_TARGETS;
        }
    }

    public LogEntry {
        rolls = List.copyOf(rolls);
        notes = List.copyOf(notes);
        parts = List.copyOf(parts);
    }

    public static LogEntry of(LogKind what) {
        return of(what, null);
    }

    public static LogEntry of(LogKind what, @Nullable Creature who) {
        return new LogEntry(
                0,
                0,
                false,
                what,
                who == null ? null : who.name(),
                who != null && who.crowd(),
                null,
                List.of(),
                0,
                null,
                List.of(),
                Area.NONE,
                List.of(),
                List.of(),
                List.of(),
                null,
                List.of());
    }

    /** About several creatures at once, or about one. */
    public static LogEntry ofGroup(LogKind what, List<Creature> group) {
        LogEntry entry = of(what, group.get(0));
        return group.size() == 1
                ? entry
                : entry.listing(group.stream().map(Creature::name).toList());
    }

    public LogEntry plus(Roll roll) {
        return withRolls(Lists.plus(rolls, roll));
    }

    public LogEntry plus(GmChoice choice) {
        return withChoices(Lists.plus(choices, choice));
    }

    public LogEntry noting(Note note, boolean applies) {
        return applies ? withNotes(Lists.plus(notes, note)) : this;
    }

    /** Names a few things one by one, and of many keeps only the first few and the {@code count}. */
    public LogEntry listing(List<String> all) {
        return withNames(List.copyOf(all.subList(0, Math.min(all.size(), 4)))).withCount(all.size());
    }
}
