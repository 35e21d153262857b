package flashover.play;

import flashover.building.Backdraft;
import flashover.building.Rescue;
import flashover.common.Lists;
import flashover.effect.Falling;
import flashover.effect.Holes;
import flashover.effect.Perception;
import flashover.effect.SavesAndChecks;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Edge;
import flashover.grid.Square;
import flashover.outrun.HazardContact;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.MovementMode;
import flashover.rules.Side;
import flashover.rules.Skill;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A creature's move on its own turn, square by square, with all that it meets on the way. */
final class Walk {
    private final Step step;
    private final Creature start;
    private final MovementCost movement;
    private final List<Square> path;
    private final boolean climbs;
    private final Encounter setOut;

    /** The squares entered and paid for in full. */
    private int walked;

    /** What a climb that was not finished has cost. */
    private int feetOnAFace;

    Walk(Step step, Creature start, MovementCost movement, List<Square> path, boolean climbs) {
        this.step = step;
        this.start = start;
        this.movement = movement;
        this.path = path;
        this.climbs = climbs;
        setOut = step.encounter();
    }

    void run() {
        MovementCost.PartClimb part = climbs ? movement.partClimb(path, setOut.feetLeft(step.rules(), start)) : null;
        boolean goesOn = true;
        while (goesOn && walked < path.size() && !stopped() && HazardContact.swim(step, me(), path.get(walked))) {
            Square next = path.get(walked);
            List<Edge> doors = movement.doorsBetween(me().at(), next);
            // Whoever comes up to a hot door stops there, and opens it only by moving on.
            if (walked > 0
                    && !doors.isEmpty()
                    && Lists.any(doors, door -> Backdraft.behind(step.rules(), step.encounter(), door))) {
                break;
            }
            open(step, doors);
            if (!doors.isEmpty() && stopped()) {
                break;
            }
            goesOn = cross(next, part != null && part.after() == walked ? part : null);
            if (start.side() == Side.PARTY) {
                Perception.explore(step, List.of(me()));
            }
        }
        MovementCost.Route route = movement.measure(path.subList(0, walked));
        int feet = route.feet() + feetOnAFace;
        // The speed that counts is the one for where it ends, on land or in water.
        int speed = setOut.speed(step.rules(), start.withAt(me().at()));
        step.spend(start.id(), spending -> spending.moved(feet, route.diagonals()));
        step.log(LogEntry.of(LogKind.MOVED, start)
                .withAmount(feet)
                .withWhere(Area.of(me().at()))
                .noting(LogEntry.Note.CUT_SHORT, walked < path.size() && !me().has(Condition.ESCAPED))
                .noting(LogEntry.Note.THROUGH_A_FOE, route.throughAFoe())
                .noting(LogEntry.Note.TOO_FAR, step.turn().spending(start.id()).feetLeft(speed) < 0));
        Backdraft.touchDoor(step, me());
    }

    static void open(Step step, List<Edge> doors) {
        Lists.minus(doors, door -> step.board().barrier(door).passable())
                .forEach(door -> new MapCommand.Door(door, true).apply(step));
    }

    /** Returns whether the move can go on. */
    private boolean cross(Square next, MovementCost.@Nullable PartClimb part) {
        Ledges.Crossing crossing = movement.ledges().between(me().at(), next);
        if (part != null && part.height() == 0) {
            return false;
        }
        boolean slips = crossing.dc() > 0 && !passes(crossing.dc());
        if (slips && crossing.rise() > 0) {
            feetOnAFace = part == null ? crossing.feet() : part.feet();
            return false;
        }
        if (part != null && !slips) {
            hang(crossing, next, part);
            return false;
        }
        step.change(start.id(), it -> movement.ledges().arriving(it, next));
        if (slips) {
            feetOnAFace = Square.FEET;
        } else {
            walked++;
        }
        if (slips || crossing.falls()) {
            Rescue.follow(step);
            Falling.drop(step, start.id(), -crossing.rise());
        } else if (crossing.climbs()) {
            step.log(LogEntry.of(LogKind.CLIMBED_LEDGE, start).withAmount(crossing.rise()));
        }
        if (Holes.drop(step, start.id())) {
            Rounds.enter(step, start.id());
            return false;
        }
        if (GettingOut.onExit(step, me()) && (start.downOrDead() || !me().downOrDead())) {
            GettingOut.escape(step, start.id());
            return false;
        }
        Rounds.enter(step, start.id());
        return !slips;
    }

    /** It hangs over the lower of the two squares, whichever way it is going. */
    private void hang(Ledges.Crossing crossing, Square next, MovementCost.PartClimb part) {
        boolean up = crossing.rise() > 0;
        boolean stays = up || me().onAFace(step.board());
        int from = Math.max(me().altitude(step.board()), setOut.surroundings().footing(step.rules(), start, me().at()));
        int elevation = Math.max(
                0,
                from + (up ? part.height() : -part.height()) - start.floorAt(step.board(), stays ? me().at() : next));
        boolean flies = start.elevation() > 0 ? !start.climbed() : start.can(MovementMode.FLY, step.rules());
        step.change(
                start.id(),
                it -> it.withAt(stays ? it.at() : next).withElevation(elevation).withClimbed(elevation > 0 && !flies));
        feetOnAFace = part.feet();
        step.log(LogEntry.of(LogKind.CLIMBED_LEDGE, start)
                .withAmount(up ? part.height() : -part.height())
                .withCount(Math.abs(crossing.rise())));
        Rounds.enter(step, start.id());
    }

    private boolean passes(int dc) {
        Roll check = step.roll(SavesAndChecks.check(step.rules(), me(), RollPurpose.CLIMB, dc, Skill.ATHLETICS));
        step.log(LogEntry.of(LogKind.TESTED, me()).withSubject("climbing").plus(check));
        return !check.failed();
    }

    private boolean stopped() {
        Creature now = me();
        return now.dead() != start.dead()
                || (now.has(Condition.PRONE) && !start.has(Condition.PRONE))
                || (now.hasEffect(ConditionEffect.NO_SPEED, step.rules())
                        && Lists.any(
                                now.statuses(),
                                status -> !start.statuses().contains(status)
                                        && step.rules()
                                                .condition(status.condition())
                                                .effects()
                                                .contains(ConditionEffect.NO_SPEED)));
    }

    private Creature me() {
        return step.creature(start.id());
    }
}
