package flashover.ui.map;

import static java.util.Comparator.comparingDouble;

import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Routes;
import flashover.grid.Square;
import flashover.narration.AttackWords;
import flashover.narration.Words;
import flashover.play.ActionCommand;
import flashover.play.Command;
import flashover.play.MovementCost;
import flashover.play.RosterCommand;
import flashover.play.Several;
import flashover.ui.scenery.View;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** A token on the move. On its own turn it walks a route; otherwise, or with Shift, it is just set down. */
final class TokenDrag implements Tool.Drag {
    private final Session session;
    private final HazardPathCache pathCache;
    private final Creature creature;
    private final Square grip;
    private final MovementCost movement;
    private boolean acting;
    private final List<Square> fixed = new ArrayList<>();
    private final List<Square> waypoints = new ArrayList<>();
    private Routes careful;
    private Routes direct;
    private Square target;
    private boolean walks;
    private MovementCost.@Nullable Route route;
    private boolean detours;
    private String leavingReach = "";

    private TokenDrag(Session session, HazardPathCache pathCache, Creature creature, Square held) {
        this.session = session;
        this.pathCache = pathCache;
        this.creature = creature;
        grip = held.plus(-creature.at().x(), -creature.at().y());
        acting = session.encounter().turn().belongsTo(creature);
        movement = acting
                ? MovementCost.openingDoors(session.rules(), session.encounter(), creature)
                : new MovementCost(session.rules(), session.encounter(), creature);
        target = creature.at();
        careful = movement.routesFrom(target, true);
        direct = movement.routesFrom(target, false);
    }

    /** Null while a roll is awaited: what is on screen then is only a draft. */
    static @Nullable TokenDrag of(Session session, HazardPathCache pathCache, Creature creature, Square held) {
        if (session.game().question() != null) {
            session.waitForRoll();
            return null;
        }
        return new TokenDrag(session, pathCache, creature, held);
    }

    /** One that is only set down, even on its own turn. */
    static @Nullable TokenDrag placing(Session session, HazardPathCache pathCache, Creature creature, Square held) {
        TokenDrag drag = of(session, pathCache, creature, held);
        if (drag != null) {
            drag.acting = false;
        }
        return drag;
    }

    /** The position nearest to how it was grabbed that keeps its body under the pointer: whole if it can be, else squeezed. */
    private Square positionUnder(Square pointer) {
        Board board = session.encounter().board();
        Square asHeld = pointer.plus(-grip.x(), -grip.y());
        return Stream.of(creature.footprint(), creature.footprint().squeezed())
                .flatMap(body -> body.over(Area.of(pointer)).squares().stream()
                        .filter(at -> body.fits(board, at))
                        .min(comparingDouble(asHeld::distanceTo))
                        .stream())
                .findFirst()
                .orElse(asHeld);
    }

    @Override
    public void moveTo(MapPoint spot, boolean free) {
        target = session.encounter().board().contains(spot.square()) ? positionUnder(spot.square()) : spot.square();
        walks = acting && !free;
        route = walks ? along(careful) : null;
        MovementCost.Route shortest = route != null ? along(direct) : null;
        detours = route != null
                && shortest != null
                && route.fire().isEmpty()
                && !shortest.fire().isEmpty();
        leavingReach = route == null
                ? ""
                : new AttackWords(session.rules(), session.encounter()).leavingReach(creature, route.path());
    }

    /** The way to a waypoint is the shortest, whatever lies on it: that is how the GM overrules the careful route. */
    @Override
    public void waypoint() {
        List<Square> leg = walks ? direct.to(target) : null;
        if (leg != null && !leg.isEmpty()) {
            fixed.addAll(leg);
            waypoints.add(target);
            careful = movement.routesFrom(target, true);
            direct = movement.routesFrom(target, false);
            route = movement.measure(fixed);
            detours = false;
        }
    }

    @Override
    public void draw(Pen pen) {
        View view = pen.view();
        double half = creature.span() / 2.0;
        Color colour = colour();
        if (route != null) {
            pen.highlight(route.fire().plus(route.hazards()), Palette.DANGER);
            route.doors()
                    .forEach(door ->
                            pen.bar(door, 0, 1, Math.max(6, view.cell() / 3), 0, Palette.faded(Palette.ACCENT, 0.8)));
            pen.route(creature, route.path(), colour);
            waypoints.forEach(square -> pen.disc(view.x(square.x() + half), view.y(square.y() + half), 5, colour));
        }
        pen.outlineOfToken(creature.withAt(target), colour);
        pen.callout(verdict(), target, creature.span(), colour);
    }

    @Override
    public String hint() {
        if (!leavingReach.isEmpty()) {
            return leavingReach + " · Let go or Enter moves · Esc cancels";
        }
        return walks
                ? "Let go or Enter moves · Space or a right-click sets a waypoint · Shift places it with no rules · Esc cancels"
                : "Placing " + Names.isolated(creature.name()) + " triggers no rules · Esc cancels";
    }

    @Override
    public boolean drop() {
        if (route != null && !route.path().isEmpty()) {
            Command move = new ActionCommand.Move(creature.name(), route.path(), true, true);
            session.play(dashes(route) ? new Several(List.of(new ActionCommand.Dash(creature.name()), move)) : move);
        } else if (walks && route == null) {
            session.notices().warn("There is no open way to " + target + ". Hold Shift to place the token.");
        } else if (!target.equals(creature.at())) {
            session.play(new RosterCommand.Place(creature.name(), target));
        }
        return true;
    }

    private MovementCost.@Nullable Route along(Routes routes) {
        List<Square> leg = routes.to(target);
        return leg == null
                ? null
                : movement.measure(Stream.concat(fixed.stream(), leg.stream()).toList());
    }

    /** In a chase everyone dashes on every turn and the dashes are counted, so a drag that needs one takes it. */
    private boolean dashes(MovementCost.Route way) {
        Encounter encounter = session.encounter();
        return encounter.settings().chase() != null
                && way.feet() > encounter.feetLeft(session.rules(), creature.withAt(target))
                && creature.canAct(session.rules())
                && creature.speed(session.rules()) > 0
                && (encounter.turn().spending(creature.id()).actions() == 0
                        || ActionCommand.Dash.isFree(session.rules(), encounter, creature));
    }

    private int feetLeft(MovementCost.Route way, Creature mover) {
        Encounter encounter = session.encounter();
        return encounter.feetLeft(session.rules(), mover) + (dashes(way) ? encounter.speed(session.rules(), mover) : 0);
    }

    private Color colour() {
        if (route == null) {
            return walks ? Palette.DANGER : Palette.TEXT;
        }
        if (!route.fire().isEmpty() || !route.hazards().isEmpty()) {
            return Palette.DANGER;
        }
        return route.feet() > feetLeft(route, creature.withAt(target))
                        || route.throughAFoe()
                        || !route.fumes().isEmpty()
                        || !List.of("", HazardPathCache.SAFE).contains(pathCache())
                ? Palette.WARNING
                : Palette.ACCENT;
    }

    private String verdict() {
        if (route == null) {
            return walks ? "No open way: is a door locked?" : "Place at " + target;
        }
        int left = Math.max(0, feetLeft(route, creature.withAt(target)));
        MovementCost.PartClimb part = movement.partClimb(route.path(), feetLeft(route, creature));
        return Words.joinWithDots(List.of(
                route.feet() + " of " + left + " ft",
                dashes(route) ? "dashes" : "",
                route.feet() > left && part == null ? "too far" : "",
                climbing(route, part),
                route.getsOut() && part == null ? "gets out" : "",
                !route.fire().isEmpty() ? "through fire" : detours ? "avoids the fire" : "",
                route.doors().isEmpty()
                        ? ""
                        : route.doors().size() == 1
                                ? "opens the door"
                                : "opens " + route.doors().size() + " doors",
                route.throughAFoe() ? "through a foe" : "",
                leavingReach.isEmpty() ? "" : "leaves a foe's reach",
                route.fumes().isEmpty() ? "" : "fumes",
                route.hazards().isEmpty() ? "" : "through the hazard",
                route.getsOut() || part != null ? "" : pathCache()));
    }

    private static String climbing(MovementCost.Route route, MovementCost.@Nullable PartClimb part) {
        if (route.up() + route.down() == 0) {
            return "";
        }
        String feet = route.up() > 0
                ? "climbs " + route.up() + " ft" + (route.down() > 0 ? " and down " + route.down() : "")
                : "climbs down " + route.down() + " ft";
        return feet
                + (route.climbDc() > 0 ? ", DC " + route.climbDc() : "")
                + (part == null
                        ? ""
                        : part.height() == 0 ? ", but stops before it" : ", " + part.height() + " ft of it now");
    }

    private String pathCache() {
        return pathCache.verdict(
                session.encounter(), creature.setDown(session.encounter().board(), target));
    }
}
