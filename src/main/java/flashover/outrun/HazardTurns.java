package flashover.outrun;

import static java.util.Comparator.comparingInt;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.Dice;
import flashover.effect.EffectInterpreter;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Hazard;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.SmokeState;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.flow.Flow;
import flashover.flow.River;
import flashover.flow.Still;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.rules.HazardTraits;
import flashover.rules.OutrunRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A hazard's life: being triggered, its turns, and its end. */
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
            end(step, step.hazard(id));
        } else {
            step.changeHazard(id, it -> it.withCourse(it.course().withTurnsLeft(turns == null ? null : turns - 1)));
            move(step, step.hazard(id));
        }
    }

    public static void end(Step step, Hazard hazard) {
        HazardTraits.Ending ending = hazard.traits().ending();
        Area left = ending.remains() == null ? Area.NONE : hazard.covered();
        step.changeHazard(
                hazard.id(),
                it -> it.withCourse(it.course().withStage(Hazard.Stage.ENDED).withClearing(List.of()))
                        .withFlow(new Still(left)));
        step.log(LogEntry.of(LogKind.SUBSIDED).withSubject(hazard.name()));
        if (ending.destroys() != null && !hazard.covered().isEmpty()) {
            step.log(LogEntry.of(LogKind.DESTROYED)
                    .withSubject(ending.destroys())
                    .withWhere(hazard.covered()));
        }
        HazardContact.release(step);
    }

    /** Strong wind starts to clear every mist from these squares, which takes so many rounds. Returns whether there was any. */
    public static boolean blow(Step step, Area area, int rounds) {
        List<Hazard> mists = step.encounter().hazards().stream()
                .filter(it -> it.mist() && it.covered().overlaps(area))
                .toList();
        SmokeState.Patch patch =
                new SmokeState.Patch(area, Math.max(1, step.encounter().round()) + rounds);
        for (Hazard mist : mists) {
            step.changeHazard(
                    mist.id(),
                    it -> it.withCourse(
                            it.course().withClearing(Lists.plus(it.course().clearing(), patch))));
            step.log(LogEntry.of(LogKind.THINNING).withSubject(mist.name()).withAmount(rounds));
        }
        return !mists.isEmpty();
    }

    /** As a round starts. A mist flows back into a cleared room that is not sealed, and one with nothing left has ended. */
    public static void clear(Step step) {
        for (Hazard hazard : step.encounter().hazards()) {
            List<SmokeState.Patch> later = Lists.minus(
                    hazard.course().clearing(),
                    patch -> patch.untilRound() <= step.encounter().round());
            if (later.size() < hazard.course().clearing().size()) {
                Area cleared =
                        Area.union(Lists.minus(hazard.course().clearing(), later::contains), SmokeState.Patch::area);
                step.changeHazard(
                        hazard.id(),
                        it -> it.withCourse(it.course().withClearing(later))
                                .withFlow(it.flow().mapped(area -> area.minus(cleared))));
                step.log(LogEntry.of(LogKind.BLOWN_AWAY)
                        .withSubject(hazard.name())
                        .withWhere(cleared.within(hazard.covered())));
                if (step.hazard(hazard.id()).covered().isEmpty()) {
                    end(step, step.hazard(hazard.id()));
                }
            }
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
        HazardContact.strike(step, step.hazard(hazard.id()), caught(step, hazard, step.hazard(hazard.id())));
    }

    /** One surge roll serves all of its branches. */
    private static void move(Step step, Hazard before) {
        HazardTraits traits = before.traits();
        OutrunRules.Rule rule = step.rules().outrun();
        Roll surge = step.roll(RollRequest.of(RollPurpose.SURGE, rule.surge()).withRoller(before.name()));
        boolean surges = surge.total() >= traits.surge();
        int feet = traits.speed() * (surges ? rule.surgeTimes() : 1);
        Hazard after = before.withFlow(
                before.flow().advance(before.mist() ? step.encounter().boardForGas() : step.board(), traits, feet));
        step.changeHazard(before.id(), it -> after);
        int moved = after.flow().steps() - before.flow().steps();
        step.log(LogEntry.of(surges ? LogKind.SURGED : LogKind.FLOWED)
                .withSubject(before.name())
                .withAmount(moved * Square.FEET)
                .withWhere(after.flow().fresh())
                .plus(surge));
        HazardContact.strike(step, after, caught(step, before, after));
        if (after.flow() instanceof River river && moved > 0) {
            carry(step, before, after, river);
        }
    }

    private static List<Creature> caught(Step step, Hazard before, Hazard after) {
        return step.encounter().creatures().stream()
                .filter(it -> after.touches(step.board(), it) && !before.touches(step.board(), it))
                .toList();
    }

    /** Each goes as far as the river moved after catching it, those furthest downstream first. */
    private static void carry(Step step, Hazard before, Hazard after, River river) {
        List<Creature> swept = step.encounter().creatures().stream()
                .filter(it -> HazardContact.holds(after, it) && it.tether() == null)
                .toList();
        if (swept.isEmpty() || !after.traits().effect().sweeps()) {
            return;
        }
        RiverCarrying current = new RiverCarrying(step.board(), river);
        List<Creature> carried = new ArrayList<>();
        for (Creature creature : swept.stream()
                .sorted(comparingInt(it -> -current.place(it, it.at())))
                .toList()) {
            int caughtOn = Math.max(
                    before.flow().steps(),
                    current.steps(creature, creature.at()).min().orElse(0));
            Area taken = Area.union(
                    step.encounter().creatures(),
                    it -> it.id() == creature.id() || it.dead() || it.tether() != null
                            ? Area.NONE
                            : it.squares(step.board()));
            Square to = current.carry(creature, after.flow().steps() - caughtOn, taken);
            if (!to.equals(creature.at())) {
                step.change(creature.id(), it -> it.withAt(to));
                step.log(LogEntry.of(LogKind.CARRIED, creature).withWhere(Area.of(to)));
                carried.add(creature);
            }
        }
        new EffectInterpreter(step, Cause.of(Source.HAZARD, after))
                .on(carried)
                .run(after.traits().effect().onCarrying());
    }
}
