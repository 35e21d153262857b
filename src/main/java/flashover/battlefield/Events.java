package flashover.battlefield;

import flashover.encounter.Call;
import flashover.encounter.Choice;
import flashover.encounter.Encounter;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Lists;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Settings;
import flashover.encounter.Step;
import flashover.grid.Square;
import flashover.rules.Effect;
import flashover.rules.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rolling for events, and playing one with the GM's choices made by default. */
public final class Events {
    public static final String WHICH = "Event";
    public static final String VETO = "Nothing happens";

    private final Step step;
    private int played;
    private int rolled;

    private Events(Step step) {
        this.step = step;
    }

    /** As a round starts. */
    public static void check(Step step) {
        if (step.on(Settings.Part.EVENTS)) {
            Event.Rule rule = step.rules().battlefield();
            Roll check = step.roll(Call.of(Purpose.EVENT_CHECK, rule.check()));
            if (check.total() >= step.encounter().settings().pace().leastForAnEvent(step.rules())) {
                new Events(step).roll(Entry.of(Happening.EVENT).rolling(check), null);
            }
        }
    }

    /** On the GM's word. With no event named, the table is rolled. */
    public static void call(Step step, @Nullable Event event, @Nullable Square at) {
        if (event == null) {
            new Events(step).roll(Entry.of(Happening.EVENT), at);
        } else {
            new Events(step).play(event, Entry.of(Happening.EVENT), at);
        }
    }

    /** The count of rolls is bounded too, in case the dice keep saying "again". */
    void roll(Entry entry, @Nullable Square at) {
        int most = step.rules().battlefield().mostEvents();
        if (played < most && rolled++ < most * most) {
            List<Event> table = step.rules().events();
            Roll roll = step.roll(Call.of(Purpose.EVENT, Event.die("events", table)));
            if (!roll.skipped()) {
                play(Event.onFace(table, roll.total()), entry.rolling(roll), at);
            }
        }
    }

    private void play(Event drawn, Entry entry, @Nullable Square at) {
        List<Event> table = step.rules().events();
        Choice which = step.choose(
                WHICH, drawn.id(), Lists.plus(table.stream().map(Event::name).toList(), VETO), table.indexOf(drawn));
        if (which.chosen() == table.size()) {
            step.log(entry.about(drawn.id()).choosing(which).noting(Entry.Note.VETOED, true));
            return;
        }
        Event event = table.get(which.chosen());
        played += event.everyEffect().anyMatch(effect -> effect.does() == Effect.Kind.AGAIN) ? 0 : 1;
        step.log(entry.about(event.id()).told(event.name()).choosing(which));
        int logged = step.logged();
        Encounter before = step.encounter();
        // With no tokens for the party, the fight is on a mat.
        if (before.party().isEmpty()) {
            step.log(Entry.of(Happening.TO_APPLY).about(event.summary()));
        }
        Staging staging = new Staging(step, this, event, List.of(), at);
        staging.perform();
        if (step.logged() == logged && step.encounter().equals(before)) {
            step.log(Entry.of(Happening.NO_EFFECT).told(event.name()).about(staging.excuse()));
        }
        step.countSince(logged - 1);
    }
}
