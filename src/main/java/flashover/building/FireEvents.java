package flashover.building;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.dice.Dice;
import flashover.effect.EffectInterpreter;
import flashover.effect.EventPlay;
import flashover.effect.Holes;
import flashover.encounter.Cause;
import flashover.encounter.FireBuildUp;
import flashover.encounter.GmChoice;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.encounter.Volume;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.rules.Event;
import flashover.rules.FireEvent;
import flashover.rules.GrowingFireRules;
import java.util.Collections;
import java.util.List;

/** The one more thing that a fire may do on its turn. Each is marked on one turn, and happens on the next. */
final class FireEvents {
    private FireEvents() {}

    /** What was marked on the fire's last turn. */
    static void happen(Step step) {
        List<FireBuildUp.Coming> due = step.buildUp().coming();
        if (!due.isEmpty()) {
            step.set(step.buildUp().withComing(List.of()));
            due.forEach(coming -> step.rules()
                    .fireEvent(coming.event())
                    .ifPresent(event -> strike(step, event.asEvent(), coming.squares())));
        }
    }

    /** Carries an event out on these squares, and on whoever is in them. */
    static void strike(Step step, Event event, Area squares) {
        LogEntry entry = LogEntry.of(LogKind.EVENT).noting(LogEntry.Note.OF_THE_FIRE, true);
        EventPlay.unlessVetoed(step, List.of(event), event, entry, same -> {
            step.log(LogEntry.of(LogKind.STRIKES).withWhere(squares));
            new EffectInterpreter(step, Cause.of(Source.EVENT, event.name()))
                    .in(Volume.over(squares))
                    .on(step.encounter().livingIn(squares))
                    .sparing((it, type) ->
                            type == step.rules().fire().damage() && it.sheet().summoned())
                    .play(event);
            Holes.dropAll(step);
        });
    }

    /** Rolls for the next. A face that has no place at the fire, or has just happened, passes to the one after it. Skipped time brings none. */
    static void roll(Step step) {
        if (!step.encounter().settings().pace().fireEvents() || step.quiet()) {
            return;
        }
        FireEventPlaces places = new FireEventPlaces(step.encounter());
        List<FireEvent> possible = Lists.minus(step.rules().fireEvents(), it -> !places.anyAtTheFire(it));
        if (possible.stream().allMatch(it -> it.face() == null)) {
            return;
        }
        GrowingFireRules.EventCheck rule = step.rules().fireEventCheck();
        Roll check = step.roll(RollRequest.of(RollPurpose.FIRE_EVENT_CHECK, rule.check()));
        if (check.skipped() || check.total() < rule.eventOn()) {
            return;
        }
        Dice die = step.rules().fireEventDie();
        Roll roll = step.roll(RollRequest.of(RollPurpose.FIRE_EVENT, die));
        if (!roll.skipped()) {
            List<Event> table = possible.stream().map(FireEvent::asWarning).toList();
            List<String> happened = step.result().log().ofStep(step.encounter().steps()).stream()
                    .filter(it -> it.notes().contains(LogEntry.Note.OF_THE_FIRE))
                    .map(LogEntry::subject)
                    .toList();
            Event drawn = Collections.min(
                    Lists.minus(table, it -> it.face() == null),
                    comparing((Event it) -> happened.contains(it.id()))
                            .thenComparingInt(
                                    it -> Math.floorMod(requireNonNull(it.face()) - roll.total(), die.highest())));
            LogEntry entry = LogEntry.of(LogKind.EVENT)
                    .noting(LogEntry.Note.COMING, true)
                    .plus(check)
                    .plus(roll);
            EventPlay.unlessVetoed(
                    step, table, drawn, entry, event -> mark(step, possible.get(table.indexOf(event)), places));
        }
    }

    /** Where the GM moves it to, it takes the nearest square that suits it. */
    private static void mark(Step step, FireEvent event, FireEventPlaces places) {
        Area atTheFire = places.atTheFire(event);
        int reach = step.rules().fireEventCheck().nearFeet() / Square.FEET;
        Area feared = atTheFire.within(Area.union(
                step.encounter().party(),
                it -> Area.block(it.at().plus(-reach, -reach), 2 * reach + 1, 2 * reach + 1)));
        List<Square> candidates = (feared.isEmpty() ? atTheFire : feared).squares();
        Square drawn = candidates.get(step.random("fire event").below(candidates.size()));
        GmChoice where = step.choose("Where", "fire " + event.id(), List.of(), GmChoice.number(drawn));
        Square at = atTheFire.contains(where.square())
                ? where.square()
                : Collections.min(places.suiting(event).squares(), comparingDouble(where.square()::distanceTo));
        step.offer(new GmChoice(where.key(), where.label(), where.options(), GmChoice.number(at)));
        Area squares = places.covered(event, at);
        step.set(step.buildUp()
                .withComing(Lists.plus(step.buildUp().coming(), new FireBuildUp.Coming(event.id(), squares))));
        step.log(LogEntry.of(LogKind.STRIKES).withWhere(squares).noting(LogEntry.Note.COMING, true));
    }

    /** A mark goes when its structure's fire is out, or the structure has fallen. */
    static void settle(Step step) {
        Area standing = FireEventPlaces.burningStructures(step.encounter());
        step.set(step.buildUp()
                .withComing(Lists.minus(
                        step.buildUp().coming(),
                        it -> !step.encounter().settings().pace().fireEvents()
                                || !it.squares().overlaps(standing))));
    }
}
