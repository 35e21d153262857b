package flashover.encounter;

import java.util.List;

/** Rolls that the table must make before a step can go on. The draft is the encounter so far, for display only. */
public record Question(List<Ask> asks, Encounter draft) {
    public record Ask(RollKey key, Call call) {}
}
