package flashover.outrun;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.dice.Dice;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.InitiativeRow;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Step;
import flashover.flow.Flow;
import flashover.flow.River;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.rules.HazardTraits;
import flashover.rules.OutrunRules;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Triggering a hazard, and its turns. */
public final class HazardTurns {
    private HazardTurns() {}

    /** It rolls initiative if it has none. Its origin appears at once, unless it has a head start to count down. */
    public static void trigger(Step step, int id) {
        Hazard hazard = step.hazard(id);
        if (hazard.stage() != Hazard.Stage.ARMED) {
            throw new Interruption.Refusal(Names.isolated(hazard.name()) + " has already been triggered.");
        }
        LogEntry entry = LogEntry.of(LogKind.TRIGGERED).withSubject(hazard.name());
        Integer count = hazard.course().initiative();
        if (count == null) {
            Roll roll = step.roll(RollRequest.of(RollPurpose.INITIATIVE, Dice.D20)
                    .withRoller(hazard.name())
                    .withBonus(hazard.traits().initiativeBonus()));
            entry = entry.plus(roll);
            count = roll.total();
        }
        HazardTraits.Ending ending = hazard.traits().ending();
        Roll lasts = duration(step, ending);
        entry = lasts == null ? entry : entry.plus(lasts);
        Integer turns = turns(ending, lasts);
        Hazard.Course course = hazard.course()
                .withStage(Hazard.Stage.COMING)
                .withInitiative(count)
                .withTurnsLeft(turns);
        step.changeHazard(id, it -> it.withCourse(course));
        step.log(entry.withAmount(count));
        if (course.delay() == 0) {
            appear(step, step.hazard(id));
        }
    }

    /** After an edit. A fixed time that is changed keeps the turns already taken; any other counts from now. */
    public static void retime(Step step, Hazard before) {
        HazardTraits.Ending was = before.traits().ending();
        HazardTraits.Ending now = step.hazard(before.id()).traits().ending();
        if (before.inOrder() && (!Objects.equals(was.after(), now.after()) || was.unit() != now.unit())) {
            Integer whole = turns(was, null);
            Integer left = before.course().turnsLeft();
            int taken = whole == null || left == null ? 0 : whole - left;
            Integer turns = turns(now, duration(step, now));
            step.changeHazard(
                    before.id(),
                    it -> it.withCourse(it.course().withTurnsLeft(turns == null ? null : Math.max(0, turns - taken))));
        }
    }

    /** Null unless it takes dice. */
    private static @Nullable Roll duration(Step step, HazardTraits.Ending ending) {
        return ending.after() == null || ending.after().fixed()
                ? null
                : step.roll(RollRequest.of(RollPurpose.HAZARD_DURATION, ending.after())
                        .withAbout(Names.id(ending.unit())));
    }

    /** Null if it has no end, or its dice have not been rolled. */
    private static @Nullable Integer turns(HazardTraits.Ending ending, @Nullable Roll lasts) {
        if (lasts != null) {
            return lasts.skipped() ? null : ending.unit().rounds(lasts.amount());
        }
        return ending.after() == null || !ending.after().fixed()
                ? null
                : ending.unit().rounds(Math.max(0, ending.after().constant()));
    }

    /** Sets off every armed hazard whose trigger passes the test. */
    public static void triggerIf(Step step, Predicate<Hazard.Trigger> test) {
        for (Hazard hazard : step.encounter().hazards()) {
            if (step.hazard(hazard.id()).stage() == Hazard.Stage.ARMED && test.test(hazard.trigger())) {
                trigger(step, hazard.id());
            }
        }
    }

    /** For one that is coming: 0 if it arrives in this round, and 1 in the next. Its own turn does not change the count. */
    public static int roundsToArrival(Encounter encounter, Hazard hazard) {
        InitiativeRow now = encounter.turn().row();
        InitiativeRow.Slot own =
                InitiativeRow.Slot.losingTies(requireNonNullElse(hazard.course().initiative(), 0), hazard.id());
        boolean passed =
                encounter.turn().moved().contains(hazard.id()) || (now != null && own.compareTo(now.slot()) < 0);
        return hazard.course().delay() + (passed ? 1 : 0);
    }

    /** It counts down, or moves, or ends: when its time is up, or the map has left it nowhere to be. */
    public static void takeTurn(Step step, int id) {
        Hazard.Course course = step.hazard(id).course();
        if (course.stage() == Hazard.Stage.COMING && course.delay() > 0) {
            step.changeHazard(id, it -> it.withCourse(course.withDelay(course.delay() - 1)));
            step.log(LogEntry.of(LogKind.NEARS)
                    .withSubject(step.hazard(id).name())
                    .withAmount(course.delay()));
            return;
        }
        if (course.stage() == Hazard.Stage.COMING) {
            appear(step, step.hazard(id));
        }
        Integer turns = course.turnsLeft();
        if ((turns != null && turns == 0) || step.hazard(id).covered().isEmpty()) {
            HazardEnding.end(step, step.hazard(id));
        } else {
            step.changeHazard(id, it -> it.withCourse(it.course().withTurnsLeft(turns == null ? null : turns - 1)));
            HazardsAndFire.burnDoors(step, step.hazard(id));
            move(step, step.hazard(id));
            HazardsAndFire.lightRooms(step, step.hazard(id));
            HazardEnding.endIfOver(step, step.hazard(id));
        }
    }

    /** The GM's brush. Painted squares catch nobody until they start a turn there. */
    public static void paint(Step step, Hazard hazard, Area squares, boolean erase) {
        Flow flow = hazard.flow();
        Area added = squares.filter(square -> !step.board().solid(square)).minus(flow.covered());
        if (erase ? !squares.overlaps(flow.covered()) : added.isEmpty()) {
            throw new Interruption.Refusal(Names.isolated(hazard.name())
                    + (erase ? " is not there." : " already covers all that it can there."));
        }
        step.changeHazard(
                hazard.id(),
                it -> it.withFlow(
                        erase
                                ? flow.mapped(area -> area.minus(squares))
                                : flow.painted(added, hazard.traits(), hazard.heading())));
    }

    private static void appear(Step step, Hazard hazard) {
        step.changeHazard(
                hazard.id(),
                it -> it.withCourse(it.course().withStage(Hazard.Stage.RUNNING))
                        .withFlow(Flow.start(it.traits(), it.origin(), it.heading())));
        arrive(step, hazard, step.hazard(hazard.id()));
    }

    /** One surge roll serves all of its branches. */
    private static void move(Step step, Hazard before) {
        HazardTraits traits = before.traits();
        OutrunRules.Rule rule = step.rules().outrun();
        Roll surge = step.roll(RollRequest.of(RollPurpose.SURGE, rule.surge()).withRoller(before.name()));
        boolean surges = surge.total() >= traits.surge();
        int feet = traits.speed() * (surges ? rule.surgeTimes() : 1);
        Hazard after = before.withCourse(before.course().withGrabs(List.of()))
                .withFlow(before.flow()
                        .advance(
                                before.mist() ? step.encounter().surroundings().boardForGas() : step.board(),
                                traits,
                                feet));
        step.changeHazard(before.id(), it -> after);
        int moved = after.flow().steps() - before.flow().steps();
        int depth = after.rises() ? DeepWater.deepest(step.board(), after) : 0;
        LogEntry entry = after.rises()
                ? LogEntry.of(LogKind.DEEPENED)
                        .withAmount(depth)
                        .withCount(depth - DeepWater.deepest(step.board(), before))
                : LogEntry.of(surges ? LogKind.SURGED : LogKind.FLOWED).withAmount(moved * Square.FEET);
        step.log(
                entry.withSubject(before.name()).withWhere(after.flow().fresh()).plus(surge));
        arrive(step, before, after);
        if (after.flow() instanceof River river && moved > 0 && traits.effect().sweeps()) {
            RiverCarrying.carryAll(step, after, river, before.flow().steps());
        }
    }

    /** What it does to the squares that it has just entered, and to whoever is in them. */
    private static void arrive(Step step, Hazard before, Hazard after) {
        HazardsAndFire.meet(step, after);
        List<Creature> caught = step.encounter().creatures().stream()
                .filter(it -> after.passedOver(step.board(), it) && !before.touches(step.board(), it))
                .toList();
        HazardContact.strike(step, after, caught);
    }
}
