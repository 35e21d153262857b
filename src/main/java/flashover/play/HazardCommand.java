package flashover.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.SavesAndChecks;
import flashover.encounter.Creature;
import flashover.encounter.Hazard;
import flashover.encounter.InitiativeRow;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.Step;
import flashover.flow.Stationary;
import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.outrun.Grabbing;
import flashover.outrun.HazardContact;
import flashover.outrun.HazardEnding;
import flashover.outrun.HazardPaths;
import flashover.outrun.HazardTurns;
import flashover.outrun.MistClearing;
import flashover.rules.Ability;
import flashover.rules.HazardTraits;
import flashover.rules.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Placing, setting off and changing outrun hazards. */
public sealed interface HazardCommand extends Command {
    /** With a {@code trigger} it is armed, and without one it is set off at once. {@code delay} is its head start, in rounds. */
    @Named("hazard")
    record PlaceHazard(
            HazardTraits traits,
            Area origin,
            @Nullable Direction heading,
            @Nullable Integer initiative,
            Hazard.@Nullable Trigger trigger,
            @Nullable Integer delay)
            implements HazardCommand {
        public PlaceHazard {
            checkTiming(heading, initiative, delay);
            if (origin.isEmpty()) {
                throw new IllegalArgumentException("a hazard needs an \"origin\"");
            }
        }

        @Override
        public void apply(Step step) {
            Area open = open(step, origin);
            int id = step.encounter().hazards().stream()
                            .mapToInt(Hazard::id)
                            .max()
                            .orElse(0)
                    + 1;
            String name = CreatureAdding.freeNames(it -> step.encounter().hazard(it) != null, traits.name(), 1, false)
                    .get(0);
            Hazard hazard = new Hazard(
                    id,
                    traits.withName(name),
                    open,
                    heading != null ? heading : HazardPaths.heading(step.board(), open),
                    onTheMap(step, requireNonNullElse(trigger, Hazard.Trigger.BUTTON)),
                    new Hazard.Course(
                            Hazard.Stage.ARMED, initiative, requireNonNullElse(delay, 0), null, List.of(), List.of()),
                    Stationary.NONE,
                    List.of());
            step.set(step.encounter().withHazards(Lists.plus(step.encounter().hazards(), hazard)));
            if (trigger == null) {
                HazardTurns.trigger(step, id);
            }
        }
    }

    /** What is left out stays. A running hazard keeps its kind of flow, and a river's water rises or falls with its height. The origin of one that is turned lies across its new heading. */
    record EditHazard(
            String hazard,
            HazardTraits traits,
            @Nullable Direction heading,
            @Nullable Integer initiative,
            Hazard.@Nullable Trigger trigger,
            @Nullable Integer delay)
            implements HazardCommand {
        public EditHazard {
            checkTiming(heading, initiative, delay);
        }

        @Override
        public void apply(Step step) {
            Hazard before = step.hazard(hazard);
            Hazard namesake = step.encounter().hazard(traits.name());
            if (namesake != null && namesake.id() != before.id()) {
                throw new Interruption.Refusal(
                        "There is already a hazard called " + Names.isolated(namesake.name()) + ".");
            }
            if (before.running() && traits.flow() != before.traits().flow()) {
                throw new Interruption.Refusal(
                        Names.isolated(before.name()) + " is already flowing, so its kind of flow can't change.");
            }

            Hazard.Course course = before.course()
                    .withInitiative(
                            initiative != null ? initiative : before.course().initiative())
                    .withDelay(requireNonNullElse(delay, before.course().delay()));
            Hazard after = before.withTraits(traits)
                    .withHeading(requireNonNullElse(heading, before.heading()))
                    .withTrigger(onTheMap(step, requireNonNullElse(trigger, before.trigger())))
                    .withCourse(course)
                    .withFlow(before.flow().raised(before.traits().height(), traits.height()));
            boolean swung = after.river()
                    && !after.appeared()
                    && after.heading() != before.heading()
                    && after.heading() != before.heading().opposite();
            step.changeHazard(
                    before.id(),
                    it -> swung && !it.origin().isEmpty()
                            ? after.withOrigin(HazardPaths.origin(
                                    step.board(),
                                    traits.source(),
                                    HazardPaths.middle(it.origin()).first(),
                                    after.heading()))
                            : after);
            HazardTurns.retime(step, before);
        }
    }

    /** Gives another origin to a hazard that has yet to appear. With no {@code heading} it keeps its own. */
    record MoveHazard(String hazard, Area origin, @Nullable Direction heading) implements HazardCommand {
        public MoveHazard {
            checkTiming(heading, null, null);
        }

        @Override
        public void apply(Step step) {
            Hazard before = step.hazard(hazard);
            if (before.appeared()) {
                throw new Interruption.Refusal(
                        Names.isolated(before.name()) + " has already appeared, so its origin can't move.");
            }
            Area open = open(step, origin);
            step.changeHazard(
                    before.id(), it -> it.withOrigin(open).withHeading(requireNonNullElse(heading, it.heading())));
        }
    }

    @Named("trigger")
    record SetOff(String hazard) implements HazardCommand {
        @Override
        public void apply(Step step) {
            HazardTurns.trigger(step, step.hazard(hazard).id());
        }
    }

    /** Damage to the object that holds a hazard back. */
    record Strike(String hazard, int amount) implements HazardCommand {
        public Strike {
            Bounds.check("amount", amount, 1, HealthCommand.MOST_POINTS);
        }

        @Override
        public void apply(Step step) {
            Hazard armed = armed(step, hazard, Hazard.Trigger.Kind.DAMAGE);
            int left = Math.max(0, requireNonNull(armed.trigger().amount()) - amount);
            step.log(LogEntry.of(LogKind.STRUCK).withSubject(armed.name()).withAmount(left));
            if (left == 0) {
                HazardTurns.trigger(step, armed.id());
            } else {
                step.changeHazard(
                        armed.id(),
                        it -> it.withTrigger(new Hazard.Trigger(Hazard.Trigger.Kind.DAMAGE, left, null, null, null)));
            }
        }
    }

    /** An action, and the check that sets a hazard off. */
    record Attempt(String hazard, String who) implements HazardCommand {
        @Override
        public void apply(Step step) {
            Hazard armed = armed(step, hazard, Hazard.Trigger.Kind.CHECK);
            Creature creature = step.creature(who);
            Ability ability = requireNonNullElse(armed.trigger().ability(), Ability.STR);
            Roll check = step.roll(SavesAndChecks.check(step.rules(), creature, RollPurpose.TRIGGER, ability)
                    .withDc(requireNonNull(armed.trigger().amount()))
                    .withAbout(ability.fullName()));
            step.log(step.action(
                    creature,
                    LogEntry.of(LogKind.ATTEMPTED, creature)
                            .withSubject(armed.name())
                            .plus(check)));
            if (check.succeeded()) {
                HazardTurns.trigger(step, armed.id());
            }
        }
    }

    record PaintHazard(String hazard, Area squares, boolean erase) implements HazardCommand {
        @Override
        public void apply(Step step) {
            Hazard painted = step.hazard(hazard);
            if (!painted.running() && painted.covered().isEmpty()) {
                throw new Interruption.Refusal(Names.isolated(painted.name()) + " is not on the map.");
            }
            HazardTurns.paint(step, painted, squares, erase);
        }
    }

    /** Strong wind through the whole map, which clears every mist in an hour. */
    record Gale() implements HazardCommand {
        @Override
        public void apply(Step step) {
            if (!MistClearing.blow(
                    step, step.board().all(), step.rules().outrun().windHourRounds())) {
                throw new Interruption.Refusal("There is no mist to clear.");
            }
        }
    }

    /** On a hazard's turn, {@code who} catches a creature that it has just swept past. */
    record Grab(String who, String whom) implements HazardCommand {
        @Override
        public void apply(Step step) {
            Grabbing.grab(step, step.creature(who), step.creature(whom));
        }
    }

    /** Ends it now, or drains it, leaving whatever it leaves. */
    record EndHazard(String hazard) implements HazardCommand {
        @Override
        public void apply(Step step) {
            if (!step.hazard(hazard).inOrder()) {
                throw new Interruption.Refusal(
                        Names.isolated(step.hazard(hazard).name()) + " is not running.");
            }
            HazardEnding.end(step, step.hazard(hazard));
        }
    }

    /** Takes it off the map, remains and all. On its own turn, the next row's begins. */
    record RemoveHazard(String hazard) implements HazardCommand {
        @Override
        public void apply(Step step) {
            Hazard gone = step.hazard(hazard);
            InitiativeRow row = step.turn().row();
            step.set(step.encounter().withHazards(Lists.minus(step.encounter().hazards(), gone::equals)));
            step.set(step.turn().withoutHazard(gone.id()));
            HazardContact.release(step);
            if (row != null && row.isOf(gone)) {
                Rounds.advance(step);
            }
        }
    }

    private static Area open(Step step, Area origin) {
        Area open = origin.filter(square -> !step.board().solid(square));
        if (open.isEmpty()) {
            throw new Interruption.Refusal("A hazard can't start in solid ground.");
        }
        return open;
    }

    private static Hazard.Trigger onTheMap(Step step, Hazard.Trigger trigger) {
        if (trigger.lever() != null && !step.board().contains(trigger.lever())) {
            throw new Interruption.Refusal("The lever at " + trigger.lever() + " is off the map.");
        }
        return trigger;
    }

    private static Hazard armed(Step step, String name, Hazard.Trigger.Kind kind) {
        Hazard hazard = step.hazard(name);
        if (hazard.stage() != Hazard.Stage.ARMED || hazard.trigger().kind() != kind) {
            throw new Interruption.Refusal(Names.isolated(hazard.name()) + " is not waiting for "
                    + (kind == Hazard.Trigger.Kind.CHECK ? "a check." : "damage."));
        }
        return hazard;
    }

    private static void checkTiming(
            @Nullable Direction heading, @Nullable Integer initiative, @Nullable Integer delay) {
        Bounds.check("initiative", initiative, -RosterCommand.HIGHEST_COUNT, RosterCommand.HIGHEST_COUNT);
        Bounds.check("the head start", delay, 0, Hazard.LONGEST_HEAD_START);
        if (heading != null && heading.diagonal()) {
            throw new IllegalArgumentException("a heading is north, east, south or west");
        }
    }
}
