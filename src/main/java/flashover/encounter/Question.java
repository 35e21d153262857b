package flashover.encounter;

import flashover.grid.Area;
import flashover.rules.Effect;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rolls that the table must make before a step can go on. The draft is the encounter so far, for display only. {@code stakes} is the effect that asks for them, if it is a save or a check. */
public record Question(
        List<Ask> asks, Encounter draft, @Nullable Effect stakes, Step.@Nullable Checkpoint checkpoint) {
    public record Ask(RollKey key, RollRequest request) {}

    /** The squares of the fire or the creature that a roll is for, if any. */
    public Area subject(RollRequest request) {
        if (request.purpose() == RollPurpose.SPREAD) {
            return Area.union(
                    draft.fire().fires(), fire -> fire.name().equals(request.about()) ? fire.squares() : Area.NONE);
        }
        Creature roller = draft.find(Objects.requireNonNullElse(request.roller(), ""));
        return roller == null ? Area.NONE : roller.squares(draft.board());
    }
}
