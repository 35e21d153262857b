package flashover.forecast;

import static java.util.Objects.requireNonNull;

import flashover.building.DoorsAndWindows;
import flashover.building.Fumes;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.grid.Square;
import flashover.play.MovementCost;
import flashover.rules.Condition;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Finds one creature a way out. A square weighs more by the chance that danger has reached it by the time that the creature, dashing, does.
 * {@code caution} is how many feet it would go round to miss a square that is sure to be dangerous.
 */
final class EscapeRouter {
    private static final double DIAGONAL = 0.01;
    private static final double SMOKE_SHARE = 0.1;
    private static final int TURNS_TO_FORCE = 2;

    private record Lead(Square at, @Nullable Lead previous, int feet, double weight) implements Comparable<Lead> {
        @Override
        public int compareTo(Lead other) {
            return weight != other.weight ? Double.compare(weight, other.weight) : at.compareTo(other.at);
        }
    }

    private final Encounter encounter;
    private final Creature creature;
    private final Board opened;
    private final MovementCost movement;
    private final HeatMap heat;
    private final Area smoke;
    private final int caution;
    private final int feetATurn;

    EscapeRouter(Rules rules, Encounter encounter, Creature runner, HeatMap heat, int caution) {
        this.encounter = encounter;
        this.heat = heat;
        this.caution = caution;
        creature = runner.withStatuses(List.of());
        opened = OpenableDoors.allOpen(encounter.board());
        movement = new MovementCost(rules, encounter.with(opened).with(List.of(creature)), creature);
        smoke = Fumes.threatening(rules, encounter, runner.without(Condition.PRONE));
        feetATurn = 2 * Math.max(Square.FEET, encounter.speed(rules, creature));
    }

    /** The way to the nearest upper window, for one who has no other way out. */
    @Nullable
    List<Square> routeToAWindow(Square start) {
        return route(start, DoorsAndWindows.jumpingPlaces(encounter.board()));
    }

    /** Each square on the way to any of these, the start included. Null if there is no way. */
    @Nullable
    List<Square> route(Square start, Area exits) {
        @Nullable Lead[] best = new Lead[opened.width() * opened.height()];
        PriorityQueue<Lead> frontier = new PriorityQueue<>();
        frontier.add(new Lead(start, null, 0, 0));
        best[opened.cell(start)] = frontier.element();
        while (!exits.isEmpty() && !frontier.isEmpty()) {
            Lead lead = frontier.remove();
            if (lead.weight() > requireNonNull(best[opened.cell(lead.at())]).weight()) {
                continue;
            }
            if (creature.squaresAt(opened, lead.at()).overlaps(exits)) {
                List<Square> route = new ArrayList<>();
                for (Lead back = lead; back != null; back = back.previous()) {
                    route.add(back.at());
                }
                Collections.reverse(route);
                return route;
            }
            movement.steps(lead.at(), (to, feet) -> {
                Lead known = best[opened.cell(to)];
                Lead next = known != null && known.weight() <= lead.weight() + feet ? null : extend(lead, to, feet);
                if (next != null && (known == null || next.weight() < known.weight())) {
                    best[opened.cell(to)] = next;
                    frontier.add(next);
                }
            });
        }
        return null;
    }

    /** A door is taken squarely, so that only one has to be opened. Nobody leaves by a hole in the floor. */
    private @Nullable Lead extend(Lead lead, Square to, int stepFeet) {
        Edge door = OpenableDoors.barring(encounter.board(), creature, lead.at(), to);
        boolean diagonal = to.x() != lead.at().x() && to.y() != lead.at().y();
        if ((door != null && diagonal) || opened.holes().contains(to)) {
            return null;
        }
        int feet = stepFeet + (door != null && encounter.building().jam(door) != null ? TURNS_TO_FORCE * feetATurn : 0);
        SquareChances danger = heat.by(1 + (lead.feet() + feet - 1) / feetATurn);
        double risk = 0;
        for (Square under : creature.squaresAt(opened, to)) {
            risk = Math.max(risk, danger.at(under) + (smoke.contains(under) ? SMOKE_SHARE : 0));
        }
        return new Lead(
                to, lead, lead.feet() + feet, lead.weight() + feet + caution * risk + (diagonal ? DIAGONAL : 0));
    }
}
