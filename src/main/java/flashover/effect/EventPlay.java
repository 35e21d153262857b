package flashover.effect;

import flashover.common.Lists;
import flashover.encounter.GmChoice;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Step;
import flashover.rules.Event;
import flashover.rules.FireEvent;
import flashover.rules.Rules;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Playing an event so that the GM can veto it or pick another: a battlefield event, or one of the fire's. */
public final class EventPlay {
    public static final String WHICH = "Event";
    public static final String VETO = "Nothing happens";

    private EventPlay() {}

    /** Logs the event that was drawn, or the GM's pick from the table, and hands it to {@code happen}. A veto is only logged. */
    public static void unlessVetoed(Step step, List<Event> table, Event drawn, LogEntry entry, Consumer<Event> happen) {
        GmChoice which = step.choose(
                WHICH, drawn.id(), Lists.plus(table.stream().map(Event::name).toList(), VETO), table.indexOf(drawn));
        if (which.chosen() == table.size()) {
            step.log(entry.withSubject(drawn.id())
                    .withNames(List.of(drawn.name()))
                    .plus(which)
                    .noting(LogEntry.Note.VETOED, true));
            return;
        }
        Event event = table.get(which.chosen());
        step.log(entry.withSubject(event.id()).withTitle(event.name()).plus(which));
        int logged = step.logged();
        // With no tokens for the party, the fight is on a mat.
        if (step.encounter().party().isEmpty() && !entry.notes().contains(LogEntry.Note.COMING)) {
            step.log(LogEntry.of(LogKind.TO_APPLY).withSubject(event.summary()));
        }
        happen.accept(event);
        step.countSince(logged - 1);
    }

    /** The event that an entry tells of, unless it was vetoed or is no longer in the rules. */
    public static Optional<Event> toldBy(Rules rules, LogEntry entry) {
        Stream<Event> table = entry.notes().contains(LogEntry.Note.COMING)
                ? rules.fireEvents().stream().map(FireEvent::asWarning)
                : entry.notes().contains(LogEntry.Note.OF_THE_FIRE) ? rules.eventsOfTheFire() : rules.events().stream();
        return table.filter(it -> it.id().equals(entry.subject()) && entry.title() != null)
                .findFirst();
    }
}
