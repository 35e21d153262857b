package flashover.forecast;

import java.util.List;

/** The whole party's escapes. {@code everyone} is the chance that all who are now on their feet get out in the same future. */
public record EscapeOdds(List<Escape> escapes, double everyone, int futures) {}
