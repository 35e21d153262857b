package flashover.forecast;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Lists;
import flashover.grid.Square;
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
public final class EscapeSurvey {
    /** From the shortest way to one that goes far round. */
    private static final List<Integer> CAUTIONS = List.of(0, 15, 200);

    private static final int TRIALS = 40;

    private final Premise premise;
    private final Exits exits;
    private final Map<String, Plan> plans = new LinkedHashMap<>();
    private final Results results = new Results();
    private int played;

    public EscapeSurvey(Rules rules, Encounter encounter, Heat heat, BooleanSupplier cancelled) {
        this(rules, encounter, heat, cancelled, CAUTIONS);
    }

    /** With one route each, of middling caution, and so no trials. */
    static EscapeSurvey hasty(Rules rules, Encounter encounter, Heat heat, BooleanSupplier cancelled) {
        return new EscapeSurvey(rules, encounter, heat, cancelled, CAUTIONS.subList(1, 2));
    }

    private EscapeSurvey(
            Rules rules, Encounter encounter, Heat heat, BooleanSupplier cancelled, List<Integer> cautions) {
        premise = Premise.ofParty(rules, encounter, cancelled);
        exits = Exits.of(encounter.board(), heat);
        List<Creature> runners =
                Lists.minus(encounter.party(), it -> it.fallen() || exits.shelter(encounter.board(), it));
        Map<List<List<Square>>, Map<String, Plan>> distinct = new LinkedHashMap<>();
        for (int caution : cautions) {
            List<Plan> each = runners.parallelStream()
                    .map(it -> new Plan(premise, it, heat, exits, caution))
                    .toList();
            distinct.putIfAbsent(
                    each.stream().map(Plan::route).toList(),
                    each.stream().collect(Collectors.toMap(Plan::name, Function.identity())));
        }
        plans.putAll(distinct.values().iterator().next());
        if (distinct.size() > 1) {
            keepTheSafest(distinct.values());
        }
    }

    /** The trials have dice of their own, or the luckiest route would flatter the figures. */
    private void keepTheSafest(Collection<Map<String, Plan>> choices) {
        Map<String, Results.Sum> best = new HashMap<>();
        for (Map<String, Plan> candidates : choices) {
            Results trial = new Results();
            play(-TRIALS, 0, candidates, trial);
            candidates.forEach((name, plan) -> {
                Results.Sum rival = best.get(name);
                if (rival == null || trial.of(name).saferThan(rival)) {
                    best.put(name, trial.of(name));
                    plans.put(name, plan);
                }
            });
        }
    }

    /** Plays on until it has seen so many futures in all. */
    public Odds refinedTo(int futures) {
        play(played, futures, plans, results);
        played = Math.max(played, futures);
        return new Odds(
                premise.encounter().party().stream().map(this::escape).toList(),
                (double) results.allOut() / played,
                played);
    }

    private void play(int from, int to, Map<String, Plan> routes, Results into) {
        int mostTurns = Heat.ROUNDS
                + routes.values().stream().mapToInt(Plan::turnsToDash).max().orElse(0);
        premise.play(from, to, future -> into.add(new Flight(premise.rules(), future, routes).run(mostTurns)));
    }

    private Escape escape(Creature creature) {
        Plan plan = plans.get(creature.name());
        if (plan == null) {
            boolean down = creature.fallen();
            return new Escape(
                    creature, down ? Escape.Prospect.DOWN : Escape.Prospect.ALREADY_OUT, List.of(), down ? 0 : 1, 0, 0);
        }
        Escape.Prospect prospect = plan.route().isEmpty()
                ? Escape.Prospect.NO_WAY_OUT
                : plan.exits().equals(exits.safe()) ? Escape.Prospect.RUNS : Escape.Prospect.RUNS_TO_EXPOSED_GROUND;
        Results.Sum sum = results.of(creature.name());
        return new Escape(
                creature,
                prospect,
                plan.route(),
                (double) sum.out() / played,
                (double) sum.damage() / played,
                (double) sum.turns() / Math.max(1, sum.out()));
    }
}
