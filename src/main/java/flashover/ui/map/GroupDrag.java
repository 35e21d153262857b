package flashover.ui.map;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Routes;
import flashover.grid.Square;
import flashover.play.ActionCommand;
import flashover.play.Command;
import flashover.play.MovementCost;
import flashover.play.RosterCommand;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** The selected tokens on the move, keeping their formation. Those whose turn it is walk, and the others are set down. */
final class GroupDrag implements Tool.Drag {
    private record Walker(MovementCost cost, Routes routes) {}

    private final Session session;
    private final List<Creature> group;
    private final Square grip;
    private final Map<Integer, Walker> walkers = new HashMap<>();
    private int dx;
    private int dy;
    private boolean free;

    GroupDrag(Session session, Square grip) {
        this.session = session;
        this.grip = grip;
        group = session.selection().all();
        Encounter encounter = session.encounter();
        for (Creature creature : Lists.minus(group, it -> !encounter.turn().belongsTo(it))) {
            // The rest of the group is moving too, so none of it is in the way.
            MovementCost cost = new MovementCost(
                    session.rules(),
                    encounter.with(Lists.minus(
                            encounter.creatures(),
                            it -> it.id() != creature.id()
                                    && session.selection().has(it))),
                    creature);
            walkers.put(creature.id(), new Walker(cost, cost.routesFrom(creature.at(), true)));
        }
    }

    static boolean possible(Session session) {
        return session.selection().all().size() > 1 && session.game().question() == null;
    }

    @Override
    public void moveTo(MapPoint spot, boolean placing) {
        dx = spot.square().x() - grip.x();
        dy = spot.square().y() - grip.y();
        free = placing;
    }

    @Override
    public void draw(Pen pen) {
        for (Creature creature : group) {
            double half = creature.span() / 2.0;
            Square to = target(creature);
            double x = pen.view().x(to.x() + half);
            double y = pen.view().y(to.y() + half);

            MovementCost.Route route = route(creature);
            boolean safe =
                    route != null && route.fire().isEmpty() && route.hazards().isEmpty();
            Color colour = !walks(creature)
                    ? Palette.TEXT
                    : !safe
                            ? Palette.DANGER
                            : requireNonNull(route).feet() > session.encounter().feetLeft(session.rules(), creature)
                                    ? Palette.WARNING
                                    : Palette.ACCENT;
            if (route != null) {
                pen.highlight(route.fire().plus(route.hazards()), Palette.DANGER);
                pen.route(creature, route.path(), colour);
            }
            pen.outlineOfToken(creature.withAt(to), colour);
            if (walks(creature)) {
                pen.pill(route == null ? "no way" : route.feet() + " ft", x, y, pen.textSize() * 0.8, colour);
            }
        }
    }

    @Override
    public String hint() {
        return (group.stream().anyMatch(this::walks)
                        ? "Let go or Enter moves all " + group.size() + " · Shift places them with no rules"
                        : "Placing all " + group.size() + " triggers no rules")
                + " · Esc cancels";
    }

    @Override
    public boolean drop() {
        if (dx == 0 && dy == 0) {
            return true;
        }
        List<Command> moves = new ArrayList<>();
        // Those in front go first, to leave their squares to those behind.
        for (Creature creature : group.stream()
                .sorted(comparingInt(it -> -(it.at().x() * dx + it.at().y() * dy)))
                .toList()) {
            MovementCost.Route route = route(creature);
            if (walks(creature) && route == null) {
                session.notices()
                        .warn("There is no open way to " + target(creature) + " for " + Names.isolated(creature.name())
                                + ". Open a door, or hold Shift to place them.");
                return true;
            }
            moves.add(
                    route == null
                            ? new RosterCommand.Place(creature.name(), target(creature))
                            : new ActionCommand.Move(creature.name(), route.path()));
        }
        session.playTogether(moves);
        return true;
    }

    private Square target(Creature creature) {
        return creature.at().plus(dx, dy);
    }

    private boolean walks(Creature creature) {
        return !free && walkers.containsKey(creature.id());
    }

    private MovementCost.@Nullable Route route(Creature creature) {
        Walker walker = free ? null : walkers.get(creature.id());
        List<Square> path = walker == null ? null : walker.routes().to(target(creature));
        return walker == null || path == null ? null : walker.cost().measure(path);
    }
}
