package flashover.forecast;

import flashover.encounter.Encounter;
import flashover.encounter.Structure;
import java.util.Comparator;
import java.util.List;

/** For each of the coming rounds, the chance that fire or a hazard has reached each square by then, even if it has since ended. */
public record HeatMap(List<SquareChances> rounds, int futures) {
    public static final int ROUNDS = 10;

    public record Catching(Structure structure, double chance) {}

    /** Counting from 1. Later rounds than it knows are taken to be like its last. */
    public SquareChances by(int round) {
        return rounds.get(Math.min(round, ROUNDS) - 1);
    }

    /** The structures with no fire that may catch by then, likeliest first. A leap always lands on the nearest square, so each has its likeliest square's chance. */
    public List<Catching> catching(Encounter encounter, int round) {
        return encounter.structures().stream()
                .filter(it -> !encounter.fire().burnsIn(it.squares()))
                .map(it -> new Catching(
                        it,
                        it.squares().squares().stream()
                                .mapToDouble(by(round)::at)
                                .max()
                                .orElse(0)))
                .filter(it -> it.chance() > 0)
                .sorted(Comparator.comparingDouble(Catching::chance).reversed())
                .toList();
    }
}
