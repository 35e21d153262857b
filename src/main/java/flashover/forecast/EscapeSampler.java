package flashover.forecast;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.Rules;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Chooses each party member's route by trying a few on the engine, and then plays futures of the party running them. */
public final class EscapeSampler {
    /** From the shortest way to one that goes far round. */
    private static final List<Integer> CAUTIONS = List.of(0, 15, 200);

    private static final int TRIALS = 40;
    private static final int FUTURES_ON_HIGH_GROUND = 200;

    /** High ground is worth telling of if it is safer by more than the figures' own error. */
    private static final double CLEARLY_SAFER = 0.05;

    private final ForecastStart premise;
    private final Exits exits;
    private final HeatMap heat;
    private final List<Creature> runners;
    private final Map<String, Escape.Refuge> refuges = new HashMap<>();
    private final Map<String, EscapePlan> plans = new LinkedHashMap<>();
    private final EscapeResults results = new EscapeResults();
    private final int firstFuture;
    private int played;

    public EscapeSampler(Rules rules, Encounter encounter, HeatMap heat, BooleanSupplier cancelled) {
        this(rules, encounter, heat, cancelled, CAUTIONS);
    }

    /** With one route each, of middling caution, and so no trials. */
    static EscapeSampler hasty(Rules rules, Encounter encounter, HeatMap heat, BooleanSupplier cancelled) {
        return new EscapeSampler(rules, encounter, heat, cancelled, CAUTIONS.subList(1, 2));
    }

    private EscapeSampler(
            Rules rules, Encounter encounter, HeatMap heat, BooleanSupplier cancelled, List<Integer> cautions) {
        premise = ForecastStart.ofParty(rules, encounter, cancelled);
        exits = Exits.of(encounter.board(), heat);
        this.heat = heat;
        firstFuture = 0;
        runners = Lists.minus(encounter.party(), it -> it.downOrDead() || exits.shelters(encounter.board(), it));
        Map<List<List<Square>>, Map<String, EscapePlan>> distinct = new LinkedHashMap<>();
        for (int caution : cautions) {
            List<EscapePlan> each = runners.parallelStream()
                    .map(it -> new EscapePlan(premise, it, heat, exits, caution))
                    .toList();
            distinct.putIfAbsent(
                    each.stream().map(EscapePlan::route).toList(),
                    each.stream().collect(Collectors.toMap(EscapePlan::name, Function.identity())));
        }
        plans.putAll(distinct.values().iterator().next());
        if (distinct.size() > 1) {
            keepTheSafest(distinct.values());
        }
    }

    private EscapeSampler(EscapeSampler planned, ForecastStart premise, int firstFuture) {
        this.premise = premise;
        this.firstFuture = firstFuture;
        exits = planned.exits;
        heat = planned.heat;
        runners = planned.runners;
        plans.putAll(planned.plans);
    }

    /** A new count of the same routes against a hazard that is timed a little differently, in the futures from this number on. */
    EscapeSampler keepingRoutes(Hazard changed, int first) {
        Encounter other = Forecast.replacing(premise.encounter(), changed);
        return new EscapeSampler(this, new ForecastStart(premise.rules(), other, premise.cancelled()), first);
    }

    /** Also tries each runner on the nearest ledge that the hazard passes under. The chances of getting out stay as they are. */
    public EscapeSampler tryingHighGround() {
        Exits ledges = Exits.onHighGround(premise.rules(), premise.encounter(), heat);
        Map<String, EscapePlan> climbs = new LinkedHashMap<>();
        for (Creature runner : ledges.safe().isEmpty() ? List.<Creature>of() : runners) {
            climbs.put(runner.name(), new EscapePlan(premise, runner, heat, ledges, CAUTIONS.get(1)));
        }
        climbs.values().removeIf(plan -> plan.route().isEmpty());
        if (!climbs.isEmpty()) {
            EscapeResults trial = new EscapeResults();
            play(0, FUTURES_ON_HIGH_GROUND, climbs, trial);
            climbs.forEach((name, plan) -> refuges.put(
                    name,
                    new Escape.Refuge(plan.route(), (double) trial.of(name).out() / FUTURES_ON_HIGH_GROUND)));
        }
        return this;
    }

    /** The trials have dice of their own, or the luckiest route would flatter the figures. */
    private void keepTheSafest(Collection<Map<String, EscapePlan>> choices) {
        Map<String, EscapeResults.Sum> best = new HashMap<>();
        for (Map<String, EscapePlan> candidates : choices) {
            EscapeResults trial = new EscapeResults();
            play(-TRIALS, 0, candidates, trial);
            candidates.forEach((name, plan) -> {
                EscapeResults.Sum rival = best.get(name);
                if (rival == null || trial.of(name).saferThan(rival)) {
                    best.put(name, trial.of(name));
                    plans.put(name, plan);
                }
            });
        }
    }

    /** Plays on until it has seen so many futures in all. */
    public EscapeOdds refinedTo(int futures) {
        play(firstFuture + played, firstFuture + futures, plans, results);
        played = Math.max(played, futures);
        return new EscapeOdds(
                premise.encounter().wholeParty().stream().map(this::escape).toList(),
                (double) results.allOut() / played,
                played);
    }

    private void play(int from, int to, Map<String, EscapePlan> routes, EscapeResults into) {
        int mostTurns = HeatMap.ROUNDS
                + routes.values().stream()
                        .mapToInt(EscapePlan::turnsToDash)
                        .max()
                        .orElse(0);
        premise.play(from, to, future -> into.add(new EscapeRun(premise.rules(), future, routes).run(mostTurns)));
    }

    private Escape escape(Creature creature) {
        EscapePlan plan = plans.get(creature.name());
        if (plan == null) {
            boolean down = creature.downOrDead();
            return creature.has(Condition.ESCAPED)
                    ? new Escape(creature, Escape.Prospect.ALREADY_OUT, List.of(), 1, 0, 0, null)
                    : new Escape(
                            creature,
                            down ? Escape.Prospect.DOWN : Escape.Prospect.ALREADY_CLEAR,
                            List.of(),
                            down ? 0 : 1,
                            0,
                            0,
                            null);
        }
        Escape.Prospect prospect = plan.route().isEmpty()
                ? Escape.Prospect.NO_WAY_OUT
                : plan.exits().equals(exits.safe()) ? Escape.Prospect.RUNS : Escape.Prospect.RUNS_TO_EXPOSED_GROUND;
        EscapeResults.Sum sum = results.of(creature.name());
        Escape.Refuge refuge = refuges.get(creature.name());
        return new Escape(
                creature,
                prospect,
                plan.route(),
                (double) sum.out() / played,
                (double) sum.damage() / played,
                (double) sum.turns() / Math.max(1, sum.out()),
                refuge != null && refuge.chance() > (double) sum.out() / played + CLEARLY_SAFER ? refuge : null);
    }
}
