package flashover.forecast;

import static java.util.Objects.requireNonNull;

import flashover.building.BuildingCollapse;
import flashover.building.DoorsAndWindows;
import flashover.encounter.Creature;
import flashover.grid.Edge;
import flashover.grid.Square;
import flashover.outrun.HazardContact;
import flashover.play.ActionCommand;
import flashover.play.Command;
import flashover.play.CreatureSpaces;
import flashover.play.MapCommand;
import flashover.play.MovementCost;
import flashover.play.RescueCommand;
import flashover.rules.Condition;
import flashover.rules.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One turn of a creature that does nothing but get out. It stands up, opens one door for free, and dashes, unless it needs its
 * action to break free, to force a door or to open a second one. With no way down, it jumps from a window.
 */
final class EscapeTurn {
    private final Rules rules;
    private final Simulation future;
    private final EscapePlan plan;
    private final int id;
    private final String name;
    private boolean acted;
    private boolean interacted;

    EscapeTurn(Rules rules, Simulation future, EscapePlan plan, Creature creature) {
        this.rules = rules;
        this.future = future;
        this.plan = plan;
        id = creature.id();
        name = creature.name();
        acted = future.now().turn().spending(id).actions() > 0;
    }

    /** Returns whether it has got out. */
    boolean run() {
        while (getUp()) {
            if (atExit()) {
                return true;
            }
            boolean goesOn = advance();
            if (gone()) {
                return true;
            }
            if (!goesOn) {
                break;
            }
        }
        // One that is knocked flat on the threshold is still out.
        return free() && atExit();
    }

    private boolean gone() {
        return future.now().find(id) == null;
    }

    private boolean atExit() {
        return me().squares(future.now().board()).overlaps(plan.exits());
    }

    private boolean getUp() {
        if (HazardContact.holder(future.now(), me()) != null || BuildingCollapse.pinned(me())) {
            act(new RescueCommand.Escape(name, null));
        }
        if (free() && me().has(Condition.PRONE) && afford(MovementCost.standingFeet(rules, future.now(), me()))) {
            future.play(new ActionCommand.Stand(name));
        }
        return free() && !me().has(Condition.PRONE);
    }

    /** Opens the door ahead, or goes as far as the next one. Returns false once it can get no further on this turn. */
    private boolean advance() {
        Creature start = me();
        MovementCost movement = new MovementCost(rules, future.now(), start);
        List<Square> route =
                plan.outdatedOn(future.now().board()) ? plan.anew(future.now(), start) : plan.from(start.at());
        if (route.size() > 1 && door(route) == null && movement.affords(route.subList(1, 2), Integer.MAX_VALUE) == 0) {
            route = plan.anew(future.now(), start);
        }
        if (route.size() < 2) {
            return route.size() == 1
                    && DoorsAndWindows.window(future.now().board(), start) != null
                    && future.play(new RescueCommand.Jump(name));
        }
        Edge door = door(route);
        if (door != null) {
            return open(door);
        }
        List<Square> ahead = route.subList(1, route.size());
        List<Square> leg = ahead.subList(0, movement.affords(ahead, Integer.MAX_VALUE));
        if (movement.affords(leg, feetLeft()) < leg.size() && ActionCommand.Dash.isFree(rules, future.now(), start)) {
            future.play(new ActionCommand.Dash(name));
        }
        if (movement.affords(leg, feetLeft()) < leg.size()) {
            act(new ActionCommand.Dash(name));
        }
        int squares = movement.attempts(leg, feetLeft());
        boolean partWay = squares > movement.affords(leg, feetLeft());
        // It stops short of a square where ending its turn would leave it prone.
        while (squares > 0
                && !partWay
                && squares < leg.size()
                && CreatureSpaces.trips(rules, future.now(), start.withAt(leg.get(squares - 1)))) {
            squares--;
        }
        return squares > 0
                && future.play(new ActionCommand.Move(name, leg.subList(0, squares)))
                && !partWay
                && (gone() || me().at().equals(leg.get(squares - 1)) || me().has(Condition.PRONE) || !free());
    }

    private @Nullable Edge door(List<Square> route) {
        return OpenableDoors.barring(future.now().board(), me(), route.get(0), route.get(1));
    }

    private boolean open(Edge door) {
        if (future.now().building().jam(door) != null) {
            return act(new RescueCommand.Force(name, door));
        }
        if (interacted) {
            return act(new MapCommand.Door(door, true));
        }
        interacted = true;
        return able() && future.play(new MapCommand.Door(door, true));
    }

    private boolean afford(int feet) {
        if (feetLeft() < feet) {
            act(new ActionCommand.Dash(name));
        }
        return feetLeft() >= feet;
    }

    /** Returns whether it still had its action to do this with. */
    private boolean act(Command action) {
        if (acted || !able()) {
            return false;
        }
        acted = true;
        return future.play(action);
    }

    private boolean able() {
        return me().canAct(rules);
    }

    private boolean free() {
        return !me().downOrDead() && future.now().speed(rules, me()) > 0;
    }

    private int feetLeft() {
        return future.now().feetLeft(rules, me());
    }

    private Creature me() {
        return requireNonNull(future.now().find(id));
    }
}
