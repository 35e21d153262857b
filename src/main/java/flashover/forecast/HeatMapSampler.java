package flashover.forecast;

import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.grid.Area;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Plays futures of the fire and the hazards, and counts the round in which each square is first reached. */
public final class HeatMapSampler {
    private final ForecastStart premise;
    private final List<SquareCounts> firstReached;
    private int played;

    public HeatMapSampler(Rules rules, Encounter encounter, BooleanSupplier cancelled) {
        premise = ForecastStart.ofEnvironment(rules, encounter, cancelled);
        firstReached = SquareCounts.several(encounter.board(), HeatMap.ROUNDS);
    }

    /** Plays on until it has seen so many futures in all. */
    public HeatMap refinedTo(int futures) {
        premise.play(played, futures, this::count);
        played = Math.max(played, futures);
        SquareCounts reached = new SquareCounts(premise.encounter().board());
        List<SquareChances> rounds = new ArrayList<>();
        for (SquareCounts round : firstReached) {
            reached.add(round);
            rounds.add(reached.outOf(played));
        }
        return new HeatMap(List.copyOf(rounds), played);
    }

    private void count(Simulation future) {
        Area present = Area.union(future.now().hazards(), Hazard::covered);
        List<Area> passed = new ArrayList<>(List.of(Area.NONE));
        future.now().hazards().forEach(hazard -> passed.add(hazard.flow().trail()));
        List<CoverageByTurn> trails = CoverageByTurn.follow(future, HeatMap.ROUNDS);
        Area reached = Area.NONE;
        for (int round = 1; round <= HeatMap.ROUNDS; round++) {
            Area covered = present;
            for (int i = 0; i < trails.size(); i++) {
                covered = covered.plus(trails.get(i).pathAfter(round).minus(passed.get(i)));
            }
            firstReached.get(round - 1).add(covered.minus(reached));
            reached = reached.plus(covered);
        }
    }
}
