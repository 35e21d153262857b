package flashover.forecast;

import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.grid.Area;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Plays futures of the fire and the hazards, and counts the round in which each square is first reached. */
public final class HeatSurvey {
    private final Premise premise;
    private final List<Tally> firstReached;
    private int played;

    public HeatSurvey(Rules rules, Encounter encounter, BooleanSupplier cancelled) {
        premise = Premise.ofEnvironment(rules, encounter, cancelled);
        firstReached = Tally.several(encounter.board(), Heat.ROUNDS);
    }

    /** Plays on until it has seen so many futures in all. */
    public Heat refinedTo(int futures) {
        premise.play(played, futures, this::count);
        played = Math.max(played, futures);
        Tally reached = new Tally(premise.encounter().board());
        List<Chances> rounds = new ArrayList<>();
        for (Tally round : firstReached) {
            reached.add(round);
            rounds.add(reached.outOf(played));
        }
        return new Heat(List.copyOf(rounds), played);
    }

    private void count(Future future) {
        Area present = Area.union(future.now().hazards(), Hazard::covered);
        List<Trail> trails = Trail.follow(future, Heat.ROUNDS);
        Area reached = Area.NONE;
        for (int round = 1; round <= Heat.ROUNDS; round++) {
            Area covered = present;
            for (Trail trail : trails) {
                covered = covered.plus(trail.after(round));
            }
            firstReached.get(round - 1).add(covered.minus(reached));
            reached = reached.plus(covered);
        }
    }
}
