package flashover.rules;

import flashover.common.Bounds;
import flashover.common.Names;
import flashover.grid.Square;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One more thing that a fire does. A block of this {@code side} at such a {@code place} is marked with the {@code sign}, and the
 * {@code warning} is read aloud. A round later the {@code text} is, and the effects act on the block and whoever is in it.
 */
public record FireEvent(
        String id,
        @Nullable Integer face,
        String name,
        Place place,
        int side,
        String sign,
        String warning,
        String text,
        String summary,
        List<Effect> effects) {
    public enum Place {
        ANYWHERE,
        /** A floor with a storey or a cellar under it. */
        UPPER_FLOOR,
        /** Both ends of a flight. */
        STAIRS,
        /** Both sides of a shut window. */
        WINDOW,
        CASKS
    }

    public FireEvent {
        id = Names.id(id);
        name = Bounds.line("a name", name, Sheet.LONGEST_NAME);
        sign = Bounds.line("a sign", sign, Sheet.LONGEST_NAME);
        Bounds.check("face", face, 1, 1000);
        Bounds.check("side", side, Square.FEET, 500);
    }

    /** As it is told a round ahead. */
    public Event asWarning() {
        return new Event(id, face, sign, warning, "On the fire's next turn. " + summary, List.of(), List.of());
    }

    public Event asEvent() {
        return new Event(id, face, name, text, summary, effects, List.of());
    }
}
