package flashover.forecast;

import java.util.List;

/** For each of the coming rounds, the chance that fire or a hazard has reached each square by then, even if it has since ended. */
public record HeatMap(List<SquareChances> rounds, int futures) {
    public static final int ROUNDS = 10;

    /** Counting from 1. Later rounds than it knows are taken to be like its last. */
    public SquareChances by(int round) {
        return rounds.get(Math.min(round, ROUNDS) - 1);
    }
}
