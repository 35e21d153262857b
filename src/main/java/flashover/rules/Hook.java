package flashover.rules;

import flashover.common.Bounds;
import flashover.common.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reason to run in: a line to read aloud, and whoever it needs on the map. One that names a {@code site} is offered only there. */
public record Hook(
        String id,
        String name,
        String text,
        boolean partyInside,
        List<Role> cast,
        @Nullable String site) {
    public enum Place {
        INNER_ROOM,
        IN_THE_FIRE,
        BY_THE_WELL
    }

    /** So many of a monster from the bestiary, under its own name unless given another. Each token stands for a {@code crowd}, if that is given. */
    public record Role(
            String monster,
            @Nullable String name,
            Side side,
            int count,
            Place place,
            boolean pinned,
            @Nullable Integer crowd) {
        public Role {
            monster = Names.id(monster);
            name = name == null ? null : Bounds.line("a name", name, Sheet.LONGEST_NAME);
            Bounds.check("count", count, 1, 12);
            Bounds.check("crowd", crowd, 1, 9999);
        }
    }
}
