package flashover.play;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.effect.CreatureSight;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.LogKind;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Routes;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.Rules;
import flashover.rules.Side;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Proposes a monster's turn: the way to the nearest foe that it can reach, round whatever would hurt it, and its best action. No dice are rolled. */
public final class TurnPlanner {
    /** How far it looks, which on open ground is about 130 ft each way. A whole large map would take too long for a row. */
    private static final int MOST_SQUARES = 3000;

    private static final int MOST_FOES = 8;

    private final Rules rules;
    private final Encounter encounter;
    private final Creature monster;
    private final List<Creature> foes;
    private final boolean stands;
    private final int feet;
    private final MovementCost movement;
    private final Routes routes;
    private final Area taken;

    private TurnPlanner(Rules rules, Encounter scene, Creature creature) {
        this.rules = rules;
        int standing = MovementCost.standingFeet(rules, scene, creature);
        stands = creature.has(Condition.PRONE) && standing > 0 && scene.feetLeft(rules, creature) >= standing;
        feet = scene.feetLeft(rules, creature) - (stands ? standing : 0);
        monster = stands ? creature.without(Condition.PRONE) : creature;
        encounter = with(scene, monster);
        foes = foes(rules, encounter, monster);
        movement = new MovementCost(rules, encounter, monster);
        routes = movement.routesFrom(monster.at(), true);
        taken = encounter.inTheWayOf(monster);
    }

    /** Whoever is acting, has a stat block, is not in the party, and has yet to use its action. */
    public static List<Creature> waiting(Rules rules, Encounter encounter) {
        return Lists.minus(
                encounter.active(),
                it -> it.side() == Side.PARTY
                        || it.side() == Side.BYSTANDER
                        || it.sheet().statBlock() == null
                        || !it.canAct(rules)
                        || encounter.turn().spending(it.id()).actions() > 0);
    }

    /** One after another, each from where those before it will be standing. */
    public static List<TurnPlan> plan(Rules rules, Encounter encounter, List<Creature> monsters) {
        List<TurnPlan> plans = new ArrayList<>();
        Encounter scene = encounter;
        for (Creature monster : monsters) {
            TurnPlan plan = new TurnPlanner(rules, scene, monster).plan();
            plans.add(plan);
            scene = with(scene, monster.withAt(plan.destination()));
        }
        return plans;
    }

    private TurnPlan plan() {
        if (foes.isEmpty()) {
            return new TurnPlan(monster, stands, false, List.of(), null, null);
        }
        int steps = Math.max(0, feet) / Square.FEET;
        List<Square> stops = routes.nearest((2 * steps + 3) * (2 * steps + 3)).stream()
                .filter(square -> canStop(square, feet))
                .toList();
        TurnPlan best = null;
        for (ActionOption option : ActionOption.of(rules, encounter, monster)) {
            TurnPlan plan = nearestUse(option, stops);
            best = plan != null && (best == null || value(plan) > value(best)) ? plan : best;
        }
        return best != null ? best : approach();
    }

    /** An attack from the nearest place that allows it. An area from whichever of the nearer places makes the most of it. */
    private @Nullable TurnPlan nearestUse(ActionOption option, List<Square> stops) {
        TurnPlan best = null;
        int tried = 0;
        for (Square stop : stops) {
            Creature there = monster.withAt(stop);
            for (Creature foe : Lists.minus(foes, it -> !option.reaches(there, it))) {
                TurnPlan.PlannedAction action = option.against(there, foe);
                if (action != null && (best == null || action.value() > value(best))) {
                    best = new TurnPlan(monster, stands, false, requireNonNull(routes.to(stop)), action, foe);
                }
                if ((best != null && !option.hasArea()) || ++tried >= ActionOption.MOST_AIMS) {
                    return best;
                }
            }
        }
        return best;
    }

    /** With nothing in reach, it dashes towards the nearest foe that it has a safe way to. */
    private TurnPlan approach() {
        Board board = encounter.board();
        Area beside = Area.union(foes, foe -> foe.squares(board).grown());
        int dashing = feet + encounter.speed(rules, monster);
        for (Square goal : routes.nearest(MOST_SQUARES)) {
            Creature there = monster.withAt(goal);
            Creature foe = !there.squares(board).overlaps(beside)
                    ? null
                    : foes.stream()
                            .filter(it -> there.reaches(board, it.squares(board), Square.FEET))
                            .filter(it -> Math.abs(there.floorAt(board, goal) - it.floorAt(board, it.at()))
                                    < rules.climbing().fallFeet())
                            .findFirst()
                            .orElse(null);
            if (foe != null) {
                List<Square> path = requireNonNull(routes.to(goal));
                int length = movement.affords(path, dashing);
                while (length > 0 && !canStop(path.get(length - 1), dashing)) {
                    length--;
                }
                // A ledge too tall for one turn is begun, if the way to it is safe.
                if (length == movement.affords(path, dashing)) {
                    length = movement.attempts(path, dashing);
                }
                return new TurnPlan(
                        monster,
                        stands,
                        length > movement.affords(path, feet),
                        List.copyOf(path.subList(0, length)),
                        null,
                        foe);
            }
        }
        return new TurnPlan(monster, stands, false, List.of(), null, null);
    }

    /** A free place within so many feet, by a way that enters no fire, no hazard and no space that a foe bars. */
    private boolean canStop(Square square, int within) {
        if (square.equals(monster.at())) {
            return true;
        }
        if (monster.squaresAt(encounter.board(), square).overlaps(taken)) {
            return false;
        }
        MovementCost.Route route = movement.measure(requireNonNull(routes.to(square)));
        return route.feet() <= within
                && !route.throughAFoe()
                && !route.getsOut()
                && route.fire()
                        .plus(route.hazards())
                        .minus(monster.squares(encounter.board()))
                        .isEmpty();
    }

    /** The nearest few who are on their feet and not hidden. Bystanders, and those further off whom it can only hear in the dark, count only when nobody else does. */
    private static List<Creature> foes(Rules rules, Encounter encounter, Creature monster) {
        List<Creature> standing = encounter.creatures().stream()
                .filter(it -> it.id() != monster.id()
                        && (it.side().opposes(monster.side()) || monster.has(Condition.RAMPAGING))
                        && !it.downOrDead()
                        && !it.has(Condition.HIDDEN))
                .sorted(comparingDouble(it -> it.at().distanceTo(monster.at())))
                .toList();
        List<Creature> combatants = Lists.minus(standing, it -> it.side() == Side.BYSTANDER);
        List<Creature> named = Lists.minus(
                standing,
                it -> encounter.log().ofStep(encounter.steps()).stream()
                        .noneMatch(entry -> entry.what() == LogKind.TARGETS
                                && monster.name().equals(entry.who())
                                && it.name().equals(entry.subject())));
        List<Creature> foes = !named.isEmpty() ? named : combatants.isEmpty() ? standing : combatants;
        CreatureSight sight = new CreatureSight(rules, encounter);
        List<Creature> noticed = Lists.minus(
                foes,
                it -> sight.lostInTheDark(monster, it) && monster.feetTo(rules, encounter.board(), it) > Square.FEET);
        return (noticed.isEmpty() ? foes : noticed).stream().limit(MOST_FOES).toList();
    }

    private static double value(TurnPlan plan) {
        return requireNonNull(plan.action()).value();
    }

    private static Encounter with(Encounter encounter, Creature changed) {
        return encounter.withCreatures(encounter.roster().replacing(changed));
    }
}
