package flashover.encounter;

import flashover.grid.Area;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One line of the log, as data. {@link Happening} says what each kind keeps in its fields. {@code title} is the name of the event or table that it comes from. */
public record Entry(
        int step,
        int round,
        Happening what,
        @Nullable String who,
        @Nullable String subject,
        int amount,
        Area where,
        List<Roll> rolls,
        List<Note> notes,
        List<Entry> parts,
        @Nullable String title,
        List<Choice> choices) {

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
        OUTMATCHED,
        TOO_FAR,
        OUT_OF_REACH,
        NO_ACTION_LEFT;

        public boolean bendsARule() {
            return this == OUTMATCHED || this == TOO_FAR || this == OUT_OF_REACH || this == NO_ACTION_LEFT;
        }
    }

    public Entry {
        rolls = List.copyOf(rolls);
        notes = List.copyOf(notes);
        parts = List.copyOf(parts);
    }

    public static Entry of(Happening what) {
        return of(what, null);
    }

    public static Entry of(Happening what, @Nullable Creature who) {
        return new Entry(
                0,
                0,
                what,
                who == null ? null : who.name(),
                null,
                0,
                Area.NONE,
                List.of(),
                List.of(),
                List.of(),
                null,
                List.of());
    }

    public Entry about(@Nullable String thing) {
        return new Entry(step, round, what, who, thing, amount, where, rolls, notes, parts, title, choices);
    }

    public Entry counting(int number) {
        return new Entry(step, round, what, who, subject, number, where, rolls, notes, parts, title, choices);
    }

    public Entry at(Area area) {
        return new Entry(step, round, what, who, subject, amount, area, rolls, notes, parts, title, choices);
    }

    public Entry rolling(Roll roll) {
        return new Entry(
                step, round, what, who, subject, amount, where, Lists.plus(rolls, roll), notes, parts, title, choices);
    }

    public Entry noting(Note note, boolean applies) {
        return applies
                ? new Entry(
                        step,
                        round,
                        what,
                        who,
                        subject,
                        amount,
                        where,
                        rolls,
                        Lists.plus(notes, note),
                        parts,
                        title,
                        choices)
                : this;
    }

    public Entry madeOf(List<Entry> details) {
        return new Entry(step, round, what, who, subject, amount, where, rolls, notes, details, title, choices);
    }

    public Entry told(String name) {
        return new Entry(step, round, what, who, subject, amount, where, rolls, notes, parts, name, choices);
    }

    public Entry choosing(Choice choice) {
        return new Entry(
                step,
                round,
                what,
                who,
                subject,
                amount,
                where,
                rolls,
                notes,
                parts,
                title,
                Lists.plus(choices, choice));
    }

    Entry stamped(int stepNumber, int roundNumber) {
        return new Entry(
                stepNumber, roundNumber, what, who, subject, amount, where, rolls, notes, parts, title, choices);
    }
}
