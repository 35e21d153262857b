package flashover.forecast;

import java.util.List;

/** The whole party's escapes. {@code everyone} is the chance that all who are now on their feet get out in the same future. */
public record EscapeOdds(List<Escape> escapes, double everyone, int futures) {
    /** The share of the party that gets out, on average. */
    public double share() {
        return escapes.stream().mapToDouble(Escape::chance).average().orElse(1);
    }
}
