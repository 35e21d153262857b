package flashover.battlefield;

import flashover.common.Lists;
import flashover.effect.EffectInterpreter;
import flashover.effect.EventPlay;
import flashover.effect.Holes;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Settings;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.Effect;
import flashover.rules.Event;
import flashover.rules.MapEffect;
import flashover.rules.TargetEffect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rolling for events, and playing one with the GM's choices made by default. */
public final class BattlefieldEvents {
    private final Step step;
    private int played;
    private int rolled;

    private BattlefieldEvents(Step step) {
        this.step = step;
    }

    /** As a round starts. */
    public static void check(Step step) {
        if (step.on(Settings.Part.EVENTS)) {
            Event.Rule rule = step.rules().battlefield();
            Roll check = step.roll(RollRequest.of(RollPurpose.EVENT_CHECK, rule.check()));
            if (check.total() >= step.encounter().settings().pace().leastForAnEvent(step.rules())) {
                new BattlefieldEvents(step).roll(LogEntry.of(LogKind.EVENT).plus(check), null);
            }
        }
    }

    /** As its turn starts, a monster that attacks at random is told whom. */
    public static void nameTarget(Step step, Creature creature) {
        if (creature.has(Condition.RAMPAGING)) {
            List<Creature> targets =
                    Lists.minus(step.encounter().creatures(), it -> it.id() == creature.id() || it.downOrDead());
            if (!targets.isEmpty()) {
                step.log(LogEntry.of(LogKind.TARGETS, creature)
                        .withSubject(targets.get(step.random("target").below(targets.size()))
                                .name()));
            }
        }
    }

    /** On the GM's word. With no event named, the table is rolled. */
    public static void call(Step step, @Nullable Event event, @Nullable Square at) {
        if (event == null) {
            new BattlefieldEvents(step).roll(LogEntry.of(LogKind.EVENT), at);
        } else {
            new BattlefieldEvents(step).play(event, LogEntry.of(LogKind.EVENT), at);
        }
    }

    /** The count of rolls is bounded too, in case the dice keep saying "again". */
    private void roll(LogEntry entry, @Nullable Square at) {
        int most = step.rules().battlefield().mostEvents();
        if (played < most && rolled++ < most * most) {
            List<Event> table = step.rules().events();
            Roll roll = step.roll(RollRequest.of(RollPurpose.EVENT, Event.die("events", table)));
            if (!roll.skipped()) {
                play(Event.onFace(table, roll.total()), entry.plus(roll), at);
            }
        }
    }

    private void play(Event drawn, LogEntry entry, @Nullable Square at) {
        EventPlay.unlessVetoed(step, step.rules().events(), drawn, entry, event -> carryOut(event, at));
    }

    private void carryOut(Event event, @Nullable Square at) {
        played += event.rollsAgain() ? 0 : 1;
        int logged = step.logged();
        Encounter before = step.encounter();
        new EffectInterpreter(step, Cause.of(Source.EVENT, event.name()))
                .at(at)
                .rollingAgainBy(() -> roll(LogEntry.of(LogKind.EVENT), null))
                .play(event);
        Holes.dropAllUnhurt(step);
        if (!before.party().isEmpty()
                && step.logged() == logged
                && step.encounter().equals(before)) {
            step.log(LogEntry.of(LogKind.NO_EFFECT).withTitle(event.name()).withNotes(whyNoEffect(event)));
        }
    }

    /** Going by what the event looks for first. */
    private List<LogEntry.Note> whyNoEffect(Event event) {
        Effect first = event.effects().isEmpty() ? null : event.effects().get(0);
        if (first instanceof TargetEffect.Pick pick && pick.downed()) {
            return List.of(LogEntry.Note.NOBODY_DOWN);
        } else if (first instanceof TargetEffect.Pick || first instanceof TargetEffect.Everyone) {
            return List.of(LogEntry.Note.NOBODY_THERE);
        } else if (first instanceof TargetEffect.Outdoors
                && step.board().all(Ground.OUTDOORS).isEmpty()) {
            return List.of(LogEntry.Note.NOWHERE_OUTDOORS);
        } else if (first instanceof MapEffect.Spawn) {
            return List.of(LogEntry.Note.NO_ROOM);
        }
        return first instanceof MapEffect.Gust ? List.of(LogEntry.Note.NO_FIRE_OR_SMOKE) : List.of();
    }
}
