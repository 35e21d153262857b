package flashover.play;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;

import flashover.building.FireDamage;
import flashover.building.Fumes;
import flashover.building.Rescue;
import flashover.common.Bounds;
import flashover.common.Names;
import flashover.effect.Conditions;
import flashover.effect.Dying;
import flashover.effect.Perception;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.encounter.TurnSpending;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.outrun.ChaseDashes;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.MovementMode;
import flashover.rules.Rules;
import flashover.rules.Side;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a creature does. Only on its own turn does that cost anything or bring it into danger. */
public sealed interface ActionCommand extends Command {
    int HIGHEST_FEET = 10_000;

    /**
     * {@code path} is each square entered. The creature stops where it goes down. With {@code opensDoors}, it opens those that it comes to. One
     * that {@code climbs} climbs down a ledge rather than stepping off it, and stops on a face where its movement runs out.
     */
    record Move(String who, List<Square> path, boolean opensDoors, boolean climbs) implements ActionCommand {
        public Move(String who, List<Square> path) {
            this(who, path, false, true);
        }

        public Move {
            if (path.isEmpty()) {
                throw new IllegalArgumentException("a move needs a \"path\" of at least one square");
            }
            path = List.copyOf(path);
        }

        @Override
        public void apply(Step step) {
            Creature start = step.creature(who);
            MovementCost movement = MovementCost.of(step.rules(), step.encounter(), start, opensDoors, climbs);
            movement.mustAllow(path);
            Rescue.untie(step, start);
            if (step.turn().belongsTo(start)) {
                new Walk(step, start, movement, path, climbs).run();
            } else {
                Walk.open(step, movement.measure(path).doors());
                if (start.side() == Side.PARTY && step.encounter().fog().exploring()) {
                    for (Square next : path) {
                        step.change(start.id(), it -> it.setDown(step.board(), next));
                        Perception.explore(step, List.of(step.creature(start.id())));
                    }
                }
                step.change(start.id(), it -> it.setDown(step.board(), path.get(path.size() - 1)));
            }
        }
    }

    record Dash(String who) implements ActionCommand {
        @Override
        public void apply(Step step) {
            Creature creature = step.creature(who);
            if (!step.turn().belongsTo(creature)) {
                throw new Interruption.Refusal("It is not " + Names.isolated(creature.name()) + "'s turn.");
            }
            int count = creature.used().timesDashed() + 1;
            boolean tiring = Objects.equals(ChaseDashes.freeLeft(step.rules(), step.encounter(), creature), 0);
            step.change(creature.id(), it -> it.withUsed(it.used().withDashes(count)));
            boolean free = isFree(step.rules(), step.encounter(), creature);
            step.spend(creature.id(), TurnSpending::dashed);
            int left = step.encounter().feetLeft(step.rules(), creature);
            LogEntry entry =
                    LogEntry.of(LogKind.DASHED, creature).withCount(count).withAmount(left);
            step.log(free ? entry : step.action(creature, entry));
            if (tiring) {
                ChaseDashes.check(step, creature.id());
            }
        }

        /** Whether its next dash is a bonus action. */
        public static boolean isFree(Rules rules, Encounter encounter, Creature creature) {
            return creature.hasEffect(ConditionEffect.BONUS_DASH, rules)
                    && creature.canAct(rules)
                    && encounter.turn().spending(creature.id()).dashes() == 0;
        }
    }

    /** Crawling spared it the fumes without using up the turn's save, so it faces them now. */
    record Stand(String who) implements ActionCommand {
        @Override
        public void apply(Step step) {
            Creature creature = step.creature(who);
            if (!creature.has(Condition.PRONE)) {
                throw new Interruption.Refusal(Names.isolated(creature.name()) + " is not prone.");
            }
            int speed = step.encounter().speed(step.rules(), creature);
            boolean active = step.turn().belongsTo(creature);
            int feet = active ? MovementCost.standingFeet(step.rules(), step.encounter(), creature) : 0;
            step.change(creature.id(), it -> it.without(Condition.PRONE));
            step.spend(creature.id(), spending -> spending.moved(feet, 0));
            boolean tooFar = speed == 0 || step.turn().spending(creature.id()).feetLeft(speed) < 0;
            step.log(LogEntry.of(LogKind.STOOD, creature)
                    .withAmount(feet)
                    .noting(LogEntry.Note.TOO_FAR, active && tooFar));
            if (active) {
                Fumes.affect(step, creature.id());
            }
        }
    }

    /** Flying, or if it {@code climbs} climbing, to a height in feet. With no climb speed, a foot climbed costs two. */
    record Elevate(String who, int feet, @Nullable Boolean climbs) implements ActionCommand {
        public Elevate {
            Bounds.check("feet", feet, 0, HIGHEST_FEET);
        }

        @Override
        public void apply(Step step) {
            Creature creature = step.creature(who);
            boolean climbing = requireNonNullElse(climbs, creature.climbsByDefault(step.rules()));
            int cost = Math.abs(feet - creature.elevation())
                    * (climbing && !creature.can(MovementMode.CLIMB, step.rules())
                            ? step.rules().climbing().costTimes()
                            : 1);
            step.change(creature.id(), it -> it.withElevation(feet).withClimbed(climbing && feet > 0));
            step.log(LogEntry.of(LogKind.ROSE, creature).withAmount(feet));
            if (step.turn().belongsTo(creature)) {
                step.spend(creature.id(), spending -> spending.moved(cost, 0));
                Rounds.enter(step, creature.id());
            }
        }
    }

    record HoldBreath(String who) implements ActionCommand {
        @Override
        public void apply(Step step) {
            Fumes.holdBreath(step, step.creature(who).id());
        }
    }

    record Speak(String who, Boolean breathe) implements ActionCommand {
        @Override
        public void apply(Step step) {
            Fumes.speak(step, step.creature(who).id(), breathe);
        }
    }

    /** With nobody named, it is the action of the acting creature nearest to the square, if one is able. */
    record Douse(Square at, @Nullable String who) implements ActionCommand {
        @Override
        public void apply(Step step) {
            step.room(at);
            Creature douser = who != null
                    ? step.creature(who)
                    : step.encounter().active().stream()
                            .filter(creature -> !creature.hasEffect(ConditionEffect.NO_ACTIONS, step.rules()))
                            .min(comparingInt(creature -> creature.stepsTo(step.board(), Area.of(at))))
                            .orElse(null);
            if (!step.fire().burning().contains(at)) {
                throw new Interruption.Refusal(at + " is not burning.");
            }
            LogEntry entry = LogEntry.of(LogKind.DOUSED, douser);
            if (douser != null) {
                boolean near = douser.reaches(
                        step.board(), Area.of(at), step.rules().fire().douseReach());
                entry = step.action(douser, entry.noting(LogEntry.Note.OUT_OF_REACH, !near));
            }
            FireDamage.douse(step, Area.of(at), entry);
        }
    }

    /** An action that beats out the flames on a creature that is on fire. */
    record PutOut(String who) implements ActionCommand {
        @Override
        public void apply(Step step) {
            Creature creature = step.creature(who);
            if (!creature.has(Condition.ON_FIRE)) {
                throw new Interruption.Refusal(Names.isolated(creature.name()) + " is not on fire.");
            }
            ActiveCondition sticky = creature.statuses().stream()
                    .filter(it -> it.condition().equals(Condition.ON_FIRE) && it.escapeDc() != null)
                    .findFirst()
                    .orElse(null);
            if (sticky != null) {
                Conditions.escape(step, creature, creature, sticky);
                return;
            }
            step.change(creature.id(), it -> it.without(Condition.ON_FIRE));
            LogEntry entry = LogEntry.of(LogKind.LOST, creature)
                    .withSubject(step.rules().condition(Condition.ON_FIRE).name());
            step.log(step.turn().belongsTo(creature) ? step.action(creature, entry) : entry);
            if (step.rules().drama().puttingOutLeavesProne()) {
                Conditions.inflict(step, creature.id(), ActiveCondition.of(Condition.PRONE, Source.GM));
            }
        }
    }

    /** The attacker's choice, for a melee blow that would drop a creature. */
    record KnockOut(String who) implements ActionCommand {
        @Override
        public void apply(Step step) {
            Dying.spare(step, step.creature(who).id());
        }
    }
}
